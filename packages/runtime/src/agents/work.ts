// It imports nothing, so the page and the `muster` command use it too.

/** What has become of the changes in a worker's copy. */
export type WorkStatus = 'unmerged' | 'merged' | 'in conflict' | 'discarded'

export const awaitsMerge = (work: string | null | undefined): boolean =>
  work === 'unmerged' || work === 'in conflict'
