import { MusterError } from './errors.ts'
import { boundary, oneLine } from './format.ts'

export {
  clip,
  clock,
  countsByStatus,
  duration,
  listOf,
  money,
  number,
  oneLine,
  plural,
  preview,
  quoted,
} from './format.ts'
export { disarm, frame } from './frames.ts'
export { MAX_TIMER_MS, readWholeNumber } from './quantities.ts'

export interface Page {
  text: string
  truncated: boolean
  nextOffset?: number
}

export function page(text: string, offset: number, size: number): Page {
  if (!Number.isInteger(offset) || offset < 0 || offset > text.length) {
    throw new MusterError('bad-offset', { limit: text.length })
  }
  const start = boundary(text, offset)
  if (start + size >= text.length) return { text: text.slice(start), truncated: false }
  const cut = boundary(text, start + size)
  const end = cut > start ? cut : start + 2
  return { text: text.slice(start, end), truncated: true, nextOffset: end }
}

/** What two names must share to be the same: case, spacing and Unicode form do not count. */
export const nameKey = (name: string): string => oneLine(name.normalize('NFKC')).toLowerCase()

/** As `nameKey`, for an id or a setting's key, in which dashes, underscores and spaces do not count either. */
export const idKey = (id: string): string => nameKey(id).replaceAll(/[ _-]/g, '')

/** Returns `text` if it is neither blank nor over `max` characters. */
export function required(what: string, text: string, max: number): string {
  if (text.trim() === '') throw new MusterError('empty', { what })
  if (text.length > max) {
    throw new MusterError('too-long', { what, length: text.length, limit: max })
  }
  return text
}

/** A fence longer than any run of backticks in the text keeps it from being read as Markdown. */
export function codeBlock(text: string, language: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 2)
  const fence = '`'.repeat(longest + 1)
  return `${fence}${language}\n${text}\n${fence}`
}
