import { pipeline } from 'node:stream/promises'
import { constants, createZstdDecompress, zstdCompressSync, zstdDecompressSync } from 'node:zlib'
import { InputError } from '../problem.ts'
import { FrameScanner } from './frames.ts'
import type { Chunks } from './source.ts'

const probe = zstdCompressSync('.')

/** Where Node reads on past the end of a frame, a whole chunk is decoded per call, which is much faster. */
const READS_MANY_FRAMES = zstdDecompressSync(Buffer.concat([probe, probe])).length === 2

/** Decodes a run of frames piece by piece, up to the last whole block. */
export async function decompress(
  chunks: Chunks,
  onBytes: (bytes: Buffer) => void,
  manyFramesPerWrite = READS_MANY_FRAMES,
): Promise<{ torn: boolean }> {
  const scanner = new FrameScanner()
  const engine = createZstdDecompress({ chunkSize: 128 * 1024, finishFlush: constants.ZSTD_e_flush })
  let written = 0

  async function* pieces(): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      const { bytes, frameEnds } = scanner.push(chunk)
      let start = 0
      for (const end of [...(manyFramesPerWrite ? [] : frameEnds), bytes.length]) {
        if (end > start) yield bytes.subarray(start, end)
        start = end
      }
      written += bytes.length
      if (scanner.damage) return
    }
  }

  try {
    await pipeline(pieces, engine, async (decoded: AsyncIterable<Buffer>) => {
      for await (const bytes of decoded) onBytes(bytes)
    })
  } catch (cause) {
    if (!isZstdError(cause)) throw cause
    throw new InputError('damaged', `the Zstandard data is damaged (${cause.message})`)
  }
  if (engine.bytesWritten !== written) {
    throw new InputError('unreadable', `Node stopped decoding at byte ${engine.bytesWritten} of ${written}`)
  }
  return scanner.end()
}

const isZstdError = (cause: unknown): cause is Error =>
  cause instanceof Error && 'code' in cause && String(cause.code).startsWith('ZSTD_')

/** The first frame in `bytes`, still compressed, or nothing when they do not hold all of it. */
export const firstFrame = (bytes: Buffer): Buffer =>
  bytes.subarray(0, new FrameScanner().push(bytes).frameEnds[0] ?? 0)

/** Decodes small, whole frames in one call. Gives nothing where that fails, so that they are read one by one. */
export function decodeAtOnce(frames: Buffer[]): Buffer {
  if (frames.length > 1 && !READS_MANY_FRAMES) return Buffer.alloc(0)
  try {
    const room = 1024 * frames.length
    return zstdDecompressSync(Buffer.concat(frames), { chunkSize: room, maxOutputLength: 16 * room })
  } catch {
    return Buffer.alloc(0)
  }
}
