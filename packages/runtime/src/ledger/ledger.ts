import type { DatabaseSync, SQLInputValue, StatementSync } from 'node:sqlite'
import { setTimeout as sleep } from 'node:timers/promises'
import { detach, warn } from '../console.ts'
import { messageOf, MusterError } from '../errors.ts'
import { explain, isLedgerFailure } from './failures.ts'
import { openDatabase } from './open.ts'
import { MIGRATIONS } from './schema/index.ts'
import { breakSeal, renewSeal } from './seal.ts'

const LOCK_PATIENCE_MS = 5000
const RETRY_MS = 15
const BACKLOG_RETRY_MS = 100

/**
 * The SQLite file that every host on a home shares. It opens on first use, and again after a failure.
 * `node:sqlite` is synchronous, so a lock is waited for by retrying, never by blocking the host.
 */
export class Ledger {
  readonly path: string
  readonly #migrations: readonly string[]
  readonly #statements = new Map<string, StatementSync>()
  readonly #backlog: (() => void)[] = []
  #db: DatabaseSync | undefined
  #synchronous: string | undefined
  #committed: (() => unknown)[] | undefined
  #retry: NodeJS.Timeout | undefined
  #closed = false

  constructor(path: string, migrations = MIGRATIONS) {
    this.path = path
    this.#migrations = migrations
  }

  all<Row>(sql: string, ...params: SQLInputValue[]): Row[] {
    return this.#explained(() => this.#statement(sql).all(...params) as Row[])
  }

  get<Row>(sql: string, ...params: SQLInputValue[]): Row | undefined {
    return this.#explained(() => this.#statement(sql).get(...params) as Row | undefined)
  }

  /** Runs a statement inside `write` or `record`, and returns how many rows it changed. */
  run(sql: string, ...params: SQLInputValue[]): number {
    if (!this.#committed) throw new Error('The ledger changes only inside write() or record()')
    return Number(this.#statement(sql).run(...params).changes)
  }

  /** Holds `effect` back until the open transaction has committed. */
  afterCommit(effect: () => unknown): void {
    if (!this.#committed) throw new Error('No transaction is open')
    this.#committed.push(effect)
  }

  /** For a request that can be refused: on disk when it resolves, and without effect when it rejects. */
  write<T>(change: () => T, patienceMs = LOCK_PATIENCE_MS): Promise<T> {
    return this.patiently(() => {
      this.#drain()
      return this.#transact(change, 'FULL')
    }, patienceMs)
  }

  /** As `write`, for a caller that cannot wait: it throws at once if the ledger is locked. It is not synced to disk. */
  writeNow<T>(change: () => T): T {
    this.#drain()
    return this.#transact(change, 'NORMAL')
  }

  /** Runs a part of the open transaction that may fail by itself. It is then undone and reported, and the rest stands. */
  attempt(what: string, change: () => void): void {
    const effects = this.#committed?.length
    this.run('SAVEPOINT attempt')
    try {
      change()
    } catch (error) {
      if (isLedgerFailure(explain(this.path, error))) throw error
      this.run('ROLLBACK TO attempt')
      this.#committed?.splice(effects ?? 0)
      warn(`${what} failed: ${messageOf(error)}`)
    }
    this.run('RELEASE attempt')
  }

  /** Repeats `attempt` while the ledger is locked. Opening it can meet a lock even to read. */
  patiently<T>(attempt: () => T, patienceMs = LOCK_PATIENCE_MS): Promise<T> {
    return this.#retrying(patienceMs, ['ledger-locked'], attempt)
  }

  /** For a fact that has already happened: stored now if possible, else in order as soon as it is. */
  record(change: () => void): void {
    if (this.#closed) return
    if (this.#committed) return change()
    this.#backlog.push(change)
    if (!this.#retry) this.#drainOrRetry()
  }

  /** Runs `effect` as soon as everything recorded so far is stored. */
  afterBacklog(effect: () => unknown): void {
    if (this.#backlog.length === 0 && !this.#committed && !this.#closed) effect()
    else this.record(() => this.afterCommit(effect))
  }

  /** Resolves when everything recorded is stored; rejects with the cause if that takes too long. */
  caughtUp(patienceMs: number, signal?: AbortSignal): Promise<void> {
    return this.#retrying(patienceMs, ['ledger-locked', 'ledger-unwritable'], () => {
      signal?.throwIfAborted()
      this.#drain()
    })
  }

  /** Changes whenever another process commits. */
  get foreignVersion(): number {
    return this.get<{ data_version: number }>('PRAGMA data_version')?.data_version ?? 0
  }

  close(): void {
    clearTimeout(this.#retry)
    detach('the last write to the ledger', () => this.#drain())
    this.#closed = true
    if (this.#db) {
      this.#disconnect()
      renewSeal(this.path)
    }
  }

  #disconnect(): void {
    this.#statements.clear()
    this.#db?.close()
    this.#db = this.#synchronous = undefined
  }

  async #retrying<T>(patienceMs: number, codes: string[], attempt: () => T): Promise<T> {
    const deadline = Date.now() + patienceMs
    for (;;) {
      try {
        return attempt()
      } catch (error) {
        if (!isLedgerFailure(error) || !codes.includes(error.code) || Date.now() > deadline) throw error
      }
      await sleep(RETRY_MS * (1 + Math.random()))
    }
  }

  #drainOrRetry(): void {
    this.#retry = undefined
    try {
      this.#drain()
    } catch {
      this.#retry = setTimeout(() => this.#drainOrRetry(), BACKLOG_RETRY_MS).unref()
    }
  }

  #drain(): void {
    for (let change = this.#backlog.shift(); change; change = this.#backlog.shift()) {
      try {
        this.#transact(change, 'NORMAL')
      } catch (error) {
        if (isLedgerFailure(error)) {
          this.#backlog.unshift(change)
          throw error
        }
        warn(`a change to the ledger was refused: ${messageOf(error)}`)
      }
    }
  }

  #transact<T>(change: () => T, synchronous: 'FULL' | 'NORMAL'): T {
    const effects: (() => unknown)[] = []
    const result = this.#explained(() => {
      const db = this.#open()
      if (this.#synchronous !== synchronous) db.exec(`PRAGMA synchronous = ${synchronous}`)
      this.#synchronous = synchronous
      this.#statement('BEGIN IMMEDIATE').run()
      this.#committed = effects
      try {
        const value = change()
        this.#statement('COMMIT').run()
        return value
      } finally {
        this.#committed = undefined
        if (db.isTransaction) db.exec('ROLLBACK')
      }
    })
    for (const effect of effects) detach('the work after a commit', effect)
    return result
  }

  #statement(sql: string): StatementSync {
    const statement = this.#statements.get(sql) ?? this.#open().prepare(sql)
    this.#statements.set(sql, statement)
    return statement
  }

  #open(): DatabaseSync {
    if (this.#closed) throw new MusterError('ledger-closed')
    return (this.#db ??= openDatabase(this.path, this.#migrations))
  }

  #explained<T>(work: () => T): T {
    try {
      return work()
    } catch (error) {
      const explained = explain(this.path, error)
      // The next use then checks the whole file, so nothing more is written to one that is damaged.
      if (isLedgerFailure(explained) && explained.code === 'ledger-damaged') {
        breakSeal(this.path)
        if (!this.#committed) this.#disconnect()
      }
      throw explained
    }
  }
}
