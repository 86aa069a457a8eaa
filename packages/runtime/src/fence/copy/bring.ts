import { existsSync } from 'node:fs'
import { posix } from 'node:path'
import { type Entry, probe } from '../files/disk.ts'
import { holdsDependencies, type Listing, type ProjectFiles } from '../files/listing.ts'
import { pause } from '../files/pace.ts'
import { foldersAbove } from '../files/paths.ts'
import type { Version } from '../files/states.ts'
import { borrow } from './dependencies.ts'
import { fill } from './fill.ts'
import type { WorkingCopy } from './working-copy.ts'

export interface Brought {
  bases: Map<string, Version>
  borrowed: string[]
}

/** Gives the copy all of a listing that it has never had, and leaves the rest alone. */
export async function bringNew(
  { worker: { root }, bases, versions }: Pick<WorkingCopy, 'worker' | 'bases' | 'versions'>,
  source: ProjectFiles,
  { entries, dependencies }: Listing,
): Promise<Brought> {
  const fresh: Entry[] = []
  for (const entry of entries.values()) {
    await pause()
    if (!bases.has(entry.path) && probe(root, entry.path).kind === 'missing') fresh.push(entry)
  }
  const brought: Brought = { bases: await fill(root, fresh, source.repositories, versions), borrowed: [] }
  for (const packages of dependencies)
    if (await borrow(source.root, root, packages)) brought.borrowed.push(packages)
  return brought
}

const USUAL_NAMES = ['node_modules', '.venv', 'venv']

/** The folders of packages that serve `paths` from above. */
export const dependenciesAbove = (root: string, paths: readonly string[]): string[] =>
  [...new Set(paths.flatMap((path) => ['', ...foldersAbove(path)]))]
    .flatMap((folder) => USUAL_NAMES.map((name) => probe(root, posix.join(folder, name))))
    .filter((entry) => existsSync(entry.location) && holdsDependencies(entry))
    .map(({ path }) => path)
