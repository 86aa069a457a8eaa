// The forms in which a role file limits tools. What DSH cannot limit in part is withheld whole.
import { idKey, quoted } from '../text.ts'
import type { Field } from './field.ts'
import { rulesFor, type ToolRules } from './tool-rules.ts'

export interface ToolLimit {
  rules: ToolRules
  /** Where the role has less or more than its file says. */
  notes: string[]
}

/** A name, with what Claude Code puts in brackets after it. */
const NAME = /([\p{L}\p{N}_*.:/@-]+)(?:\(([^)]*)\))?/gu
const SEPARATORS = /^[\s,，、;"']*$/

const ACTIONS = ['allow', 'ask', 'deny'] as const

/** OpenCode's `edit` permission covers every tool that changes a file. */
const EDITING = ['edit', 'write', 'patch']

const inPart = (name: string): string =>
  `no ${quoted(name)}, which the file allows only in part or on request`

function namesIn(field: Field): { name: string; isWhole: boolean }[] {
  // YAML splits `[Bash(a, b)]` at its comma.
  const text = field
    .items()
    .map((item) => item.text())
    .join(',')
  if (!SEPARATORS.test(text.replaceAll(NAME, ''))) throw field.fault('must be tool names with commas between')
  return [...text.matchAll(NAME)].map(([, name = '', part = '*']) => ({ name, isWhole: part.trim() === '*' }))
}

/** A list of the only tools, or OpenCode's map of tools to true or false. */
export function readTools(field: Field): ToolLimit {
  if (field.isMap)
    return { rules: field.entries().flatMap((each) => rulesFor(each.key, each.flag())), notes: [] }
  const names = namesIn(field)
  const whole = names.filter(({ isWhole }) => isWhole).map(({ name }) => (idKey(name) === 'all' ? '*' : name))
  return {
    rules: [['*', false], ...whole.flatMap((name) => rulesFor(name, true))],
    notes: names
      .filter(({ name, isWhole }) => !isWhole && !whole.includes(name))
      .map(({ name }) => inPart(name)),
  }
}

/** Claude Code's `disallowedTools`. */
export function readDisallowed(field: Field): ToolLimit {
  const names = namesIn(field)
  return {
    rules: names.flatMap(({ name }) => rulesFor(name, false)),
    notes: names.filter(({ isWhole }) => !isWhole).map(({ name }) => inPart(name)),
  }
}

/** OpenCode's `permission`: an action for all tools, for each, or for each pattern of its arguments. */
export function readPermission(field: Field): ToolLimit {
  const limit: ToolLimit = { rules: [], notes: [] }
  for (const entry of field.isMap ? field.entries() : [field]) {
    const name = entry === field ? '*' : entry.key
    const actions = (entry.isMap ? entry.entries() : [entry]).map((each) => each.choice(ACTIONS))
    const isFree = actions.every((action) => action === 'allow')
    if (idKey(name) === 'doomloop') continue
    if (idKey(name) === 'externaldirectory') {
      if (!isFree) limit.notes.push(`${quoted(name)} is left to DSH's sandbox, which limits only writing`)
      continue
    }
    // Patterns that only allow leave the tool's other uses as they were.
    if (isFree && entry.isMap && !entry.entries().some(({ key }) => key === '*')) continue
    limit.rules.push(...(idKey(name) === 'edit' ? EDITING : [name]).flatMap((each) => rulesFor(each, isFree)))
    if (!isFree && actions.some((action) => action !== 'deny')) limit.notes.push(inPart(name))
  }
  return limit
}
