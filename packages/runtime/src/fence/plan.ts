import pMap from 'p-map'
import { MusterError } from '../errors.ts'
import type { Change } from './changes.ts'
import type { WorkingCopy } from './copy.ts'
import { type Entry, FILES_AT_ONCE, probe } from './disk.ts'
import { type Reconciled, reconcile } from './reconcile.ts'
import { same, type State, type Versions } from './versions.ts'
import { View } from './view.ts'

/** One path going from one state to another: a file on disk, or a recorded base. */
export interface FileStep {
  path: string
  before: State
  after: State
}

/** Everything that one merge does. Each version that it names is kept. */
export interface MergePlan {
  /** The parent's write root. */
  root: string
  files: FileStep[]
  workerBases: FileStep[]
  /** A parent that is a worker itself gains a base for each file that it had not checked out. */
  parentBases: FileStep[]
}

function obstacle(view: View, entry: Entry, leaving: ReadonlySet<string>): string | undefined {
  if (entry.kind === 'file' || entry.kind === 'missing') return undefined
  if (entry.kind === 'blocked') {
    const { kind, path } = entry.by
    return kind === 'file' && leaving.has(path) ? undefined : `"${path}" is a ${kind} on your side`
  }
  for (const { path } of view.walk(entry)) {
    if (!leaving.has(path)) return `it is a ${entry.kind} on your side`
  }
  return undefined
}

/** Works out the `wanted` changes to what `view` shows, and writes nothing. Any conflict refuses them all. */
async function stepsFor(
  wanted: FileStep[],
  view: View,
  versions: Versions,
  advice: string,
): Promise<FileStep[]> {
  const leaving = new Set(wanted.filter(({ after }) => !after).map(({ path }) => path))
  const results = await pMap(
    wanted,
    async ({ path, before: base, after: theirs }) => {
      const entry = view.locate(path)
      const [conflict, ours] = [obstacle(view, entry, leaving), await versions.keep(entry)]
      const outcome: Reconciled = conflict ? { conflict } : await reconcile({ base, ours, theirs }, versions)
      return 'conflict' in outcome
        ? `${path} (${outcome.conflict})`
        : { path, before: ours, after: outcome.state }
    },
    FILES_AT_ONCE,
  )
  const conflicts = results.filter((result) => typeof result === 'string')
  if (conflicts.length > 0) {
    throw new MusterError('conflict', { conflicts, advice })
  }
  return results
    .filter((result) => typeof result !== 'string')
    .filter(({ before, after }) => !same(before, after))
}

export async function planMerge(copy: WorkingCopy, changes: readonly Change[]): Promise<MergePlan> {
  const { source, versions } = copy
  const { root, bases } = source.top
  const workerBases = await pMap(
    changes,
    async ({ path }) => ({ path, before: copy.base(path), after: await versions.keep(copy.own(path)) }),
    FILES_AT_ONCE,
  )
  const advice =
    'Merge the other files by naming them in paths. For these, edit your own by hand, or have the worker move its copy aside, check the file out again and redo the change.'
  const steps = await stepsFor(workerBases, source, versions, advice)
  const fromBelow = ({ path, before }: FileStep) =>
    Boolean(bases && before) && probe(root, path).kind !== 'file'
  return {
    root,
    files: steps.map((step) => (fromBelow(step) ? { ...step, before: null } : step)),
    workerBases,
    parentBases: steps.filter(fromBelow).map(({ path, before }) => ({ path, before: null, after: before })),
  }
}

/** A plan's steps as the parent sees them: a file that it had not checked out was there all the same. */
export function seenSteps({ files, parentBases }: MergePlan): FileStep[] {
  const fromBelow = new Map(parentBases.map(({ path, after }) => [path, after]))
  return files.map((step) => ({ ...step, before: step.before ?? fromBelow.get(step.path) ?? null }))
}

export const reversed = (steps: readonly FileStep[]): FileStep[] =>
  steps.map(({ path, before, after }) => ({ path, before: after, after: before }))

/** Takes a merge back. Edits made since then stay, where they do not touch the merged lines. */
export async function planUndo(merge: MergePlan, versions: Versions): Promise<MergePlan> {
  const { root } = merge
  const wanted = reversed(seenSteps(merge))
  const advice = 'These files have changed since the merge. Move them aside or take those edits back first.'
  return {
    root,
    files: await stepsFor(wanted, new View({ root }), versions, advice),
    workerBases: reversed(merge.workerBases),
    // What the parent gained stays checked out, since its own parent may have merged it by now.
    parentBases: [],
  }
}
