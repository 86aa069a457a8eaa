import { on } from 'node:events'
import { posix } from 'node:path'
import { promisify } from 'node:util'
import { crc32 } from 'node:zlib'
import yauzl, { type Entry, type Options, type ZipFile } from 'yauzl'
import { InputError } from '../problem.ts'
import { isCompressed, isLogName, type LogSource } from './source.ts'

const open = promisify<string, Options, ZipFile>(yauzl.open)

/** Lends `use` the logs in a ZIP. Nothing is extracted. */
export async function withZip<T>(path: string, use: (sources: LogSource[]) => Promise<T>): Promise<T> {
  const zip = await open(path, { autoClose: false, lazyEntries: true })
  try {
    const sources: LogSource[] = []
    const entries = on(zip, 'entry', { close: ['end'] }) as AsyncIterable<[Entry]>
    zip.readEntry()
    for await (const [entry] of entries) {
      if (isLogName(posix.basename(entry.fileName))) {
        const name = `${path}/${entry.fileName}`
        sources.push({ name, compressed: isCompressed(name), chunks: () => checkedChunks(zip, entry) })
      }
      zip.readEntry()
    }
    return await use(sources)
  } finally {
    zip.close()
  }
}

/** yauzl leaves the checksum to its caller. */
async function* checkedChunks(zip: ZipFile, entry: Entry): AsyncGenerator<Buffer> {
  const stream = await promisify<Entry, AsyncIterable<Buffer>>(zip.openReadStream.bind(zip))(entry)
  let checksum = 0
  for await (const chunk of stream) {
    checksum = crc32(chunk, checksum)
    yield chunk
  }
  if (checksum !== entry.crc32) throw new InputError('damaged', 'it does not match its checksum in the ZIP')
}
