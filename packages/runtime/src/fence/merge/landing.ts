import { isMusterError, MusterError } from '../../errors.ts'
import type { FileStep } from '../files/states.ts'
import type { Parts } from '../parts.ts'
import { assertDirectory, hasLostFolder, type Worker } from '../workers.ts'
import { type Change, type Changes, changesOf, editsOf, summaryOf } from './changes.ts'
import { type MergeRequest, Merges } from './merges.ts'

/** Brings one worker's work into the files of the agent `into`, or takes it out again, and keeps the lists true. */
export class Landing {
  readonly #parts: Parts
  readonly #worker: Worker
  readonly #into: string
  readonly #merges: Merges

  constructor(parts: Parts, worker: Worker, into: string) {
    this.#parts = parts
    this.#worker = worker
    this.#into = into
    this.#merges = new Merges(parts)
  }

  async merge(request: Omit<MergeRequest, 'root'>): Promise<Changes> {
    const worker = this.#worker
    assertDirectory(worker)
    const [undone] = hasLostFolder(worker) && !request.paths ? this.#undone() : []
    if (undone) {
      const root = await this.#target(async () => undone.plan.workerBases)
      const steps = await this.#noting(this.#merges.redo(worker, undone, { ...request, root }))
      return summaryOf(worker, { steps, leftOut: [] })
    }
    if (worker.work.mark === 'discarded') throw new MusterError('discarded', { name: worker.label })
    const copy = await this.#parts.copies.openWork(worker)
    if (!copy) return { changes: [], leftOut: [] }
    const root = await this.#target(async () => (await editsOf(copy, request.paths)).steps)
    return summaryOf(worker, await this.#noting(this.#merges.merge(copy, { ...request, root })))
  }

  async undo(): Promise<Change[]> {
    return changesOf(this.#worker, await this.#noting(this.#merges.undo(this.#worker)))
  }

  #undone() {
    return this.#parts.journal.of(this.#worker).filter(({ isUndone }) => isUndone)
  }

  /** Where the merge goes. A worker that takes it is first given the files that it changes. */
  async #target(steps: () => Promise<readonly FileStep[]>): Promise<string> {
    const { workers, copies } = this.#parts
    const taker = workers.get(this.#into)
    if (!taker) return this.#worker.top
    await copies.supply(
      taker,
      (await steps()).filter(({ before }) => before).map(({ path }) => path),
    )
    return taker.root
  }

  /** Awaits a merge or an undo, and then notes anew the work of all whom it concerns. */
  async #noting<T>(job: Promise<T>): Promise<T> {
    const { workers, work, loans } = this.#parts
    const worker = this.#worker
    const partners = () => loans.of(worker.id).flatMap(({ lender, borrower }) => [lender, borrower])
    const concerned = [worker.id, this.#into, ...partners()]
    try {
      return await job
    } catch (error) {
      if (isMusterError(error) && error.phrase.code === 'conflict') await work.mark(worker, 'in conflict')
      throw error
    } finally {
      if (hasLostFolder(worker)) {
        const steps = this.#undone().flatMap(({ plan }) => plan.workerBases)
        await work.note(worker, summaryOf(worker, { steps, leftOut: [] }))
      }
      const others = [...new Set([...concerned, ...partners()])].flatMap((id) => workers.get(id) ?? [])
      await Promise.allSettled(others.map((each) => work.refresh(each)))
      work.changed.emit(worker.id)
    }
  }
}
