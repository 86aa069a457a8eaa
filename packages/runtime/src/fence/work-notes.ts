import { isDeepStrictEqual } from 'node:util'
import type { WorkStatus } from '../agents/work.ts'
import type { Ledger } from '../ledger/ledger.ts'
import { Topic } from '../topic.ts'
import { testsAmong } from './check/tests.ts'
import type { Checkout } from './copy/checkout.ts'
import type { Copies } from './copy/copies.ts'
import { probe } from './files/disk.ts'
import { readText } from './files/versions.ts'
import { type Changes, editsOf, forReceipt, summaryOf } from './merge/changes.ts'
import { hasOwnMarkers } from './merge/text-merge.ts'
import { hasLostFolder, type Patch, type Work, type Worker, type Workers } from './workers.ts'

const LISTED = 200

/** The command by which a worker is checked, if it is. */
export type CheckOf = (id: string) => string | undefined

export function statusOf({ work: { count, mark, marked = [] } }: Worker): WorkStatus | undefined {
  if (count > 0) return mark === 'in conflict' || marked.length > 0 ? 'in conflict' : 'unmerged'
  return mark === 'in conflict' ? undefined : mark
}

async function stillMarked({ root }: Worker, paths: readonly string[] = []): Promise<string[]> {
  const marked: string[] = []
  for (const { kind, path, location } of paths.map((each) => probe(root, each))) {
    const text = kind === 'file' && (await readText(location))
    if (text && hasOwnMarkers(text)) marked.push(path)
  }
  return marked
}

/** Keeps in the ledger what each worker has changed, for its receipt and the lists, which cannot wait for the disk. */
export class WorkNotes {
  readonly changed = new Topic<[id: string]>()
  readonly #ledger: Ledger
  readonly #workers: Workers
  readonly #copies: Copies
  readonly #checkOf: CheckOf

  constructor(ledger: Ledger, workers: Workers, copies: Copies, checkOf: CheckOf) {
    this.#checkOf = checkOf
    this.#ledger = ledger
    this.#workers = workers
    this.#copies = copies
  }

  /** Reads the worker's copy. What is known of one that is lost stays. */
  async refresh(given: Worker): Promise<Worker> {
    const worker = this.#workers.fresh(given)
    const copy = !hasLostFolder(worker) && (await this.#copies.openWork(worker))
    if (!copy) return worker
    const edits = await editsOf(copy)
    await this.note(worker, summaryOf(worker, edits))
    // A person may rewrite the project's history before the merge.
    await copy.versions.keepFetched(
      edits.steps.slice(0, LISTED).flatMap(({ before, after }) => (after ? [before] : [])),
    )
    return this.#workers.fresh(worker)
  }

  /** After a call of the worker's own that may have written. */
  async refreshAfterWrite(worker: Worker): Promise<void> {
    if (worker.work.mark === 'merged' && !worker.work.wroteSince)
      await this.#store(worker, { wroteSince: true })
    await this.refresh(worker)
  }

  async note(worker: Worker, { changes, leftOut }: Changes): Promise<void> {
    const { work } = this.#workers.fresh(worker)
    const marked = await stillMarked(worker, work.marked)
    const found = {
      files: changes.slice(0, LISTED).map(forReceipt),
      count: changes.length,
      leftOut: leftOut.length,
      marked,
      tests: testsAmong(changes, this.#checkOf(worker.id)),
    }
    if (!isDeepStrictEqual({ ...work, ...found }, work)) await this.#store(worker, found)
  }

  /** After a checkout. What it could merge is in conflict only for as long as it has markers. */
  async refreshAfterCheckout(worker: Worker, { marked, conflicts }: Checkout): Promise<void> {
    const { work } = this.#workers.fresh(worker)
    const mark = work.mark === 'in conflict' && conflicts.length === 0 ? null : work.mark
    await this.#store(worker, { mark, marked: [...new Set([...(work.marked ?? []), ...marked])] })
    await this.refresh(worker)
  }

  mark(worker: Worker, mark: Work['mark'] | null): Promise<void> {
    return this.#store(worker, { mark })
  }

  /** The workers below this one whose work is in no one else's files. */
  unmergedBelow(id: string): string[] {
    return this.#workers
      .below(id)
      .filter(({ work }) => work.count > 0)
      .map(({ name }) => name)
  }

  async #store({ id }: Worker, patch: Patch<Work>): Promise<void> {
    await this.#ledger.write(() => this.#workers.update(id, 'work', patch))
    this.changed.emit(id)
  }
}
