import { join } from 'node:path'
import { Ignores } from './ignores.ts'
import { stampOf } from './versions.ts'
import { View } from './view.ts'

/** Past this many files a workspace is not watched. */
const MAX_FILES = 50_000

/** By absolute path, a stamp for each file that git does not ignore. */
export type Snapshot = ReadonlyMap<string, string>

export function snapshotOf(roots: string[]): Snapshot | undefined {
  const stamps = new Map<string, string>()
  for (const root of roots) {
    const view = new View({ root })
    const start = view.locate('')
    for (const entry of view.walk(start, new Ignores(view).below(start))) {
      if ('stats' in entry) stamps.set(join(root, entry.path), stampOf(entry.stats))
      if (stamps.size > MAX_FILES) return undefined
    }
  }
  return stamps
}

export const changedBetween = (before: Snapshot, after: Snapshot): string[] =>
  [...new Set([...before.keys(), ...after.keys()])]
    .filter((path) => before.get(path) !== after.get(path))
    .toSorted()
