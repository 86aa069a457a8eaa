import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import pMap from 'p-map'
import type { MergeVerdict } from '../../agents/checks/result.ts'
import { MusterError } from '../../errors.ts'
import { clip, quoted } from '../../text.ts'
import type { WorkingCopy } from '../copy/working-copy.ts'
import { FILES_AT_ONCE, probe } from '../files/disk.ts'
import { ProjectFiles } from '../files/listing.ts'
import { isUnder } from '../files/paths.ts'
import { type FileStep, kindOf, reversed, type State } from '../files/states.ts'
import type { Parts } from '../parts.ts'
import { shown, type Worker } from '../workers.ts'
import { editsOf } from './changes.ts'
import type { Merge, MergePlan } from './journal.ts'
import type { Settlement } from './loans.ts'
import { type Conflict, planSteps } from './plan.ts'
import { reconcile } from './reconcile.ts'
import { assertDeletionsMeant, assertNoMarkers } from './safeguards.ts'
import type { Side } from './text-merge.ts'

const [CLASHES_SHOWN, SIDE_CHARS] = [8, 600]

export interface MergeRequest {
  /** Where it goes: the project, or the copy of a worker above. */
  root: string
  /** Only these. Undefined is everything. */
  paths: readonly string[] | undefined
  /** Exactly these steps. Unlike `paths`, a folder brings nothing along, and a deletion is not thereby meant. */
  chosen?: { paths: ReadonlySet<string>; mayDelete: boolean }
  resolve: ReadonlyMap<string, Side>
  /** Whether it may go beyond the worker's directory, into the rest of the repository. */
  mayLeaveDirectory: boolean
  /** The merges that land together with it, and before it. */
  earlier: readonly MergePlan[]
}

export interface UndoRequest extends Pick<MergeRequest, 'mayLeaveDirectory'> {
  /** The files in which later edits win where they touch the merged lines. */
  keptIn: readonly string[]
}

/** A merge that has been worked out. */
export interface Prepared {
  worker: Worker
  plan: MergePlan
  leftOut: string[]
  redoes?: Merge
}

export const wordConflicts = (worker: Worker, conflicts: readonly Conflict[]): string[] =>
  conflicts.map(({ path, why }) => `${shown(worker, path)} (${why})`)

function bothSides(worker: Worker, conflicts: readonly Conflict[]): string {
  const side = (text: string): string => (text === '' ? '' : `${clip(text.replace(/\n$/, ''), SIDE_CHARS)}\n`)
  return conflicts
    .flatMap(({ path, clashes = [] }) => clashes.map((clash) => ({ path, ...clash })))
    .slice(0, CLASHES_SHOWN)
    .map(
      ({ path, line, ours, theirs }) =>
        `${shown(worker, path)}:${line}\n<<<<<<< ours\n${side(ours)}=======\n${side(theirs)}>>>>>>> theirs, ${quoted(worker.label)}\n`,
    )
    .join('')
}

/** The steps with each new version stored, so that they no longer depend on the copy. */
export const kept = ({ worker, versions }: WorkingCopy, steps: readonly FileStep[]): Promise<FileStep[]> =>
  pMap(
    steps,
    async (step) => ({ ...step, after: step.after && (await versions.keep(probe(worker.root, step.path))) }),
    FILES_AT_ONCE,
  )

/** Git gives a file that it restores its usual mode, which must not open a private file to others. */
function noWider(step: FileStep): FileStep {
  const { before, after } = step
  if (!before || !after || kindOf(before) !== 'file' || kindOf(after) !== 'file') return step
  const mayRun = (before.mode & 0o044) >> 2
  return { ...step, after: { ...after, mode: after.mode & (0o700 | before.mode | mayRun) } }
}

/** Merges and their undoing. Its caller sees to it that a project has one at a time. */
export class Merges {
  readonly #parts: Parts

  constructor(parts: Parts) {
    this.#parts = parts
  }

  /** Works out a worker's merge, and changes nothing. */
  async prepare(copy: WorkingCopy, request: MergeRequest): Promise<Prepared> {
    const { worker } = copy
    const { root, paths, chosen, resolve } = request
    const edits = await editsOf(copy, paths)
    if (chosen) edits.steps = edits.steps.filter(({ path }) => chosen.paths.has(path))
    if (edits.steps.length > 0) {
      const target = await ProjectFiles.open(root, worker.top, this.#parts.workers.home)
      if (!chosen?.mayDelete)
        await assertDeletionsMeant(copy, edits, [...(paths ?? []), ...resolve.keys()], target)
      await assertNoMarkers(copy, edits.steps, (path) => resolve.get(path) === 'theirs')
    }
    return {
      worker,
      plan: await this.#plan(worker, await kept(copy, edits.steps), request),
      leftOut: edits.leftOut,
    }
  }

  /** For a worker whose folder has gone: works out again the merge that was undone last. */
  async prepareAgain(worker: Worker, redoes: Merge, request: MergeRequest): Promise<Prepared> {
    return { worker, plan: await this.#plan(worker, redoes.plan.workerBases, request), leftOut: [], redoes }
  }

  /** Carries out the merges, all or none. */
  async land(prepared: readonly Prepared[], verdict: MergeVerdict): Promise<void> {
    const { workers, bases, journal, loans } = this.#parts
    const merges = prepared.filter(({ plan }) => plan.workerBases.length > 0)
    if (!merges[0]) return
    // A merge that writes nothing is not checked, which says nothing about what an earlier one wrote.
    const mergeCheck = merges.some(({ plan }) => plan.files.length > 0) ? verdict : undefined
    await journal.run(merges[0].worker.top, merges, () => {
      // First, since a worker's own merge knows its bases better than a sibling's does.
      for (const { loan, worker: other, base } of merges.flatMap(({ plan }) => plan.settlements ?? [])) {
        bases.set(other, base.path, base.after)
        loans.remove(loan)
        workers.update(other, 'work', { mark: 'merged', mergeCheck })
      }
      for (const { worker, plan, redoes } of merges) {
        for (const { path, after } of plan.workerBases) bases.set(worker.id, path, after)
        workers.update(worker.id, 'work', { mark: 'merged', mergeCheck, wroteSince: null })
        journal.forgetUndone(worker, redoes)
      }
    })
  }

  /** Takes back a merge. Edits made since then stay, where they do not touch the merged lines. */
  async undo(worker: Worker, merge: Merge, { keptIn, mayLeaveDirectory }: UndoRequest): Promise<FileStep[]> {
    const { workers, bases, copies, journal, loans } = this.#parts
    const { root, files, workerBases, settlements = [] } = merge.plan
    if (!existsSync(root)) throw new MusterError('directory-gone', { path: root })
    const { steps, conflicts } = await planSteps(reversed(files), root, copies.versions(worker), (path) => ({
      prefer: keptIn.includes(shown(worker, path)) ? 'ours' : undefined,
    }))
    if (conflicts.length > 0)
      throw new MusterError('conflict/undo', { conflicts: wordConflicts(worker, conflicts) })
    const outside = !mayLeaveDirectory && steps.find(({ path }) => !isUnder(worker.prefix, path))
    if (outside) throw new MusterError('outside-workspace', { path: join(worker.top, outside.path) })
    const open = settlements.filter((each) => workers.get(each.worker))
    const rebased = [
      ...(await this.#takenBack(worker, worker.id, workerBases)),
      ...(await Promise.all(open.map((each) => this.#takenBack(worker, each.worker, [each.base])))).flat(),
    ]
    const commit = (): void => {
      for (const each of rebased) bases.set(...each)
      for (const { loan } of open) loans.add(loan)
      workers.update(worker.id, 'work', { mark: null, mergeCheck: null })
    }
    await journal.run(worker.top, [{ worker, plan: { root, files: steps, workerBases: [] } }], commit, merge)
    return steps
  }

  /** The bases of the worker `id` without these steps. A checkout may have brought them further since. */
  #takenBack(
    merged: Worker,
    id: string,
    steps: readonly FileStep[],
  ): Promise<[id: string, path: string, base: State][]> {
    const { bases, copies } = this.#parts
    const versions = copies.versions(merged)
    const takeBack = async (step: FileStep): Promise<[string, string, State]> => {
      const outcome = await reconcile(step, bases.get(id, step.path), versions).catch(() => undefined)
      return [id, step.path, outcome && 'state' in outcome ? outcome.state : step.after]
    }
    return pMap(reversed(steps), takeBack, FILES_AT_ONCE)
  }

  async #plan(
    worker: Worker,
    changes: FileStep[],
    { root, resolve, mayLeaveDirectory, earlier }: MergeRequest,
  ): Promise<MergePlan> {
    const { copies, loans } = this.#parts
    // What it shares with an earlier worker has landed by then, perhaps in a later form.
    const settled = earlier.flatMap(({ settlements = [] }) => settlements)
    const moved = new Map(
      settled.flatMap(({ worker: id, base }) => (id === worker.id ? [[base.path, base.after] as const] : [])),
    )
    const wanted = changes.map((step) =>
      moved.has(step.path) ? { ...step, before: moved.get(step.path) ?? null } : step,
    )
    const outside = wanted.filter(({ path }) => !isUnder(worker.prefix, path))
    if (!mayLeaveDirectory && outside.length > 0)
      throw new MusterError('outside-workspace/paths', {
        paths: outside.map(({ path }) => shown(worker, path)),
      })
    const versions = copies.versions(worker)
    const sideOf = (path: string): Side | undefined =>
      resolve.get(path) ?? [...resolve].findLast(([named]) => isUnder(named, path))?.[1]
    const { steps, conflicts } = await planSteps(
      wanted.map(noWider),
      root,
      versions,
      (path) => ({
        prefer: sideOf(path),
      }),
      earlier.flatMap(({ files }) => files),
    )
    if (conflicts.length > 0)
      throw new MusterError('conflict', {
        conflicts: wordConflicts(worker, conflicts),
        sides: bothSides(worker, conflicts),
      })
    const settlements = await loans.settledBy(
      worker.id,
      wanted.filter(({ path }) => sideOf(path) !== 'ours'),
      versions,
    )
    const isOpen = ({ loan }: Settlement): boolean =>
      !settled.some((each) => isDeepStrictEqual(each.loan, loan))
    return { root, files: steps, workerBases: wanted, settlements: settlements.filter(isOpen) }
  }
}
