import { join } from 'node:path'
import { ProjectFiles } from './files/listing.ts'
import { inBatches } from './files/pace.ts'
import { stampOf } from './files/states.ts'

/** By absolute path, a stamp for each file that git does not ignore. */
export type Snapshot = ReadonlyMap<string, string>

/** Undefined past the limits of a copy. `ownFolder` is Muster's. */
export async function snapshotOf(roots: string[], ownFolder: string): Promise<Snapshot | undefined> {
  const stamps = new Map<string, string>()
  for (const root of roots) {
    const listing = await (await ProjectFiles.open(root, root, ownFolder)).list([''])
    if (!listing) return undefined
    for await (const batch of inBatches(listing.entries.values()))
      for (const entry of batch)
        if ('stats' in entry && entry.kind !== 'folder')
          stamps.set(join(root, entry.path), stampOf(entry.stats))
  }
  return stamps
}

export async function changedBetween(before: Snapshot, after: Snapshot): Promise<string[]> {
  const changed = new Set<string>()
  for (const side of [before, after])
    for await (const batch of inBatches(side.keys()))
      for (const path of batch) if (before.get(path) !== after.get(path)) changed.add(path)
  return [...changed].toSorted()
}
