import { InputError } from '../problem.ts'

const MAGIC = Buffer.from([0x28, 0xb5, 0x2f, 0xfd])
const MAX_BLOCK_BYTES = 128 * 1024
const RUN_LENGTH_BLOCK = 1
const RESERVED_BLOCK = 3

/**
 * Finds where Zstandard frames end (RFC 8878), without decoding them. Node cannot be asked: version 22
 * stops after the first frame, and takes a frame that was cut short for a whole one.
 */
export class FrameScanner {
  /** Set once bytes are met that no frame could hold. Nothing is scanned after them. */
  damage: InputError | undefined
  #pending: Buffer = Buffer.alloc(0)
  #scanned = 0
  #inFrame = false
  #checksumBytes = 0

  /** Returns the bytes that can be decoded now, and the offsets in them at which a frame ends. */
  push(chunk: Buffer): { bytes: Buffer; frameEnds: number[] } {
    const bytes = this.#pending.length > 0 ? Buffer.concat([this.#pending, chunk]) : chunk
    const frameEnds: number[] = []
    let at = 0
    for (let size; (size = this.#inFrame ? this.#block(bytes, at) : this.#frameHeader(bytes, at));) {
      at += size
      if (!this.#inFrame) frameEnds.push(at)
    }
    this.#pending = bytes.subarray(at)
    this.#scanned += at
    return { bytes: bytes.subarray(0, at), frameEnds }
  }

  /** Says whether the input ended inside a frame. Throws when it is damaged. */
  end(): { torn: boolean } {
    // A block that seems to run past the end, with another frame inside it, has a damaged length.
    if (this.#pending.includes(MAGIC, 1)) this.#fail(0)
    if (this.damage) throw this.damage
    return { torn: this.#inFrame || this.#pending.length > 0 }
  }

  /** The size of the frame header at `at`, or 0 when no whole one is there. */
  #frameHeader(bytes: Buffer, at: number): number {
    const descriptor = bytes[at + MAGIC.length]
    if (descriptor === undefined) return 0
    if (bytes.readUInt32LE(at) !== MAGIC.readUInt32LE()) return this.#fail(at)
    const singleSegment = (descriptor >> 5) & 1
    const windowBytes = 1 - singleSegment
    const dictionaryBytes = (1 << (descriptor & 3)) >> 1
    const contentSizeBytes = descriptor >> 6 === 0 ? singleSegment : 1 << (descriptor >> 6)
    const size = MAGIC.length + 1 + windowBytes + dictionaryBytes + contentSizeBytes
    if (at + size > bytes.length) return 0
    this.#checksumBytes = descriptor & 4
    this.#inFrame = true
    return size
  }

  /** The size of the block at `at`, with the checksum after a frame's last, or 0 when no whole one is there. */
  #block(bytes: Buffer, at: number): number {
    if (at + 3 > bytes.length) return 0
    const header = bytes.readUIntLE(at, 3)
    const [isLast, type, length] = [(header & 1) === 1, (header >> 1) & 3, header >> 3]
    if (type === RESERVED_BLOCK || length > MAX_BLOCK_BYTES) return this.#fail(at)
    const size = 3 + (type === RUN_LENGTH_BLOCK ? 1 : length) + (isLast ? this.#checksumBytes : 0)
    if (at + size > bytes.length) return 0
    this.#inFrame = !isLast
    return size
  }

  #fail(at: number): 0 {
    this.damage ??= new InputError('damaged', `the Zstandard data is damaged at byte ${this.#scanned + at}`)
    return 0
  }
}
