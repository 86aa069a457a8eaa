import { createHash, randomUUID } from 'node:crypto'
import { closeSync, constants, existsSync, openSync, readSync, type Stats } from 'node:fs'
import { chmod, copyFile, mkdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Entry } from './disk.ts'

/** A file's content and permission bits. */
export interface Version {
  hash: string
  mode: number
  /** Of a checked-out copy, which need not be read while it has the same. */
  stamp?: string | null
}

export const stampOf = ({ size, mode, mtimeMs, ctimeMs }: Stats): string =>
  `${size} ${mode} ${mtimeMs} ${ctimeMs}`

/** A version, or null where there is no file. */
export type State = Version | null

/** Marks the base of a link, which has its target for a hash. No file has this mode. */
export const LINK_MODE = 0o120000

export const same = (a: State, b: State): boolean => a?.hash === b?.hash && a?.mode === b?.mode

/** A larger file is neither diffed nor merged line by line. */
const TEXT_BYTES = 8 * 2 ** 20

const chunk = Buffer.allocUnsafe(2 ** 18)

function hashOf(file: string): string {
  const hash = createHash('sha256')
  const descriptor = openSync(file, 'r')
  try {
    for (let read; (read = readSync(descriptor, chunk)) > 0;) hash.update(chunk.subarray(0, read))
  } finally {
    closeSync(descriptor)
  }
  return hash.digest('hex')
}

export const stateOf = (entry: Entry): State =>
  entry.kind === 'file' ? { hash: hashOf(entry.location), mode: entry.stats.mode & 0o777 } : null

/** The bytes of a text file; undefined for one that is binary or too large. */
export async function readText(file: string): Promise<Buffer | undefined> {
  if ((await stat(file)).size > TEXT_BYTES) return undefined
  const bytes = await readFile(file)
  return bytes.includes(0) ? undefined : bytes
}

/** Keeps file contents by their hash, outside every worker's folder. */
export class Versions {
  readonly #dir: string

  constructor(dir: string) {
    this.#dir = dir
  }

  locationOf({ hash }: Version): string {
    return join(this.#dir, hash)
  }

  async keep(entry: Entry): Promise<State> {
    const state = stateOf(entry)
    if (!state || existsSync(this.locationOf(state))) return state
    const hash = await this.#add((file) => copyFile(entry.location, file, constants.COPYFILE_FICLONE))
    return { ...state, hash }
  }

  keepBytes(bytes: Buffer): Promise<string> {
    return this.#add((file) => writeFile(file, bytes))
  }

  /** Hashes the copy, since the original may change meanwhile. */
  async #add(write: (file: string) => Promise<void>): Promise<string> {
    await mkdir(this.#dir, { recursive: true, mode: 0o700 })
    const file = join(this.#dir, `new-${randomUUID()}`)
    try {
      await write(file)
      await chmod(file, 0o600)
      const hash = hashOf(file)
      await rename(file, join(this.#dir, hash))
      return hash
    } catch (error) {
      await rm(file, { force: true })
      throw error
    }
  }
}
