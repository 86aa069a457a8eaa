import { isUtf8 } from 'node:buffer'
import { parseJson } from '@dsh-muster/runtime/json'
import { InputError } from '../problem.ts'
import { skimRow } from './skim.ts'
import type { LogSource } from './source.ts'
import { decompress } from './zstd.ts'

const MAX_LINE_MIB = 16
export const MAX_LINE_BYTES = MAX_LINE_MIB * 1024 * 1024

/** Takes each line that is not blank. `value` is undefined for one that is not JSON. */
export type OnRecord = (value: unknown, line: number) => void

/** Streams the JSON lines of a log. A last line that was cut short is left out, and reported as `torn`. */
export async function readRecords(source: LogSource, onRecord: OnRecord): Promise<{ torn: boolean }> {
  const splitter = new LineSplitter(onRecord, source.compressed ? skimRow : undefined)
  let torn = false
  if (source.compressed) ({ torn } = await decompress(source.chunks(), (bytes) => splitter.push(bytes)))
  else for await (const bytes of source.chunks()) splitter.push(bytes)
  return { torn: splitter.end().torn || torn }
}

/** Gives a line's value without parsing all of it, or undefined. */
type Skim = (line: Buffer) => unknown

export class LineSplitter {
  readonly #onRecord: OnRecord
  readonly #skim: Skim | undefined
  #parts: Buffer[] = []
  #bytes = 0
  #line = 1

  constructor(onRecord: OnRecord, skim?: Skim) {
    this.#onRecord = onRecord
    this.#skim = skim
  }

  push(chunk: Buffer): void {
    let start = 0
    for (let end; (end = chunk.indexOf(0x0a, start)) !== -1; start = end + 1) {
      this.#keep(chunk.subarray(start, end))
      const record = this.#take()
      if (record) this.#onRecord(record.value, this.#line)
      this.#line++
    }
    if (start < chunk.length) this.#keep(chunk.subarray(start))
  }

  end(): { torn: boolean } {
    const record = this.#take()
    if (record?.value !== undefined) this.#onRecord(record.value, this.#line)
    return { torn: record !== undefined && record.value === undefined }
  }

  #keep(part: Buffer): void {
    this.#parts.push(part)
    this.#bytes += part.length
    if (this.#bytes > MAX_LINE_BYTES) {
      throw new InputError('line-too-long', `line ${this.#line} is over the limit of ${MAX_LINE_MIB} MiB`)
    }
  }

  #take(): { value: unknown } | undefined {
    const bytes = (this.#parts.length === 1 && this.#parts[0]) || Buffer.concat(this.#parts)
    this.#parts = []
    this.#bytes = 0
    const skimmed = this.#skim?.(bytes)
    if (skimmed) return { value: skimmed }
    // `trim` also removes a BOM and a carriage return.
    const text = bytes.toString().trim()
    if (text === '') return undefined
    return { value: text.includes('\uFFFD') && !isUtf8(bytes) ? undefined : parseJson(text) }
  }
}
