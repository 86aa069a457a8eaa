import { realpathSync } from 'node:fs'
import type { Receipt } from '../agents/receipt.ts'
import { messageOf } from '../errors.ts'
import type { Ledger } from '../ledger/ledger.ts'
import { fromWorkspace } from '../paths.ts'
import type { Reason } from '../phrases/reasons.ts'
import type { Exchange } from './exchange.ts'
import { changedBetween, type Snapshot, snapshotOf } from './snapshot.ts'
import type { Worker } from './workers.ts'

const LISTED = 200

type Facts = Partial<
  Pick<Receipt, 'testsChanged' | 'filesWritten' | 'unseen' | 'folder' | 'mergesInto' | 'workspaceChanged'>
>

interface Watch {
  roots: string[]
  before?: Snapshot
  /** Undefined where that cannot be known. */
  changed?: string[]
}

export interface Ending {
  /** Tells this ending from the agent's others. */
  key: string
  wasFenced: boolean
  /** The host went down under it, perhaps in a command. */
  wasCutOff: boolean
  /** Its conversation's workspace. */
  project: string | undefined
}

/**
 * Puts into a receipt what the disk shows, in place of what the tool calls suggest. An ending cannot wait for the disk,
 * so that is read after each call that may write.
 */
export class FileReceipts {
  readonly #ledger: Ledger
  readonly #exchange: Exchange
  readonly #watched = new Map<string, Watch>()
  /** By agent, why the last reading of its copy may be out of date. */
  readonly #doubts = new Map<string, Reason>()

  constructor(ledger: Ledger, exchange: Exchange) {
    this.#ledger = ledger
    this.#exchange = exchange
  }

  /** Notes the directories before the first command of an agent whose shell could change them. */
  async watch(id: string, directories: string[]): Promise<void> {
    if (this.#watched.has(id)) return
    const watch: Watch = { roots: [...new Set(directories.map((each) => realpathSync.native(each)))] }
    // If they cannot be read, the receipt must say that their changes are unknown.
    this.#watched.set(id, watch)
    watch.before = await snapshotOf(watch.roots, this.#exchange.workers.home)
  }

  /** Runs a call that may write, and then reads what it has changed. */
  async around<Result>(id: string, call: () => Promise<Result>): Promise<Result> {
    this.#doubts.set(id, { code: 'last-call-unseen' })
    try {
      return await call()
    } finally {
      await this.#read(id).then(
        () => this.#doubts.delete(id),
        (error: unknown) =>
          this.#doubts.set(id, { code: 'disk-unchecked', params: { cause: messageOf(error) } }),
      )
    }
  }

  forget(id: string): void {
    this.#watched.delete(id)
  }

  /** The facts are taken once for each ending and stored, so that a merge does not rewrite them. */
  amend(receipt: Receipt, id: string, ending: Ending): void {
    const { key, wasFenced, wasCutOff, project } = ending
    const worker = wasFenced ? this.#exchange.workers.get(id) : undefined
    const sql = 'SELECT facts FROM file_receipts WHERE agent = ? AND ending = ?'
    const stored = this.#ledger.get<{ facts: string }>(sql, id, key)
    const doubt = this.#doubts.get(id) ?? (wasCutOff ? ({ code: 'last-call-unseen' } as const) : undefined)
    const facts = stored
      ? (JSON.parse(stored.facts) as Facts)
      : { ...this.#inWorkspace(id, project), ...(worker && this.#inFolder(worker, project, doubt)) }
    Object.assign(receipt, facts, worker && { folder: worker.folder, mergeCheck: worker.work.mergeCheck })
    if (stored || Object.keys(facts).length === 0 || (worker && this.#doubts.has(id))) return
    this.#ledger.record(() =>
      this.#ledger.run('REPLACE INTO file_receipts VALUES (?, ?, ?)', id, key, JSON.stringify(facts)),
    )
  }

  async #read(id: string): Promise<void> {
    const { workers } = this.#exchange
    const watch = this.#watched.get(id)
    if (watch?.before) {
      watch.changed = undefined
      const after = await snapshotOf(watch.roots, workers.home)
      watch.changed = after && (await changedBetween(watch.before, after))
    }
    const worker = workers.get(id)
    if (worker) await this.#exchange.work.refreshAfterWrite(worker)
  }

  #inFolder(worker: Worker, project: string | undefined, doubt: Reason | undefined): Facts {
    const { files, count, leftOut, tests } = worker.work
    const names = this.#exchange.work.unmergedBelow(worker.id)
    const unseen: Reason[] = doubt ? [doubt] : []
    if (count > files.length) unseen.push({ code: 'more-files', params: { count: count - files.length } })
    if (leftOut > 0) unseen.push({ code: 'left-out-of-merge', params: { count: leftOut } })
    if (names.length > 0) unseen.push({ code: 'unmerged-below', params: { names } })
    return {
      folder: worker.folder,
      mergesInto: fromWorkspace(project, worker.workspace) || undefined,
      testsChanged: tests?.length ? tests : undefined,
      filesWritten: files,
      unseen,
    }
  }

  #inWorkspace(id: string, project: string | undefined): Facts {
    const watch = this.#watched.get(id)
    if (!watch) return {}
    const { changed } = watch
    if (!changed || this.#doubts.has(id)) return { workspaceChanged: 'unknown' }
    const files = changed.slice(0, LISTED).map((path) => fromWorkspace(project, path))
    return { workspaceChanged: { count: changed.length, files } }
  }
}
