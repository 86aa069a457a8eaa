import type { MergeVerdict } from '../../agents/checks/result.ts'
import { isMusterError, MusterError } from '../../errors.ts'
import { isUnder } from '../files/paths.ts'
import type { FileStep } from '../files/states.ts'
import { settleReceived } from '../handover/passing.ts'
import type { Parts } from '../parts.ts'
import { assertDirectory, hasLostFolder, shown, type Worker } from '../workers.ts'
import { type Change, changesOf, editsOf, summaryOf } from './changes.ts'
import type { Merge } from './journal.ts'
import { type MergeRequest, Merges, type Prepared, type UndoRequest } from './merges.ts'

export type LandingRequest = Omit<MergeRequest, 'root' | 'earlier'>

/** Brings workers' work into the files of the agent `into`, or takes it out again, and keeps their statuses true. */
export class Landing {
  readonly #parts: Parts
  readonly #into: string
  readonly #merges: Merges

  constructor(parts: Parts, into: string) {
    this.#parts = parts
    this.#into = into
    this.#merges = new Merges(parts)
  }

  /** Works out the merges of these workers, each on top of those before it. */
  async prepare(workers: readonly [Worker, ...Worker[]], request: LandingRequest): Promise<Prepared[]> {
    const all: Prepared[] = []
    for (const worker of workers) {
      const earlier = all.map(({ plan }) => plan)
      const prepared = await this.#prepare(worker, { ...request, earlier }).catch(async (error: unknown) => {
        if (isMusterError(error) && error.phrase.code === 'conflict')
          await this.#noting([worker], () => this.#parts.work.mark(worker, 'in conflict'))
        throw error
      })
      if (prepared) all.push(prepared)
    }
    const [first] = workers
    const changed = all.flatMap(({ plan }) => plan.workerBases)
    const idle = [...(request.paths ?? []), ...request.resolve.keys()].filter(
      (named) => named !== first.prefix && !changed.some(({ path }) => isUnder(named, path)),
    )
    if (all.length > 0 && idle.length > 0)
      throw new MusterError('no-change/paths', { paths: idle.map((path) => shown(first, path)) })
    return all
  }

  async land(prepared: readonly Prepared[], check: MergeVerdict): Promise<void> {
    const merged = prepared.map(({ worker }) => worker)
    await this.#noting(merged, () => this.#merges.land(prepared, check))
    if (!prepared[0]) return
    const { worker, plan } = prepared[0]
    const receivers = this.#parts.workers
      .of(worker.parent)
      .filter(({ work }) => work.received && work.count > 0)
    // The merge has landed, whatever becomes of this.
    for (const each of receivers)
      await this.#noting([each], () => settleReceived(this.#parts, each, plan.root)).catch(() => {})
  }

  async undo(worker: Worker, merge: Merge, request: UndoRequest): Promise<Change[]> {
    return changesOf(worker, await this.#noting([worker], () => this.#merges.undo(worker, merge, request)))
  }

  async #prepare(worker: Worker, request: Omit<MergeRequest, 'root'>): Promise<Prepared | undefined> {
    assertDirectory(worker)
    const [undone] = hasLostFolder(worker) && !request.paths ? this.#parts.journal.undone(worker) : []
    if (undone) {
      const root = await this.#target(worker, async () => undone.plan.workerBases)
      return this.#merges.prepareAgain(worker, undone, { ...request, root })
    }
    if (worker.work.mark === 'discarded') throw new MusterError('discarded', { name: worker.label })
    const copy = await this.#parts.copies.openWork(worker)
    if (!copy) return undefined
    const root = await this.#target(worker, async () => (await editsOf(copy, request.paths)).steps)
    return this.#merges.prepare(copy, { ...request, root })
  }

  /** Where the merge goes. A worker that takes it is first given the files that it changes. */
  async #target(worker: Worker, steps: () => Promise<readonly FileStep[]>): Promise<string> {
    const { workers, copies } = this.#parts
    const taker = workers.get(this.#into)
    if (!taker) return worker.top
    await copies.supply(
      taker,
      (await steps()).filter(({ before }) => before).map(({ path }) => path),
    )
    return taker.root
  }

  /** Does a merge or an undo, and then notes anew the work of all whom it concerns. */
  async #noting<T>(merged: readonly Worker[], job: () => Promise<T>): Promise<T> {
    const { workers, work, journal, loans } = this.#parts
    const partners = () =>
      merged.flatMap(({ id }) => loans.of(id)).flatMap(({ lender, borrower }) => [lender, borrower])
    const concerned = [...merged.map(({ id }) => id), this.#into, ...partners()]
    try {
      return await job()
    } finally {
      for (const worker of merged.filter(hasLostFolder)) {
        const steps = journal.undone(worker).flatMap(({ plan }) => plan.workerBases)
        await work.note(worker, summaryOf(worker, { steps, leftOut: [] }))
      }
      const others = [...new Set([...concerned, ...partners()])].flatMap((id) => workers.get(id) ?? [])
      await Promise.allSettled(others.map((each) => work.refresh(each)))
      for (const { id } of merged) work.changed.emit(id)
    }
  }
}
