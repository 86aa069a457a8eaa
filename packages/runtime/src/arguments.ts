// Reads a tool's arguments as the model meant them, since a refusal costs a whole request.
import { isRecord, parseJson } from './json.ts'
import { idKey } from './text.ts'

/** The part of JSON Schema that says what a value should be. */
export interface Shape {
  type?: unknown
  enum?: readonly unknown[]
  properties?: Record<string, Shape>
  required?: readonly string[]
  items?: Shape
  oneOf?: readonly Shape[]
}

/** Names that other tools have for the same argument. */
const SAME_NAMES = [
  ['title', 'subject'],
  ['assignee', 'owner'],
  ['task_id', 'id'],
  ['room_id', 'room'],
  ['text', 'message'],
  ['task', 'prompt'],
  ['label', 'name'],
  ['label', 'description'],
  ['role', 'subagent_type', 'agent_type'],
  ['agent_id', 'subagent_id', 'agent', 'worker', 'target', 'name', 'id'],
].map((names) => names.map(idKey))

const SAME_CHOICES = [
  ['completed', 'complete', 'done', 'finished'],
  ['cancelled', 'canceled'],
  ['pending', 'open', 'todo'],
].map((words) => words.map(idKey))

const isBlank = (value: unknown): boolean =>
  value === null || value === 0 || (typeof value === 'string' && value.trim() === '')

/** The one of `known` that `typed` can only mean. */
function meant(typed: string, known: readonly string[], synonyms: string[][]): string | undefined {
  const key = idKey(typed)
  const others = synonyms.filter((words) => words.includes(key)).flat()
  const alike = known.filter((each) => others.includes(idKey(each)))
  return known.find((each) => idKey(each) === key) ?? (alike.length === 1 ? alike[0] : undefined)
}

/** What a text holds if it is JSON, and else the text. */
function unwrapped(text: string): unknown {
  const value = parseJson(text)
  return value === undefined ? text : value
}

function readFields(shape: Shape, given: Record<string, unknown>, keepZero: readonly string[]): object {
  const { properties, required = [] } = shape
  if (!properties) return given
  const known = Object.keys(properties)
  const fields = new Map<string, unknown>()
  // The right names come first, so that another name never displaces one.
  const entries = Object.entries(given).sort(([a], [b]) => +known.includes(b) - +known.includes(a))
  for (const [typed, raw] of entries) {
    const name = known.includes(typed) ? typed : (meant(typed, known, SAME_NAMES) ?? typed)
    const value = known.includes(name) ? read(properties[name] ?? {}, raw) : raw
    const isKept = value === 0 && keepZero.includes(name)
    const mayBeLeftOut = value === null || typed !== name || !required.includes(name)
    if (mayBeLeftOut && !isKept && (isBlank(raw) || isBlank(value))) continue
    if (!fields.has(name)) fields.set(name, value)
    else if (fields.get(name) !== value) fields.set(typed, raw)
  }
  return Object.fromEntries(fields)
}

function readOneOf(shapes: readonly Shape[], value: unknown): unknown {
  const list = shapes.find(({ type }) => type === 'array')
  const items = typeof value === 'string' ? parseJson(value) : value
  return list && Array.isArray(items) ? read(list, items) : value
}

function read(shape: Shape, raw: unknown, keepZero: readonly string[] = []): unknown {
  if (shape.oneOf) return readOneOf(shape.oneOf, raw)
  if (shape.type === 'string') {
    if (typeof raw === 'number') return String(raw)
    const choices = shape.enum?.map(String)
    return (choices && typeof raw === 'string' && meant(raw, choices, SAME_CHOICES)) || raw
  }
  if (shape.type === undefined) return raw
  const value = typeof raw === 'string' ? unwrapped(shape.type === 'boolean' ? raw.toLowerCase() : raw) : raw
  if (shape.type === 'object' && isRecord(value)) return readFields(shape, value, keepZero)
  if (shape.type !== 'array' || value === null) return value
  return (Array.isArray(value) ? value : [raw]).map((item) => read(shape.items ?? {}, item))
}

/**
 * Brings arguments into the form that `shape` asks for, where there is no doubt about what they mean. All else is left
 * for validation to refuse. An optional argument that is `null`, blank or 0 counts as left out, but for a 0 in `keepZero`.
 */
export const lenient = (shape: Shape, args: unknown, keepZero: readonly string[] = []): unknown =>
  read(shape, args ?? {}, keepZero)
