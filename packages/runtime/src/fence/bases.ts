import type { Ledger } from '../ledger/ledger.ts'
import { inBatches, pause } from './files/pace.ts'
import type { State, Version } from './files/states.ts'

const PAGE = 1000

/** What each path of a copy was when the worker got it, or when it was last merged. */
export class Bases {
  readonly #ledger: Ledger

  constructor(ledger: Ledger) {
    this.#ledger = ledger
  }

  async of(worker: string): Promise<Map<string, Version>> {
    const sql = `SELECT path, hash, mode, stamp, blob FROM bases WHERE worker = ? AND path > ? ORDER BY path LIMIT ${PAGE}`
    const bases = new Map<string, Version>()
    for (let after: string | undefined = ''; after !== undefined; await pause()) {
      const rows: (Version & { path: string })[] = this.#ledger.all(sql, worker, after)
      for (const { path, ...version } of rows) bases.set(path, version)
      after = rows[PAGE - 1]?.path
    }
    return bases
  }

  get(worker: string, path: string): State {
    const sql = 'SELECT hash, mode, stamp, blob FROM bases WHERE worker = ? AND path = ?'
    return this.#ledger.get<Version>(sql, worker, path) ?? null
  }

  hasAny(worker: string): boolean {
    return this.#ledger.get('SELECT 1 FROM bases WHERE worker = ? LIMIT 1', worker) !== undefined
  }

  /** Within a transaction. */
  set(worker: string, path: string, state: State): void {
    if (!state) return void this.#ledger.run('DELETE FROM bases WHERE worker = ? AND path = ?', worker, path)
    const { hash, mode, stamp = null, blob = null } = state
    this.#ledger.run('REPLACE INTO bases VALUES (?, ?, ?, ?, ?, ?)', worker, path, hash, mode, stamp, blob)
  }

  /** In many short transactions. The next `Ledger.write` syncs them to the disk. */
  async setAll(worker: string, states: Iterable<readonly [path: string, state: State]>): Promise<void> {
    for await (const batch of inBatches(states)) {
      const store = () => batch.forEach(([path, state]) => this.set(worker, path, state))
      await this.#ledger.patiently(() => this.#ledger.writeNow(store))
    }
  }

  async clear(worker: string): Promise<void> {
    const sql = `DELETE FROM bases WHERE worker = ?1 AND path IN (SELECT path FROM bases WHERE worker = ?1 LIMIT ${PAGE})`
    const removeSome = () => this.#ledger.writeNow(() => this.#ledger.run(sql, worker))
    while ((await this.#ledger.patiently(removeSome)) === PAGE) await pause()
  }
}
