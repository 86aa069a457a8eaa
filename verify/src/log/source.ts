import { closeSync, openSync, readSync } from 'node:fs'
import { basename } from 'node:path'

export type Chunks = Iterable<Buffer> | AsyncIterable<Buffer>

/** A log on disk or in a ZIP. */
export interface LogSource {
  /** The path that problems name. */
  name: string
  compressed: boolean
  chunks: (bytesPerChunk?: number) => Chunks
}

const LOG_NAME = /^session.*\.jsonl(\.zstd?)?$/i
const FORMAT_SUFFIX = /(?:\.v(\d+))?\.jsonl(\.zstd?)?$/i

export const isLogName = (name: string): boolean => LOG_NAME.test(name)

export const isCompressed = (name: string): boolean => /\.zstd?$/i.test(name)

/** The path without format and compression, which the copies of one log share. */
export const stemOf = (path: string): string => path.replace(FORMAT_SUFFIX, '')

export const formatOf = (path: string): number => Number(FORMAT_SUFFIX.exec(path)?.[1] ?? 0)

/** Whether a log has the name that the host gives it in a session folder. */
export const hasHostName = (path: string): boolean => basename(stemOf(path)) === 'session'

/** A migration leaves older formats beside the new one. Keeps the highest of each log, and its compressed form. */
export function newestFormats(sources: LogSource[]): LogSource[] {
  const rank = ({ name, compressed }: LogSource) => 2 * formatOf(name) + Number(compressed)
  const newest = new Map<string, LogSource>()
  for (const source of sources) {
    const stem = stemOf(source.name)
    const rival = newest.get(stem)
    if (!rival || rank(source) > rank(rival)) newest.set(stem, source)
  }
  return [...newest.values()]
}

export function fileSource(path: string): LogSource {
  return {
    name: path,
    compressed: isCompressed(path),
    *chunks(bytesPerChunk = 128 * 1024) {
      const file = openSync(path, 'r')
      try {
        for (;;) {
          const chunk = Buffer.allocUnsafe(bytesPerChunk)
          const size = readSync(file, chunk)
          if (size === 0) return
          yield chunk.subarray(0, size)
        }
      } finally {
        closeSync(file)
      }
    },
  }
}
