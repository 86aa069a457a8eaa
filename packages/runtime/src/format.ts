/** Moves a cut back by one where it would split a surrogate pair. */
export const boundary = (text: string, index: number): number =>
  (text.codePointAt(index - 1) ?? 0) > 0xffff ? index - 1 : index

/** At most `max` characters, ending in an ellipsis if any were left out. */
export const clip = (text: string, max: number): string =>
  text.length <= max ? text : `${text.slice(0, boundary(text, Math.max(0, max - 1)))}…`

export const oneLine = (text: string): string => text.replaceAll(/[\s\p{Cc}]+/gu, ' ').trim()

export const preview = (text: string, max: number): string => clip(oneLine(text), max)

/** What someone typed or chose, short and in quotes, for a message about it. */
export const quoted = (text: string): string => JSON.stringify(clip(text, 100))

export const number = (value: number): string => value.toLocaleString('en-US')

export const plural = (count: number, noun: string): string =>
  `${number(count)} ${noun}${count === 1 ? '' : 's'}`

export function duration(ms: number): string {
  const seconds = Math.round(ms / 1000)
  if (seconds < 60) return `${seconds}s`
  const minutes = Math.floor(seconds / 60)
  return minutes < 60 ? `${minutes}m ${seconds % 60}s` : `${Math.floor(minutes / 60)}h ${minutes % 60}m`
}

/** Cents for a sum, and two digits that tell something for less. */
export const money = (amount: number, currency: string): string =>
  `${amount.toLocaleString('en-US', amount < 0.1 && amount > 0 ? { maximumSignificantDigits: 2 } : { minimumFractionDigits: 2, maximumFractionDigits: 2 })} ${currency}`

/** The time of day where the reader is. */
export const clock = (at: number): string => new Date(at).toLocaleTimeString('en-GB')

/** Such as `2 done, 1 failed`. */
export const countsByStatus = (items: readonly { status: string }[]): string =>
  [...Map.groupBy(items, ({ status }) => status)]
    .map(([status, { length }]) => `${number(length)} ${status}`)
    .join(', ')

/** The first `max` items, and how many more there are. */
export const listOf = (items: readonly string[], max: number): string =>
  items.slice(0, max).join(', ') + (items.length > max ? ` and ${items.length - max} more` : '')
