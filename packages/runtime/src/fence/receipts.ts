import { realpathSync } from 'node:fs'
import type { Receipt } from '../agents/receipt.ts'
import type { Ledger } from '../ledger/ledger.ts'
import { fromWorkspace } from '../paths.ts'
import type { Reason } from '../phrases/reasons.ts'
import type { Exchange } from './exchange.ts'
import { folderOf } from './paths.ts'
import { changedBetween, type Snapshot, snapshotOf } from './snapshot.ts'

const LISTED = 200

type Facts = Partial<Pick<Receipt, 'filesWritten' | 'unseen' | 'folder' | 'mergesInto' | 'workspaceChanged'>>

/** Puts into a receipt what the disk shows, in place of what the tool calls suggest. */
export class FileReceipts {
  readonly #ledger: Ledger
  readonly #exchange: Exchange
  readonly #watched = new Map<string, { roots: string[]; before: Snapshot | undefined }>()

  constructor(ledger: Ledger, exchange: Exchange) {
    this.#ledger = ledger
    this.#exchange = exchange
  }

  /** Notes the directories before the first command of an agent whose shell could change them. */
  watch(id: string, directories: string[]): void {
    if (this.#watched.has(id)) return
    const roots = [...new Set(directories.map((each) => realpathSync.native(each)))]
    // If they cannot be read, the receipt must say that their changes are unknown.
    this.#watched.set(id, { roots, before: undefined })
    this.#watched.set(id, { roots, before: snapshotOf(roots) })
  }

  forget(id: string): void {
    this.#watched.delete(id)
  }

  /** The facts are taken once for each `ending` and stored, so that a merge does not rewrite them. */
  amend(receipt: Receipt, id: string, ending: string, fenced: boolean, project: string | undefined): void {
    const stored = this.#ledger.get<{ facts: string }>(
      'SELECT facts FROM file_receipts WHERE agent = ? AND ending = ?',
      id,
      ending,
    )
    const facts = stored
      ? (JSON.parse(stored.facts) as Facts)
      : { ...this.#inWorkspace(id, project), ...(fenced && this.#inFolder(id, project)) }
    Object.assign(receipt, facts)
    if (stored || Object.keys(facts).length === 0) return
    this.#ledger.record(() =>
      this.#ledger.run('REPLACE INTO file_receipts VALUES (?, ?, ?)', id, ending, JSON.stringify(facts)),
    )
  }

  #inFolder(id: string, project: string | undefined): Facts {
    const worker = this.#exchange.workers.get(id)
    if (!worker) return {}
    const { changes, leftOut } = this.#exchange.changes(worker)
    const unseen: Reason[] = []
    if (changes.length > LISTED)
      unseen.push({ code: 'more-files', params: { count: changes.length - LISTED } })
    if (leftOut.length > 0) unseen.push({ code: 'left-out-of-merge', params: { count: leftOut.length } })
    return {
      folder: fromWorkspace(project, folderOf(worker)),
      mergesInto: fromWorkspace(project, worker.workspace) || undefined,
      filesWritten: changes
        .slice(0, LISTED)
        .map(({ path, kind }) => (kind === 'deleted' ? `${path} (deleted)` : path)),
      unseen,
    }
  }

  #inWorkspace(id: string, project: string | undefined): Facts {
    const watched = this.#watched.get(id)
    if (!watched) return {}
    const after = watched.before && snapshotOf(watched.roots)
    if (!watched.before || !after) return { workspaceChanged: 'unknown' }
    const changed = changedBetween(watched.before, after)
    return {
      workspaceChanged: {
        count: changed.length,
        files: changed.slice(0, LISTED).map((path) => fromWorkspace(project, path)),
      },
    }
  }
}
