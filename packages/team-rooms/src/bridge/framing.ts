import type { Readable } from 'node:stream'
import { codeOf } from '@dsh-muster/runtime/errors'

export const TOO_LONG = Symbol('too long')

async function* chunksOf(stream: Readable): AsyncGenerator<string> {
  try {
    yield* stream.setEncoding('utf8')
  } catch (error) {
    // The bridge closes a pipe that outlives its command.
    if (codeOf(error) !== 'ERR_STREAM_PREMATURE_CLOSE') throw error
  }
}

/** The lines of a stream. One of more than `maxChars` is skipped as it comes, never held in memory. */
export async function* linesOf(stream: Readable, maxChars: number): AsyncGenerator<string | typeof TOO_LONG> {
  let line: string | typeof TOO_LONG = ''
  for await (const chunk of chunksOf(stream)) {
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
