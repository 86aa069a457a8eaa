import { type FileStep, kindOf, same, type State, type Version } from '../files/states.ts'
import type { Versions } from '../files/versions.ts'
import { type Clash, mergeText, type Resolution } from './text-merge.ts'

export type Reconciled = { state: State; isMarked?: boolean } | { why: string; clashes?: Clash[] }

/** What planning needs of the store. */
export type Contents = Pick<Versions, 'keep' | 'keepBytes' | 'text'>

const NOTHING = Buffer.alloc(0)

async function reconcileFiles(
  path: string,
  [base, ours, theirs]: [State, Version, Version],
  versions: Contents,
  resolution: Resolution,
): Promise<Reconciled> {
  const mode = !base || theirs.mode === base.mode ? ours.mode : theirs.mode
  if (theirs.hash === base?.hash || theirs.hash === ours.hash) return { state: { hash: ours.hash, mode } }
  // What was tested is what lands.
  if (ours.hash === base?.hash) return { state: { hash: theirs.hash, mode } }
  const [ourText, theirText] = [await versions.text(ours, path), await versions.text(theirs, path)]
  const baseText = base ? await versions.text(base, path).catch(() => 'lost' as const) : NOTHING
  if (baseText === 'lost')
    return { why: 'both sides changed it, and the version that they started from is damaged or gone' }
  const result = baseText && ourText && theirText && mergeText(baseText, ourText, theirText, resolution)
  if (!result) return { why: 'both sides changed it, and it is binary or too long to merge line by line' }
  const { merged, clashes } = result
  if (clashes.length > 0 && !resolution.prefer && !resolution.markers)
    return {
      why: base ? `both sides changed it near line ${clashes[0]?.line}` : 'both sides added it',
      clashes,
    }
  return {
    state: { hash: await versions.keepBytes(merged), mode },
    isMarked: clashes.length > 0 && !resolution.prefer,
  }
}

function reconcileOthers({ before: base, after: theirs }: FileStep, ours: State): Reconciled {
  const kinds = [base, ours, theirs].map(kindOf)
  // A folder's mode is not worth a conflict.
  if (kinds.every((kind) => kind === 'folder' || kind === 'missing'))
    return { state: ours && base ? theirs : ours }
  if (!ours) return { why: 'it has been deleted on your side' }
  if (!theirs) return { why: 'it would be deleted, but has changed on your side' }
  return { why: `it is a ${kindOf(ours)} on your side` }
}

/** What `ours` becomes when the step is made to it. The versions of files among them are kept ones. */
export async function reconcile(
  step: FileStep,
  ours: State,
  versions: Contents,
  resolution: Resolution = {},
): Promise<Reconciled> {
  const { path, before: base, after: theirs } = step
  if (same(ours, theirs) || same(base, theirs)) return { state: ours }
  if (same(base, ours)) return { state: theirs }
  const outcome =
    ours && theirs && kindOf(ours) === 'file' && kindOf(theirs) === 'file'
      ? await reconcileFiles(
          path,
          [kindOf(base) === 'file' ? base : null, ours, theirs],
          versions,
          resolution,
        )
      : reconcileOthers(step, ours)
  return 'why' in outcome && resolution.prefer ? { state: { ours, theirs }[resolution.prefer] } : outcome
}
