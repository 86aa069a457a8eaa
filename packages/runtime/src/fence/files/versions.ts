import { createHash, randomUUID } from 'node:crypto'
import { constants, existsSync, statSync } from 'node:fs'
import { chmod, copyFile, mkdir, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import pMap from 'p-map'
import { MusterError } from '../../errors.ts'
import { rename } from '../../system/files.ts'
import { type Entry, FILES_AT_ONCE, syncFolder, syncToDisk } from './disk.ts'
import { gitBytes } from './git.ts'
import { pause } from './pace.ts'
import { hashOf, type State, stateOf, type Version } from './states.ts'

/** A larger file is neither diffed nor merged line by line. */
const TEXT_BYTES = 8 * 2 ** 20

const asText = (bytes: Buffer): Buffer | undefined =>
  bytes.length > TEXT_BYTES || bytes.includes(0) ? undefined : bytes

/** The bytes of a text file; undefined for one that is binary or too large. */
export const readText = async (file: string): Promise<Buffer | undefined> =>
  (await stat(file)).size > TEXT_BYTES ? undefined : asText(await readFile(file))

/** Keeps file contents by their hash, outside every worker's folder. None is used before it is checked against that hash. */
export class Versions {
  readonly #dir: string
  readonly #repositories: readonly string[]
  readonly #fetched = new Map<string, Buffer>()

  /** `repositories` are those that have the versions with a `blob`. */
  constructor(dir: string, repositories: readonly string[] = []) {
    this.#dir = dir
    this.#repositories = repositories
  }

  /** The state of an entry, with a file's content stored. A damaged version of it is replaced. */
  async keep(entry: Entry): Promise<State> {
    const state = await stateOf(entry)
    if (!state || entry.kind !== 'file' || (await this.#isSound(state))) return state
    const hash = await this.#add((file) => copyFile(entry.location, file, constants.COPYFILE_FICLONE))
    return { ...state, hash }
  }

  keepBytes(bytes: Buffer): Promise<string> {
    return this.#add((file) => writeFile(file, bytes))
  }

  /** Makes all that was kept last through a loss of power. */
  sync(): Promise<void> {
    return syncFolder(this.#dir)
  }

  /** As `readText`. `path` is for the error, if the version is damaged or gone. */
  async text(version: Version, path: string): Promise<Buffer | undefined> {
    if (await this.#isSound(version)) return readText(this.#locationOf(version))
    await this.fetch([version])
    const bytes = this.#fetched.get(version.hash)
    if (!bytes) throw new MusterError('version-damaged', { path })
    return asText(bytes)
  }

  /** Reads those of `versions` that are in a repository, for `text`. Many at once cost little more than one. */
  async fetch(versions: readonly State[]): Promise<void> {
    for (const repository of this.#repositories) {
      const blobs = versions.flatMap((each) =>
        each?.blob && !this.#fetched.has(each.hash) ? [`${each.blob}\n`] : [],
      )
      if (blobs.length === 0) return
      const output = await gitBytes(repository, ['cat-file', '--batch=%(objectsize)'], blobs.join('')).catch(
        () => Buffer.alloc(0),
      )
      // Each answer is a line with the size, then the bytes and a newline; or one line that says it is missing.
      for (let at = 0; at < output.length; await pause()) {
        const start = output.indexOf('\n', at) + 1
        const size = Number(output.toString('latin1', at, start))
        at = Number.isNaN(size) ? start : start + size + 1
        const bytes = output.subarray(start, at - 1)
        this.#fetched.set(createHash('sha256').update(bytes).digest('hex'), bytes)
      }
    }
  }

  /** Stores those of `versions` that only a repository has. */
  async keepFetched(versions: readonly State[]): Promise<void> {
    const lacking = versions.filter((each) => each?.blob && !existsSync(this.#locationOf(each)))
    await this.fetch(lacking)
    const contents = lacking.flatMap((each) => this.#fetched.get(each?.hash ?? '') ?? [])
    await pMap(contents, (bytes) => this.keepBytes(bytes), FILES_AT_ONCE)
  }

  /** Writes a version as the new file `target`, and syncs it. */
  async copyTo(version: Version, target: string, path: string): Promise<void> {
    if (!(await this.#isSound(version))) throw new MusterError('version-damaged', { path })
    await copyFile(this.#locationOf(version), target, constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE)
    await syncToDisk(target)
    await chmod(target, version.mode)
  }

  /** Removes all but the `needed` hashes and what was stored after `since`, and returns how many bytes that frees. */
  async prune(needed: ReadonlySet<string>, since: number): Promise<number> {
    let bytes = 0
    for (const name of existsSync(this.#dir) ? await readdir(this.#dir) : []) {
      const stats = needed.has(name) ? undefined : statSync(join(this.#dir, name), { throwIfNoEntry: false })
      if (!stats || stats.ctimeMs > since) continue
      await rm(join(this.#dir, name), { force: true })
      bytes += stats.size
    }
    return bytes
  }

  #locationOf({ hash }: Version): string {
    return join(this.#dir, hash)
  }

  async #isSound(version: Version): Promise<boolean> {
    const file = this.#locationOf(version)
    return existsSync(file) && (await hashOf(file)) === version.hash
  }

  /** Hashes the copy, since the original may change meanwhile. */
  async #add(write: (file: string) => Promise<void>): Promise<string> {
    await mkdir(this.#dir, { recursive: true, mode: 0o700 })
    const file = join(this.#dir, `new-${randomUUID()}`)
    try {
      await write(file)
      await chmod(file, 0o600)
      await syncToDisk(file)
      const hash = await hashOf(file)
      await rename(file, join(this.#dir, hash))
      return hash
    } catch (error) {
      await rm(file, { force: true })
      throw error
    }
  }
}
