import { damaged } from '../ledger/failures.ts'
import type { Ledger } from '../ledger/ledger.ts'
import { type Answer, answerOf } from './answer.ts'
import { isActive } from './record.ts'
import { AgentRecord, Said } from './schema.ts'

export interface Ownership {
  owner: string
  profile: string
}

/** The agents' tables. */
export class AgentStore {
  readonly #ledger: Ledger
  /** Answers that a slow ledger has yet to take. */
  readonly #unsaved = new Map<string, Said>()

  constructor(ledger: Ledger) {
    this.#ledger = ledger
  }

  load(root: string): AgentRecord[] {
    return this.#ledger
      .all<{ id: string; state: string }>('SELECT id, state FROM agents WHERE root = ? ORDER BY rowid', root)
      .map(({ id, state }) => {
        try {
          return AgentRecord.parse(JSON.parse(state))
        } catch {
          throw damaged(this.#ledger.path, `the entry of agent ${id} cannot be read`)
        }
      })
  }

  /** Stores the record as it is now, and `alongside` in the same transaction. */
  save(record: AgentRecord, alongside?: () => void): void {
    const values = [record.id, record.root, Number(isActive(record)), JSON.stringify(record)]
    this.#ledger.record(() => {
      this.#ledger.run(
        'INSERT INTO agents VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET active = excluded.active, state = excluded.state',
        ...values,
      )
      alongside?.()
    })
  }

  rootOf(id: string): string | undefined {
    return this.#ledger.get<{ root: string }>('SELECT root FROM agents WHERE id = ?', id)?.root
  }

  /** The roots that have an agent at work, and the last `count` to have started one. */
  recentRoots(count: number): string[] {
    const sql = `
      SELECT root FROM agents WHERE active
      UNION SELECT * FROM (SELECT root FROM agents GROUP BY root ORDER BY max(rowid) DESC LIMIT ?)`
    return this.#ledger.all<{ root: string }>(sql, count).map(({ root }) => root)
  }

  hasActive(root: string): boolean {
    return this.#ledger.get('SELECT 1 FROM agents WHERE root = ? AND active', root) !== undefined
  }

  said(id: string): Said | undefined {
    const unsaved = this.#unsaved.get(id)
    if (unsaved) return unsaved
    const row = this.#ledger.get<{ said: string }>('SELECT said FROM answers WHERE agent = ?', id)
    return row && Said.parse(JSON.parse(row.said))
  }

  answer(id: string): Answer | undefined {
    const said = this.said(id)
    return said && answerOf(said)
  }

  saveSaid(id: string, said: Said): void {
    this.#unsaved.set(id, said)
    this.#ledger.record(() => {
      this.#ledger.run('INSERT OR REPLACE INTO answers VALUES (?, ?)', id, JSON.stringify(said))
      this.#ledger.afterCommit(() => this.#unsaved.get(id) === said && this.#unsaved.delete(id))
    })
  }

  ownership(root: string): Ownership | undefined {
    return this.#ledger.get('SELECT owner, profile FROM roots WHERE id = ?', root)
  }

  claim(root: string, { owner, profile }: Ownership): void {
    this.#ledger.record(() => {
      const sql =
        'INSERT INTO roots (id, owner, profile) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET owner = excluded.owner, profile = excluded.profile'
      this.#ledger.run(sql, root, owner, profile)
    })
  }

  /** How often notices have woken the root since a person last spoke. */
  wakes(root: string): number {
    return this.#ledger.get<{ wakes: number }>('SELECT wakes FROM roots WHERE id = ?', root)?.wakes ?? 0
  }

  setWakes(root: string, wakes: number): void {
    // A root that has never had an agent has no owner yet.
    const sql = "INSERT INTO roots VALUES (?, '', '', ?) ON CONFLICT DO UPDATE SET wakes = excluded.wakes"
    this.#ledger.record(() => this.#ledger.run(sql, root, wakes))
  }

  /** The profile's roots that have an agent at work, or recent mail that should wake someone, or are among `also`. */
  unfinishedRoots(profile: string, mailSince: number, also: string[]): string[] {
    const sql = `
      SELECT id FROM roots WHERE profile = ? AND id IN (
        SELECT root FROM agents WHERE active
        UNION SELECT coalesce(agents.root, recipient) FROM mail LEFT JOIN agents ON agents.id = recipient
        WHERE mail.state IN ('pending', 'offered') AND wake AND at >= ?
        UNION SELECT value FROM json_each(?)
      )`
    return this.#ledger.all<{ id: string }>(sql, profile, mailSince, JSON.stringify(also)).map(({ id }) => id)
  }
}
