import { createHash } from 'node:crypto'
import {
  chmodSync,
  closeSync,
  fchmodSync,
  fstatSync,
  futimesSync,
  lstatSync,
  mkdirSync,
  openSync,
  writeFileSync,
} from 'node:fs'
import { rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { codeOf } from '../../errors.ts'
import { makeLink } from '../../system/files.ts'
import { type Entry, FILES_AT_ONCE, type Found, probe } from '../files/disk.ts'
import { pause } from '../files/pace.ts'
import { type Repository, repositoryOf } from '../files/repositories.ts'
import { hashOf, kindOf, stampOf, type State, unreadStateOf, type Version } from '../files/states.ts'
import type { Versions } from '../files/versions.ts'
import pMap from 'p-map'

/** A copy is dated at least this far back, so that an edit within the same tick of the clock still changes its stamp. */
const DATED_BACK_MS = 2000

/** Reads a file once, to hash it and to learn whether the last commit has the same bytes. `use` gets each piece. */
export async function versionOf(
  { path, location, stats }: Found,
  repositories: readonly Repository[],
  use?: (piece: Buffer) => void,
): Promise<Version> {
  const [repository, inner = ''] = repositoryOf(repositories, path)
  const committed = repository?.committed.get(inner)?.[1]
  const asBlob =
    repository && committed ? createHash(repository.format).update(`blob ${stats.size}\0`) : undefined
  const hash = await hashOf(location, (piece) => {
    asBlob?.update(piece)
    use?.(piece)
  })
  return { hash, mode: stats.mode & 0o777, blob: asBlob?.digest('hex') === committed ? committed : undefined }
}

async function copyFile(entry: Found, target: string, repositories: readonly Repository[]): Promise<Version> {
  const descriptor = openSync(target, 'wx', 0o600)
  try {
    const version = await versionOf(entry, repositories, (piece) => writeFileSync(descriptor, piece))
    const modified = Math.min(entry.stats.mtimeMs, Date.now() - DATED_BACK_MS) / 1000
    fchmodSync(descriptor, version.mode)
    futimesSync(descriptor, modified, modified)
    return { ...version, stamp: stampOf(fstatSync(descriptor)) }
  } finally {
    closeSync(descriptor)
  }
}

async function copyEntry(entry: Entry, target: string, repositories: readonly Repository[]): Promise<State> {
  if (entry.kind === 'file') return copyFile(entry, target, repositories)
  const state = unreadStateOf(entry)
  // By its stamp, a stand-in passes for the link until the worker changes it.
  if (state && entry.kind === 'link')
    return makeLink(state.hash, target, entry.location)
      ? state
      : { ...state, stamp: stampOf(lstatSync(target)) }
  if (state) {
    mkdirSync(target)
    chmodSync(target, state.mode & 0o777)
  }
  return state
}

/**
 * Copies `entries` to places under `root` where there is nothing, and returns their bases. The content of a base is
 * stored unless a repository has it.
 */
export async function fill(
  root: string,
  entries: Iterable<Entry>,
  repositories: readonly Repository[],
  versions: Versions,
): Promise<Map<string, Version>> {
  const bases = new Map<string, Version>()
  const unstored: string[] = []
  let folder = ''
  for (const entry of entries) {
    await pause()
    const target = join(root, entry.path)
    if (folder !== dirname(target)) mkdirSync((folder = dirname(target)), { recursive: true })
    try {
      const state = await copyEntry(entry, target, repositories)
      if (state) bases.set(entry.path, state)
      if (kindOf(state) === 'file' && !state?.blob) unstored.push(entry.path)
    } catch (error) {
      // As git does, it passes over a file that has just gone or that cannot be read.
      const isOfSource = (error as NodeJS.ErrnoException).path === entry.location
      if (!isOfSource || !['ENOENT', 'EACCES'].includes(String(codeOf(error)))) throw error
      await rm(target, { force: true })
    }
  }
  await pMap(unstored, (path) => versions.keep(probe(root, path)), FILES_AT_ONCE)
  if (unstored.length > 0) await versions.sync()
  return bases
}
