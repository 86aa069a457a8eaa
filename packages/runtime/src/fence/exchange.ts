import { existsSync } from 'node:fs'
import { MusterError } from '../errors.ts'
import type { Ledger } from '../ledger/ledger.ts'
import type { Presence } from '../ledger/presence.ts'
import type { Choice, Diff, Review } from '../phrases/review.ts'
import { Bases } from './bases.ts'
import type { RunInTrial } from './check/merge-check.ts'
import { type Identity, identityOf, newVerdicts } from './check/verdicts.ts'
import { type Cleaning, cleanUp, removeAbandonedTrials } from './cleanup.ts'
import type { Checkout } from './copy/checkout.ts'
import { Copies, isReady } from './copy/copies.ts'
import { takeFromSibling } from './copy/siblings.ts'
import { spellings } from './files/disk.ts'
import { parsePath } from './files/paths.ts'
import { Handovers } from './handover/handovers.ts'
import { Offers } from './handover/offers.ts'
import { type Change, type Changes, editsOf, summaryOf } from './merge/changes.ts'
import { mergeChecked, type Merged, mergeUnchecked } from './merge/checked.ts'
import { diffOf } from './merge/diff.ts'
import { Journal } from './merge/journal.ts'
import { Landing } from './merge/landing.ts'
import { Loans } from './merge/loans.ts'
import type { Prepared } from './merge/merges.ts'
import { Reviews } from './merge/reviews.ts'
import type { Side } from './merge/text-merge.ts'
import { moveFolder } from './moving.ts'
import type { Parts } from './parts.ts'
import { Turns } from './turns.ts'
import { type CheckOf, WorkNotes } from './work-notes.ts'
import { assertDirectory, NO_WORK, type Worker, Workers } from './workers.ts'

export interface MergeOptions {
  paths?: readonly string[]
  resolve?: Record<string, Side>
  /** Who takes the work: by default its parent, else an agent further up. */
  into?: string
  /** Whether the one who takes it may write in all of the repository. */
  mayLeaveDirectory?: boolean
  /** Runs the project's check. Without it, that is skipped. */
  check?: RunInTrial
  /** A person's, in place of `paths` and `resolve`. It is for one worker, and goes to its parent. */
  choice?: Choice
  /** Ends it, unless it has begun to write. */
  signal?: AbortSignal
}

export interface UndoOptions extends Pick<MergeOptions, 'mayLeaveDirectory'> {
  /** The agent that asks for it, if it is not a person. */
  by?: string
  /** Of the undo that a person was shown. The conflicts shown keep their later edits. */
  stamp?: string
}

/** All that is done with workers' copies, one job at a time in a project. Paths come and go as the agents type them. */
export class Exchange {
  readonly workers: Workers
  readonly bases: Bases
  readonly work: WorkNotes
  readonly handovers: Handovers
  readonly verdicts = newVerdicts()
  readonly #parts: Parts
  readonly #reviews: Reviews
  readonly #turns = new Turns()
  /** A merge keeps other merges out while it is checked, but no other job. */
  readonly #mergeTurns = new Turns()

  /** `home` is Muster's own folder. */
  constructor(ledger: Ledger, presence: Presence, home: string, checkOf: CheckOf = () => undefined) {
    const workers = (this.workers = new Workers(ledger, home))
    const bases = (this.bases = new Bases(ledger))
    const copies = new Copies(ledger, workers, bases)
    const work = (this.work = new WorkNotes(ledger, workers, copies, checkOf))
    const journal = new Journal(ledger, presence, () => copies.versions())
    this.#parts = {
      ledger,
      presence,
      workers,
      bases,
      copies,
      work,
      journal,
      loans: new Loans(ledger, bases),
      offers: new Offers(ledger),
    }
    this.#reviews = new Reviews(this.#parts)
    this.handovers = new Handovers(
      this.#parts,
      (...job) => this.#alone(...job),
      (worker) => this.checkOut(worker),
    )
  }

  /** The worker, with its folder out of `_agents/` if it was there. */
  async moved(worker: Worker): Promise<Worker> {
    return worker.isUnmoved ? this.#alone(worker, async (each) => each) : worker
  }

  /** The worker, with a copy that it can write in. `paths` are recorded ones that it needs there. */
  async ready(worker: Worker, paths: readonly string[] = []): Promise<Worker> {
    if (isReady(worker) && paths.length === 0) return worker
    return this.#alone(worker, async (each) => {
      await (paths.length > 0 ? this.#parts.copies.supply(each, paths) : this.#parts.copies.ensure(each))
      return this.workers.fresh(each)
    })
  }

  takeOver(worker: Worker, folders: readonly string[]): Promise<string[]> {
    return this.#turns.take(worker.root, () => this.#parts.copies.takeOver(worker, folders))
  }

  /** Strikes the first of the worker's chores from its list. */
  async choreDone({ id }: Worker): Promise<void> {
    await this.#parts.ledger.write(() =>
      this.workers.update(id, 'copy', { chores: this.workers.get(id)?.copy?.chores.slice(1) }),
    )
  }

  async checkOut(
    given: Worker,
    typed: readonly string[] = ['.'],
  ): Promise<Checkout & { takenOver: string[] }> {
    const checkout = await this.#alone(given, async (each) => {
      const asked = this.#parse(each, typed)
      const worker = await this.#parts.copies.ensure(each)
      await this.#parts.copies.supplyParent(worker, asked)
      const outcome = await this.#parts.copies.checkOut(
        await this.#parts.copies.open(worker),
        await this.#parts.copies.source(worker),
        asked,
      )
      await this.work.refreshAfterCheckout(worker, outcome)
      return outcome
    })
    return { ...checkout, takenOver: await this.takeOver(given, this.#parse(given, typed)) }
  }

  checkOutFrom(given: Worker, sibling: Worker, typed?: readonly string[]): Promise<Checkout> {
    return this.#alone(given, async (worker) =>
      takeFromSibling(this.#parts, worker, await this.#move(sibling), typed && this.#parse(worker, typed)),
    )
  }

  /** For a model. */
  review(given: Worker, typed?: readonly string[]): Promise<Changes & { diff: string }> {
    return this.#alone(given, async (worker) => {
      assertDirectory(worker)
      const copy = await this.#parts.copies.openWork(worker)
      if (!copy) return { changes: [], leftOut: [], diff: '' }
      const edits = await editsOf(copy, typed && this.#parse(worker, typed))
      const summary = summaryOf(worker, edits)
      if (!typed) await this.work.note(worker, summary)
      return { ...summary, diff: await diffOf(copy, edits.steps) }
    })
  }

  /** For a person, who answers with its stamps. */
  show(given: Worker): Promise<Review> {
    return this.#alone(given, (worker) => this.#reviews.show(worker))
  }

  /** The diff of one path that `show` lists. */
  diff(given: Worker, path: string): Promise<Diff> {
    return this.#alone(given, (worker) => this.#reviews.diff(worker, path))
  }

  /** Changes with what is noted of the worker's work, and with each merge or undo that may meet it. */
  revisionOf({ top, work: { count, leftOut, mark } }: Worker): string {
    return [this.#parts.journal.revisionOf(top), count, leftOut, mark].join(' ')
  }

  /** Merges one worker, or several as one. What goes into the workspace is checked first. */
  async merge(given: Worker | readonly Worker[], options: MergeOptions = {}): Promise<Merged> {
    const [worker, ...others] = [given].flat()
    if (!worker) throw new MusterError('empty/workers')
    const stranger = others.find(({ workspace }) => workspace !== worker.workspace)
    if (stranger) throw new MusterError('other-project', { name: stranger.label })
    const {
      paths,
      resolve = {},
      into = worker.parent,
      mayLeaveDirectory = false,
      check,
      choice,
      signal,
    } = options
    const landing = new Landing(this.#parts, into)
    const plan = async (): Promise<Prepared[]> => {
      const moved: [Worker, ...Worker[]] = [await this.#move(worker)]
      for (const other of others) moved.push(await this.#move(other))
      const [first] = moved
      if (choice) return this.#reviews.prepare(first, choice, mayLeaveDirectory)
      const sides = Object.entries(resolve).map(
        ([path, side]) => [this.#parseOne(first, path), side] as const,
      )
      return landing.prepare(moved, {
        mayLeaveDirectory,
        paths: paths && this.#parse(first, paths),
        resolve: new Map(sides),
      })
    }
    const prepare = () => plan().finally(() => signal?.throwIfAborted())
    const first = await this.moved(worker)
    const alone = <T>(job: () => Promise<T>) => this.#alone(first, job)
    const merging = { parts: this.#parts, verdicts: this.verdicts, landing, worker: first, prepare, alone }
    if (this.workers.get(into)) return mergeUnchecked(merging, 'later')
    return this.#mergeTurns.take(
      first.top,
      () => (check ? mergeChecked(merging, check) : mergeUnchecked(merging, 'skipped')),
      signal,
    )
  }

  /** What the worker's files are now, if it has a copy. */
  async identify(worker: Worker, command: string): Promise<Identity | undefined> {
    const copy = await this.#parts.copies.openWork(this.workers.fresh(worker))
    return copy && identityOf(copy, command)
  }

  /** Takes back the worker's last merge, wherever that went. A second call takes back the one before. */
  undo(given: Worker, { by, stamp, mayLeaveDirectory = false }: UndoOptions = {}): Promise<Change[]> {
    return this.#alone(given, async (worker) => {
      const seen = stamp === undefined ? undefined : await this.#reviews.assertUndoAsShown(worker, stamp)
      const merge = this.#parts.journal.toUndo(worker)
      if (!merge) throw new MusterError('no-merge', { name: worker.name })
      const taker = this.workers.lineage(worker.parent).find(({ root }) => root === merge.plan.root)
      // A worker may write in its own copy and in those below it, but never in the workspace.
      const writers = taker ? this.workers.lineage(taker.id) : []
      if (by && this.workers.get(by) && !writers.some(({ id }) => id === by))
        throw new MusterError('no-merge/above', { name: worker.name })
      const request = { keptIn: seen?.conflicts ?? [], mayLeaveDirectory }
      return new Landing(this.#parts, taker?.id ?? worker.parent).undo(worker, merge, request)
    })
  }

  /** Drops the worker's unmerged work, and returns how many changes that was. Its copy stays until it is cleaned away. */
  discard(given: Worker, stamp?: string): Promise<number> {
    return this.#alone(given, async (each) => {
      if (stamp !== undefined) await this.#reviews.assertAsShown(each, stamp)
      const worker = await this.work.refresh(each).catch(() => each)
      const { count, mark, wroteSince } = worker.work
      if (count === 0 && mark === 'merged' && !wroteSince) return 0
      await this.#parts.ledger.write(() => {
        this.workers.update(worker.id, 'work', { ...NO_WORK, mark: 'discarded' })
        this.#parts.journal.forgetUndone(worker)
        this.#parts.offers.remove(worker.id)
        for (const loan of this.#parts.loans.of(worker.id)) this.#parts.loans.remove(loan)
      })
      this.work.changed.emit(worker.id)
      return count
    })
  }

  cleanUp(usedBefore: number, isAtWork: (id: string) => boolean): Promise<Cleaning> {
    return this.#turns.take(undefined, () => cleanUp(this.#parts, usedBefore, isAtWork))
  }

  /** Rolls back the merges that a crash cut short, removes their trials, and moves the folders that are still in `_agents/`. */
  async recover(): Promise<void> {
    const abandoned = await this.#parts.ledger.patiently(() => this.#parts.journal.abandoned())
    await Promise.all(abandoned.map((top) => this.#turns.take(top, () => this.#parts.journal.settle(top))))
    await removeAbandonedTrials(this.#parts)
    const unmoved = this.workers
      .all()
      .filter(({ isUnmoved, workspace }) => isUnmoved && existsSync(workspace))
    await Promise.all(unmoved.map((worker) => this.moved(worker)))
  }

  #parse(worker: Worker, typed: readonly string[]): string[] {
    if (typed.length === 0) throw new MusterError('empty/paths')
    return [...new Set(typed.map((path) => this.#parseOne(worker, path)))]
  }

  #parseOne(worker: Worker, typed: string): string {
    const roots = [...this.workers.lineage(worker.id).map(({ root }) => root), worker.top]
    const path = parsePath(typed, worker.workspace, roots)
    return this.bases.get(worker.id, path) ? path : spellings(worker.root)(path)
  }

  async #move(worker: Worker): Promise<Worker> {
    for (const each of this.workers.lineage(worker.id).filter(({ isUnmoved }) => isUnmoved)) {
      assertDirectory(each)
      await moveFolder(this.#parts, each)
      await this.work.refresh(each).catch(() => {})
    }
    return this.workers.fresh(worker)
  }

  #alone<T>(worker: Worker, job: (worker: Worker) => Promise<T>): Promise<T> {
    return this.#turns.take(worker.top, async () => {
      await this.#parts.journal.settle(worker.top)
      return job(await this.#move(worker))
    })
  }
}
