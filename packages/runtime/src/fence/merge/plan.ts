import pMap from 'p-map'
import { type Entry, FILES_AT_ONCE, probe, spellings, walk } from '../files/disk.ts'
import { pause } from '../files/pace.ts'
import { type FileStep, kindOf, same, type State } from '../files/states.ts'
import { type Contents, reconcile } from './reconcile.ts'
import type { Clash, Resolution } from './text-merge.ts'

export interface Conflict {
  path: string
  why: string
  clashes?: Clash[]
  /** What our side has there. Undefined where something is in the way. */
  ours?: State
}

async function holdsMoreThan(folder: Entry, leaving: ReadonlySet<string>): Promise<boolean> {
  let holdsMore = false
  await walk(folder, ({ kind, path }) => !(holdsMore ||= kind !== 'folder' && !leaving.has(path)))
  return holdsMore
}

/** Why nothing can be put at `entry`, however the contents compare. `leaving` are the paths that make way. */
async function obstacle(
  entry: Entry,
  { after }: FileStep,
  leaving: ReadonlySet<string>,
): Promise<string | undefined> {
  if (entry.kind === 'special') return 'it is a special file on your side'
  if (entry.kind === 'blocked') {
    const { kind, path } = entry.by
    return leaving.has(path) || (!after && kind === 'file')
      ? undefined
      : `"${path}" is a ${kind} on your side`
  }
  const isReplaced = entry.kind === 'folder' && after !== null && kindOf(after) !== 'folder'
  return isReplaced && (await holdsMoreThan(entry, leaving)) ? 'it is a folder on your side' : undefined
}

/** Works out what the `wanted` changes do to the files under `root` after the `earlier` steps, and writes nothing there. */
export async function planSteps(
  wanted: readonly FileStep[],
  root: string,
  versions: Contents,
  resolutionOf: (path: string) => Resolution = () => ({}),
  earlier: readonly FileStep[] = [],
): Promise<{ steps: FileStep[]; marked: string[]; conflicts: Conflict[] }> {
  const leaving = new Set(
    wanted.filter(({ before, after }) => before && kindOf(before) !== kindOf(after)).map(({ path }) => path),
  )
  const spelt = spellings(root)
  const planned = new Map(earlier.map(({ path, after }) => [path, after]))

  async function plan(step: FileStep): Promise<Conflict | (FileStep & { isMarked?: boolean })> {
    await pause()
    const { path } = step
    const resolution = resolutionOf(path)
    const [entry, onDisk] = [probe(root, path), spelt(path)]
    // Where the disk ignores case, a file that is being renamed answers to its new name already.
    const isRenamed = onDisk !== path && leaving.has(onDisk)
    const why = isRenamed ? undefined : await obstacle(entry, step, leaving)
    if (why) return resolution.prefer === 'ours' ? { path, before: null, after: null } : { path, why }
    const ours = planned.has(path)
      ? (planned.get(path) ?? null)
      : isRenamed
        ? null
        : await versions.keep(entry)
    const outcome = await reconcile(step, ours, versions, resolution)
    return 'why' in outcome
      ? { path, ours, ...outcome }
      : { path, before: ours, after: outcome.state, isMarked: outcome.isMarked }
  }

  const results = await pMap(wanted, plan, FILES_AT_ONCE)
  const taken = results
    .filter((result) => 'before' in result)
    .filter(({ before, after }) => !same(before, after))
  return {
    steps: taken.map(({ path, before, after }) => ({ path, before, after })),
    marked: taken.filter(({ isMarked }) => isMarked).map(({ path }) => path),
    conflicts: results.filter((result) => 'why' in result),
  }
}
