import { mergeText } from './text-merge.ts'
import { readText, same, type State, type Versions } from './versions.ts'

export interface Sides {
  base: State
  ours: State
  theirs: State
}

export type Reconciled = { state: State } | { conflict: string }

/** What one file becomes when the change from `base` to `theirs` is made to `ours`. All three are kept versions. */
export async function reconcile({ base, ours, theirs }: Sides, versions: Versions): Promise<Reconciled> {
  if (same(ours, theirs)) return { state: ours }
  if (!base) {
    if (!ours) return { state: theirs }
    if (ours.hash === theirs?.hash) return { state: ours }
    return { conflict: 'it exists on both sides, with no recorded base' }
  }
  if (!ours) return { conflict: 'it has been deleted on your side' }
  if (!theirs) {
    return same(ours, base)
      ? { state: null }
      : { conflict: 'it would be deleted, but has changed on your side' }
  }
  const mode = theirs.mode === base.mode ? ours.mode : theirs.mode
  if (theirs.hash === base.hash || theirs.hash === ours.hash) return { state: { hash: ours.hash, mode } }
  const [baseText, ourText, theirText] = await Promise.all(
    [base, ours, theirs].map((version) => readText(versions.locationOf(version))),
  )
  if (!baseText || !ourText || !theirText) {
    if (ours.hash === base.hash) return { state: { hash: theirs.hash, mode } }
    return { conflict: 'both sides changed it, and it is binary or too large to merge line by line' }
  }
  const result = mergeText(baseText, ourText, theirText)
  return 'conflict' in result ? result : { state: { hash: await versions.keepBytes(result.merged), mode } }
}
