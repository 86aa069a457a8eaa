import type { Receipt } from '../../agents/receipt.ts'
import { listOf, quoted } from '../../text.ts'
import type { Checkout } from '../copy/checkout.ts'
import type { Exchange } from '../exchange.ts'
import { changesOf, forReceipt } from '../merge/changes.ts'
import { wordConflicts } from '../merge/merges.ts'
import type { Parts } from '../parts.ts'
import { shown, type Worker } from '../workers.ts'
import { bequeath, hasChangedSinceOffer, hasNews, offer, takeOffer } from './passing.ts'

const LISTED = 30

type Alone = <T>(worker: Worker, job: (worker: Worker) => Promise<T>) => Promise<T>

function word(worker: Worker, what: string, { steps, marked, conflicts }: Checkout): string[] {
  const files = changesOf(worker, steps).map(({ path, kind }) => `${quoted(path)} (${kind})`)
  const lines = [
    files.length > 0 && `Your copy now has ${what}: ${listOf(files, LISTED)}.`,
    marked.length > 0 &&
      `It meets your own changes in ${listOf(
        marked.map((path) => quoted(shown(worker, path))),
        LISTED,
      )}. Resolve the conflict markers there.`,
    conflicts.length > 0 &&
      `Left out of ${what}, since you changed them too: ${listOf(wordConflicts(worker, conflicts), LISTED)}.`,
  ]
  return lines.flatMap((line) => line || [])
}

/** Hands finished work from one worker to those that build on it. Workers go by their agents' ids. */
export class Handovers {
  readonly #parts: Parts
  readonly #alone: Alone
  readonly #checkOut: Exchange['checkOut']

  constructor(parts: Parts, alone: Alone, checkOut: Exchange['checkOut']) {
    this.#parts = parts
    this.#alone = alone
    this.#checkOut = checkOut
  }

  /** Notes the worker's changes as finished, and returns what its receipt says of them. */
  async offer(id: string): Promise<Partial<Receipt>> {
    const { workers, offers } = this.#parts
    const worker = workers.get(id)
    if (!worker) return {}
    await this.#alone(worker, (each) => offer(this.#parts, each))
    const { tests = [] } = workers.fresh(worker).work
    return {
      folder: worker.folder,
      filesWritten: changesOf(worker, offers.of(id) ?? []).map(forReceipt),
      testsChanged: tests.length > 0 ? tests : undefined,
      unseen: [],
    }
  }

  /** The paths of a receipt less those that the worker was only handed. */
  withoutReceived(id: string, paths: string[]): string[] {
    const { workers, loans, offers } = this.#parts
    const worker = workers.get(id)
    if (!worker) return paths
    const own = new Set(offers.of(id)?.map(({ path }) => path))
    const received = new Set(
      loans
        .borrowedBy(id)
        .flatMap(({ path }) => (own.has(path) ? [] : shown(worker, path)))
        .flatMap((path) => [path, forReceipt({ path, kind: 'deleted' })]),
    )
    return paths.filter((path) => !received.has(path))
  }

  /** Whether it has offered changes that it made itself. */
  hasOwnWork(id: string): boolean {
    return Boolean(this.#parts.offers.of(id)?.length)
  }

  async hasChangedSinceOffer(id: string): Promise<boolean> {
    const worker = this.#parts.workers.get(id)
    return worker !== undefined && hasChangedSinceOffer(this.#parts, worker)
  }

  /** Brings into a worker's copy what is new in the lenders' offers, and first the workspace's changes if it is to `catchUp`. Returns what to tell it. */
  async receive(id: string, lenders: string[], catchUp: boolean): Promise<string[]> {
    const { workers } = this.#parts
    const worker = workers.get(id)
    if (!worker) return []
    const told =
      catchUp && worker.copy
        ? word(worker, "the workspace's latest changes", await this.#checkOut(worker))
        : []
    for (const from of lenders) {
      const lender = hasNews(this.#parts, worker, from) && workers.get(from)
      if (!lender) continue
      const checkout = await this.#alone(worker, (each) => takeOffer(this.#parts, each, lender))
      told.push(...word(worker, `the work of ${lender.label}`, checkout))
    }
    return told
  }

  /** Within a transaction. The agent `from` must have ended. */
  bequeath(from: string, to: string, label: string): void {
    const worker = this.#parts.workers.get(from)
    if (worker) bequeath(this.#parts, worker, to, label)
  }

  folderOf(id: string): string | undefined {
    return this.#parts.workers.get(id)?.folder
  }
}
