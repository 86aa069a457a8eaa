import { MusterError } from './errors.ts'
import { readWholeNumber } from './quantities.ts'
import { nameKey } from './text.ts'

/** The most words that a name can have and still be found without quotes. */
const NAME_WORDS = 64

/** Splits off a command's verb, in lower case. The rest keeps its line breaks. */
export function firstWord(input: string): [word: string, rest: string] {
  const [, word = '', rest = ''] = /^\s*(\S*)\s*(.*)$/s.exec(input) ?? []
  return [nameKey(word), rest]
}

/** A name that stands alone, less any quotes round it. */
export const unquoted = (text: string): string => /^["'“‘](.+)["'”’]$/s.exec(text)?.[1] ?? text

/** Splits off a name: a quoted one, else the longest of `names` that fits, else one word. */
export function takeName(input: string, names: string[]): [name: string, rest: string] {
  const keys = new Set(names.map(nameKey))
  const ends = input
    .matchAll(/\S+/g)
    .take(NAME_WORDS)
    .map((word) => word.index + word[0].length)
    .toArray()
  const known = ends.findLast((end) => keys.has(nameKey(input.slice(0, end))))
  const inQuotes = known === undefined ? /^["'“‘](.+?)["'”’](?:\s+(.*))?$/s.exec(input) : null
  if (inQuotes) return [inQuotes[1] ?? '', inQuotes[2] ?? '']
  const end = known ?? ends[0] ?? 0
  return [input.slice(0, end), input.slice(end).trimStart()]
}

/** Reads a number in a command, such as `2,000,000`, `500k` or `#3`. Blank is undefined. */
export function wholeNumber(what: string, input: string): number | undefined {
  if (input.trim() === '') return undefined
  const value = readWholeNumber(nameKey(input).replace(/^#/, ''))
  if (value !== undefined) return value
  throw new MusterError('bad-number', { what, typed: input })
}

export const asksForHelp = (verb: string): boolean => /^(-*h(elp)?|\?|帮助)$/.test(verb)

/** A command's forms, one a line. In `usage` they stand between spaced bars. */
export const helpFor = (command: string, usage: string): string =>
  usage
    .split(' | ')
    .map((form) => `/${command} ${form}`)
    .join('\n')
