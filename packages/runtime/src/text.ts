import { MusterError } from './errors.ts'

/** Moves a cut back by one where it would split a surrogate pair. */
const boundary = (text: string, index: number): number =>
  (text.codePointAt(index - 1) ?? 0) > 0xffff ? index - 1 : index

/** At most `max` characters, ending in an ellipsis if any were left out. */
export const clip = (text: string, max: number): string =>
  text.length <= max ? text : `${text.slice(0, boundary(text, Math.max(0, max - 1)))}…`

export const oneLine = (text: string): string => text.replaceAll(/[\s\p{Cc}]+/gu, ' ').trim()

export const preview = (text: string, max: number): string => clip(oneLine(text), max)

/** What someone typed or chose, short and in quotes, for a message about it. */
export const quoted = (text: string): string => JSON.stringify(clip(text, 100))

export interface Page {
  text: string
  truncated: boolean
  nextOffset?: number
}

export function page(text: string, offset: number, size: number): Page {
  if (!Number.isInteger(offset) || offset < 0 || offset > text.length) {
    throw new MusterError('bad-offset', `The offset must be a whole number from 0 to ${text.length}.`)
  }
  const start = boundary(text, offset)
  if (start + size >= text.length) return { text: text.slice(start), truncated: false }
  const cut = boundary(text, start + size)
  const end = cut > start ? cut : start + 2
  return { text: text.slice(start, end), truncated: true, nextOffset: end }
}

/** What two names must share to be the same: case, spacing and Unicode form do not count. */
export const nameKey = (name: string): string => oneLine(name.normalize('NFKC')).toLowerCase()

/** Returns `text` if it is neither blank nor over `max` characters. */
export function required(what: string, text: string, max: number): string {
  if (text.trim() === '') throw new MusterError('empty', `The ${what} is empty.`)
  if (text.length > max) {
    throw new MusterError(
      'too-long',
      `The ${what} has ${text.length} characters and the limit is ${max}. Shorten it, or put the long part in a file.`,
    )
  }
  return text
}

/** Disarms whatever could open or close a frame that the model trusts. */
export const disarm = (text: string): string =>
  text.replaceAll(/<(?=[\s\p{Cf}/]{0,64}(?:muster|task-notification|system))/giu, '&lt;')

const attribute = (value: string): string =>
  oneLine(value).replaceAll('"', '&quot;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')

/** Wraps text for a prompt so that nothing in it can pose as another sender or as Muster. */
export function frame(
  tag: `muster-${string}` | 'task-notification',
  attributes: Record<string, string | undefined>,
  body: string,
): string {
  const head = Object.entries(attributes)
    .map(([name, value]) => (value === undefined ? '' : ` ${name}="${attribute(value)}"`))
    .join('')
  return `<${tag}${head}>\n${disarm(body)}\n</${tag}>`
}

/** What a frame holds, for a person to read. */
export const unframed = (text: string): string => /^<([\w-]+)[^\n]*>\n([^]*)\n<\/\1>$/.exec(text)?.[2] ?? text

export const number = (value: number): string => value.toLocaleString('en-US')

export const plural = (count: number, noun: string): string =>
  `${number(count)} ${noun}${count === 1 ? '' : 's'}`

export function duration(ms: number): string {
  const seconds = Math.round(ms / 1000)
  if (seconds < 60) return `${seconds}s`
  const minutes = Math.floor(seconds / 60)
  return minutes < 60 ? `${minutes}m ${seconds % 60}s` : `${Math.floor(minutes / 60)}h ${minutes % 60}m`
}

/** The first `max` items, and how many more there are. */
export const listOf = (items: readonly string[], max: number): string =>
  items.slice(0, max).join(', ') + (items.length > max ? ` and ${items.length - max} more` : '')

/** A fence longer than any run of backticks in the text keeps it from being read as Markdown. */
export function codeBlock(text: string, language: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 2)
  const fence = '`'.repeat(longest + 1)
  return `${fence}${language}\n${text}\n${fence}`
}
