// What a person is shown of a worker's changes, and what they answer. The page shares this.

/** Why something in a copy is not merged. It follows the path, in brackets. */
export const LEFT_OUT = {
  notPlain: 'not a plain file',
  included: 'project.yml brought it, and git ignores it',
  packages: 'installed packages',
  ignored: 'git ignores what is new here',
  deletedLink: 'a link that the worker deleted',
  setAside: 'only the files that are checked out are merged',
}

export interface Change {
  kind: 'added' | 'changed' | 'deleted'
  /** A folder's ends in a slash. */
  path: string
}

/** Ours is where the merge goes, and theirs is the worker's. */
export type Side = 'ours' | 'theirs'

/** One place where both sides changed the same lines. `line` counts in our version, from 1. */
export interface Clash {
  line: number
  ours: string
  theirs: string
}

export interface Diff {
  text: string
  isCut: boolean
}

export interface ShownConflict {
  /**
   * - `lines`: both sides changed the same lines.
   * - `whole`: both changed a file that cannot be merged line by line.
   * - `gone`: our side has deleted it.
   * - `edited`: the worker has deleted what our side has changed.
   * - `blocked`: our side has something else in its way, which a merge never removes.
   */
  kind: 'lines' | 'whole' | 'gone' | 'edited' | 'blocked'
  /** Empty where they are too long to send. */
  clashes: Clash[]
  /** What our side has done to the file, where no clashes say so. */
  ours?: Diff
}

export interface ShownFile extends Change {
  /** Changes with the worker's version, and with our side of a conflict. */
  stamp: string
  conflict?: ShownConflict
  /** Conflict markers that it was not given. Those of a `checkout` are never merged. */
  markers?: 'checkout' | 'other'
  /** Our side has this change already. */
  isThere?: boolean
  /** Only the first files come with theirs. */
  diff?: Diff
}

export interface ShownUndo {
  stamp: string
  changes: Change[]
  /** The files in which later edits touch what was merged. */
  conflicts: string[]
}

export interface Review {
  /** Stands for all of it but `undo`. */
  stamp: string
  files: ShownFile[]
  leftOut: string[]
  /** Its folder has gone. The files are then those of a merge that was undone, and land only together. */
  isLost: boolean
  /** What taking back its last merge would do. */
  undo?: ShownUndo
}

/** What a person wants merged of the review that has this stamp. */
export interface Choice {
  stamp: string
  files: { path: string; side?: Side }[]
  /** The deletions that look like an accident are meant. */
  mayDelete?: boolean
}
