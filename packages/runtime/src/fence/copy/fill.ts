import { createHash } from 'node:crypto'
import {
  chmodSync,
  closeSync,
  fchmodSync,
  fstatSync,
  futimesSync,
  mkdirSync,
  openSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { codeOf } from '../../errors.ts'
import { type Entry, FILES_AT_ONCE, probe } from '../files/disk.ts'
import { pause } from '../files/pace.ts'
import { type Repository, repositoryOf } from '../files/repositories.ts'
import { hashOf, kindOf, stampOf, type State, unreadStateOf, type Version } from '../files/states.ts'
import type { Versions } from '../files/versions.ts'
import pMap from 'p-map'

/** A copy is dated at least this far back, so that an edit within the same tick of the clock still changes its stamp. */
const DATED_BACK_MS = 2000

/** Reads the file once, to copy it, to hash it, and to learn whether the last commit has the same bytes. */
async function copyFile(
  { path, location, stats }: Extract<Entry, { stats: unknown }>,
  target: string,
  repositories: readonly Repository[],
): Promise<Version> {
  const [repository, inner = ''] = repositoryOf(repositories, path)
  const committed = repository?.committed.get(inner)?.[1]
  const asBlob =
    repository && committed ? createHash(repository.format).update(`blob ${stats.size}\0`) : undefined
  const mode = stats.mode & 0o777
  const descriptor = openSync(target, 'wx', mode)
  try {
    const hash = await hashOf(location, (piece) => {
      asBlob?.update(piece)
      writeFileSync(descriptor, piece)
    })
    const modified = Math.min(stats.mtimeMs, Date.now() - DATED_BACK_MS) / 1000
    fchmodSync(descriptor, mode)
    futimesSync(descriptor, modified, modified)
    const blob = asBlob?.digest('hex') === committed ? committed : undefined
    return { hash, mode, blob, stamp: stampOf(fstatSync(descriptor)) }
  } finally {
    closeSync(descriptor)
  }
}

async function copyEntry(entry: Entry, target: string, repositories: readonly Repository[]): Promise<State> {
  if (entry.kind === 'file') return copyFile(entry, target, repositories)
  const state = unreadStateOf(entry)
  if (state && entry.kind === 'link') symlinkSync(state.hash, target)
  else if (state) {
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
