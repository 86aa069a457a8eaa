import { randomUUID } from 'node:crypto'
import { lstatSync, utimesSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { setImmediate } from 'node:timers/promises'
import { MusterError } from '../errors.ts'
import type { WorkingCopy } from './copy.ts'
import { type Entry, FILES_AT_ONCE, place, pruneAbove } from './disk.ts'
import { Ignores } from './ignores.ts'
import { bringLink, dropLinks } from './links.ts'
import { isUnderAny, SCRATCH, SEARCH_MARKER } from './paths.ts'
import { same, stampOf, type State, stateOf, type Version } from './versions.ts'
import pMap from 'p-map'

const MAX_FILES = 100_000
const MAX_BYTES = 2 * 2 ** 30

type Fate = 'copied' | 'unchanged' | 'removed' | 'keptYours' | 'leftOut'

/** The paths by what became of them. */
export type Checkout = Record<Fate, string[]>

/** What the parent has under `paths`, and the checked-out files that it has no longer. */
async function select(
  copy: WorkingCopy,
  paths: readonly string[],
): Promise<{ present: Entry[]; gone: Entry[] }> {
  const { source } = copy
  const ignores = new Ignores(source)
  const entries = new Map<string, Entry>()
  let bytes = 0
  for (const path of paths) {
    const start = source.locate(path)
    if (start.kind === 'blocked') {
      throw new MusterError('bad-path/behind', { path, blocker: start.by.path, kind: start.by.kind })
    }
    if (start.kind === 'missing' && !copy.bases.has(path) && !copy.links.has(path)) {
      throw new MusterError('not-found', { path })
    }
    for (const entry of source.walk(start, ignores.below(start))) {
      if (entry.kind === 'file' && !entries.has(entry.path)) bytes += entry.stats.size
      entries.set(entry.path, entry)
      if (entries.size % 500 === 0) await setImmediate()
      if (entries.size > MAX_FILES || bytes > MAX_BYTES) {
        throw new MusterError('too-large', { files: MAX_FILES, bytes: MAX_BYTES })
      }
    }
  }
  const gone = [...copy.bases.keys()]
    .filter((path) => !entries.has(path) && isUnderAny(paths, path))
    .map((path) => source.locate(path))
    .filter(({ kind }) => kind !== 'file' && kind !== 'link')
  return { present: [...entries.values()], gone }
}

async function copyFile({ versions }: WorkingCopy, version: Version, target: string): Promise<Version> {
  await place(versions.locationOf(version), target, version.mode, `${SCRATCH}-${randomUUID()}`)
  // Dated back, so that an edit within the same tick of the clock still changes the stamp.
  const earlier = new Date(Date.now() - 2000)
  utimesSync(target, earlier, earlier)
  return { ...version, stamp: stampOf(lstatSync(target)) }
}

/**
 * Copies the parent's version of `paths` into the worker's folder, and notes each new base in `bases`.
 * What the worker edited or deleted stays so, but a missing file that is named by itself is fetched afresh.
 */
export async function checkOut(
  copy: WorkingCopy,
  paths: readonly string[],
  bases: Map<string, State>,
  signal?: AbortSignal,
): Promise<Checkout> {
  const named = new Set(paths)

  async function bring(entry: Entry): Promise<Fate> {
    const { path } = entry
    const [mine, base] = [copy.own(path), copy.base(path)]
    if (path === SEARCH_MARKER.name) return 'leftOut'
    if (entry.kind === 'link') return bringLink(copy, entry, named.has(path), bases)
    if (entry.kind !== 'file' && !base) return 'leftOut'
    if (mine.kind !== 'file' && mine.kind !== 'missing') return 'keptYours'
    const [current, theirs] = [stateOf(mine), await copy.versions.keep(entry)]
    if (same(current, theirs)) {
      if (!same(base, theirs)) bases.set(path, theirs)
      return 'unchanged'
    }
    if (!same(current, base) && (current || !named.has(path))) return 'keptYours'
    if (!theirs) await rm(mine.location)
    bases.set(path, theirs && (await copyFile(copy, theirs, mine.location)))
    return theirs ? 'copied' : 'removed'
  }

  const checkout: Checkout = { copied: [], unchanged: [], removed: [], keptYours: [], leftOut: [] }

  async function bringAll(entries: Entry[]): Promise<void> {
    const options = { ...FILES_AT_ONCE, stopOnError: false }
    const fateOf = async (entry: Entry) =>
      [signal?.aborted ? 'leftOut' : await bring(entry), entry.path] as const
    const fates = await pMap(entries, fateOf, options).catch((error: AggregateError) => {
      throw error.errors[0]
    })
    signal?.throwIfAborted()
    for (const [fate, path] of fates) checkout[fate].push(path)
  }

  const { present, gone } = await select(copy, paths)
  // Removals go first: a file may make way for a folder of its name, or the reverse.
  checkout.removed = await dropLinks(copy, paths, bases)
  await bringAll(gone)
  for (const path of checkout.removed) await pruneAbove(copy.folder, path)
  await bringAll(present)
  return checkout
}
