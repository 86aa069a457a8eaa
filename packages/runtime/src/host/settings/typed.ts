// Settings as people type them, turned into what a row's schema expects.
import type Schema from '@deepseek-ai/schemastery'
import { messageOf } from '../../errors.ts'
import { isRecord } from '../../json.ts'
import { currencyOf, DOLLARS, readBudget, readNumber, readWholeNumber } from '../../quantities.ts'
import { idKey, quoted } from '../../text.ts'

/** The role of a field that holds tokens or money. */
export const BUDGET = 'budget'

const TRUTH = new Map([
  ...['true', 'yes', 'on'].map((word) => [word, true] as const),
  ...['false', 'no', 'off'].map((word) => [word, false] as const),
])

const mapValues = (record: Record<string, unknown>, map: (value: unknown) => unknown) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value)]))

/** The schema's own spelling of a key. */
export const keyIn = ({ dict = {} }: Schema, typed: string): string | undefined =>
  Object.keys(dict).find((key) => idKey(key) === idKey(typed))

function asNumber({ meta }: Schema, key: string, typed: string): unknown {
  // `5m` in a length of time does not mean five million.
  if (/(Ms|Minutes|Hours)$/.test(key) && idKey(typed).endsWith('m')) return typed
  return (meta.step === 1 ? readWholeNumber(typed) : readNumber(typed)) ?? typed
}

function asBudget(key: string, value: unknown): string {
  const typed = typeof value === 'string' ? value : JSON.stringify(value)
  if (readBudget(typed)) return typed
  throw new Error(`${key} must be tokens or money, such as 10M or 5 USD, and ${quoted(typed)} is neither`)
}

function asObject(schema: Schema, record: Record<string, unknown>): Record<string, unknown> {
  const result = new Map<string, unknown>()
  for (const [typed, value] of Object.entries(record)) {
    const key = keyIn(schema, typed) ?? typed
    if (result.has(key)) throw new Error(`${key} is given twice`)
    result.set(key, conform(schema.dict?.[key], key, value))
  }
  return Object.fromEntries(result)
}

function asChoice({ list = [] }: Schema, key: string, value: unknown): unknown {
  const typed = typeof value === 'string' ? idKey(value) : undefined
  const choice = list.find((each) => each.type === 'const' && idKey(String(each.value)) === typed)
  return choice
    ? choice.value
    : conform(
        list.find(({ type }) => type !== 'const'),
        key,
        value,
      )
}

/** What cannot be read is left as it is, for the schema to refuse. */
function conform(schema: Schema | undefined, key: string, value: unknown): unknown {
  if (!schema || value === null || value === undefined) return value
  if (schema.meta.role === BUDGET) return asBudget(key, value)
  const inner = (each: unknown): unknown => conform(schema.inner, key, each)
  if (schema.type === 'union') return asChoice(schema, key, value)
  if (isRecord(value) && schema.type === 'object') return asObject(schema, value)
  if (isRecord(value) && schema.type === 'dict') return mapValues(value, inner)
  if (Array.isArray(value)) return value.map(inner)
  if (typeof value !== 'string') return value
  if (schema.type === 'number') return asNumber(schema, key, value)
  if (schema.type === 'boolean') return TRUTH.get(idKey(value)) ?? value
  if (schema.type === 'array') return value.split(/[,，]/).map(inner)
  return value.trim()
}

/** A budget in a currency that no price is in would hold nothing. */
function assertPriced({ dict = {} }: Schema, settings: Record<string, unknown>): void {
  const own = Object.values(settings.prices ?? {}) as { currency: string }[]
  const known = new Set([...Object.keys(DOLLARS), ...own.map(({ currency }) => currencyOf(currency))])
  for (const [key, { meta }] of Object.entries(dict)) {
    const currency = meta.role === BUDGET && readBudget(String(settings[key]))?.currency
    if (currency && !known.has(currency))
      throw new Error(`${key} is in ${currency}, and prices are in ${[...known].join(', ')}`)
  }
}

/** From 0.2.1 a schema hands out each setting of the page's form frozen, in a box. */
const unboxed = (value: unknown): unknown =>
  isRecord(value) && typeof value.get === 'function'
    ? structuredClone((value as { get: () => unknown }).get())
    : value

/** The keys that were written, whether the row has them or not, or else why the settings are invalid. */
export function readSettings<Settings>(
  schema: Schema<Settings>,
  written: unknown,
): { settings: Settings; keys: string[] } | { fault: string } {
  try {
    const conformed = conform(schema as Schema, '', written ?? {})
    const given = isRecord(conformed) ? Object.keys(conformed).filter((key) => conformed[key] !== null) : []
    const settings = mapValues(schema(conformed as Settings) as Record<string, unknown>, unboxed)
    assertPriced(schema as Schema, settings)
    return { settings: settings as Settings, keys: given }
  } catch (error) {
    return { fault: messageOf(error) }
  }
}
