import { existsSync } from 'node:fs'
import { posix } from 'node:path'
import { type Entry, probe } from '../files/disk.ts'
import { holdsDependencies, type Listing, type ProjectFiles } from '../files/listing.ts'
import { pause } from '../files/pace.ts'
import { foldersAbove } from '../files/paths.ts'
import { same, stateOf, type Version } from '../files/states.ts'
import { borrow } from './dependencies.ts'
import { fill } from './fill.ts'
import type { WorkingCopy } from './working-copy.ts'

export interface Brought {
  bases: Map<string, Version>
  borrowed: string[]
}

/** Gives the copy those of `entries` that it has never had, and returns their bases. */
export async function bringFiles(
  { worker: { root }, bases, versions }: WorkingCopy,
  source: ProjectFiles,
  entries: Iterable<Entry>,
): Promise<Map<string, Version>> {
  const fresh: Entry[] = []
  const adopted = new Map<string, Version>()
  for (const entry of entries) {
    await pause()
    const mine = bases.has(entry.path) ? undefined : probe(root, entry.path)
    if (mine?.kind === 'missing') fresh.push(entry)
    // A job that was cut short has left it, or the worker has made the very same.
    const state =
      mine?.kind === entry.kind &&
      same(await stateOf(mine), await stateOf(entry)) &&
      (await versions.keep(mine))
    if (state) adopted.set(entry.path, state)
  }
  const filled = await fill(root, fresh, source.repositories, versions)
  for (const [path, state] of adopted) filled.set(path, state)
  return filled
}

/** Returns the folders of packages that the copy did not have yet. */
export async function borrowAll(
  { worker }: WorkingCopy,
  source: ProjectFiles,
  folders: Iterable<string>,
): Promise<string[]> {
  const borrowed: string[] = []
  for (const packages of folders)
    if (await borrow(source.root, worker.root, packages)) borrowed.push(packages)
  return borrowed
}

export const bringNew = async (
  copy: WorkingCopy,
  source: ProjectFiles,
  { entries, dependencies }: Listing,
): Promise<Brought> => ({
  bases: await bringFiles(copy, source, entries.values()),
  borrowed: await borrowAll(copy, source, dependencies),
})

const USUAL_NAMES = ['node_modules', '.venv', 'venv']

/** The folders of packages that serve `paths` from above. */
export const dependenciesAbove = (root: string, paths: readonly string[]): string[] =>
  [...new Set(paths.flatMap((path) => ['', ...foldersAbove(path)]))]
    .flatMap((folder) => USUAL_NAMES.map((name) => probe(root, posix.join(folder, name))))
    .filter((entry) => existsSync(entry.location) && holdsDependencies(entry))
    .map(({ path }) => path)
