// Text for a terminal. It imports nothing, so the commands use it too.

/** Characters that move a cursor, start an escape sequence or reorder a line. */
const UNSAFE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu

const escaped = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`

/** One line that shows the text and does nothing else. */
export const inert = (text: string): string => text.replaceAll(UNSAFE, escaped)

/** As `inert`, but it keeps line breaks and tabs. */
export const inertLines = (text: string): string =>
  text.replaceAll('\r\n', '\n').replaceAll(UNSAFE, (char) => ('\n\t'.includes(char) ? char : escaped(char)))

/** JSON that is as safe on a terminal as a table. It parses to the same value. */
export const inertJson = (value: unknown): string => inertLines(JSON.stringify(value, null, 2))
