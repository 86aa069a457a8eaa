import type { Readable } from 'node:stream'

export const TOO_LONG = Symbol('too long')

/** The lines of a stream. One of more than `maxChars` is skipped as it comes, never held in memory. */
export async function* linesOf(stream: Readable, maxChars: number): AsyncGenerator<string | typeof TOO_LONG> {
  let line: string | typeof TOO_LONG = ''
  for await (const chunk of stream.setEncoding('utf8') as AsyncIterable<string>) {
    for (const [nth, piece] of chunk.split('\n').entries()) {
      if (nth > 0) {
        yield line
        line = ''
      }
      if (line !== TOO_LONG) line = line.length + piece.length > maxChars ? TOO_LONG : line + piece
    }
  }
  yield line
}
