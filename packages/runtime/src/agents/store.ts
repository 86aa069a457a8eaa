import { damaged } from '../ledger/failures.ts'
import type { Ledger } from '../ledger/ledger.ts'
import { type Answer, answerOf, type Said } from './answer.ts'
import { isActive } from './machine/state.ts'
import type { AgentRecord } from './record.ts'
import { StoredAgent } from './schema.ts'

/** The host that owns a conversation's agents, or last did. */
export interface Owner {
  host: string
  profile: string
  /** When it last noted that it was alive, with agents at work. */
  seenAt: number
  /** It shut down, and did not crash. */
  leftInOrder: 0 | 1
}

const UPSERT =
  'INSERT INTO agents VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET active = excluded.active, state = excluded.state'

const valuesOf = (record: AgentRecord) => [
  record.id,
  record.root,
  Number(isActive(record)),
  JSON.stringify(record),
]

/** The agents' tables. */
export class AgentStore {
  readonly #ledger: Ledger
  readonly #host: string
  /** Answers that a slow ledger has yet to take. */
  readonly #unsaved = new Map<string, Said>()

  /** `host` is this host's id. */
  constructor(ledger: Ledger, host: string) {
    this.#host = host
    this.#ledger = ledger
  }

  load(root: string): AgentRecord[] {
    return this.#ledger
      .all<{ id: string; state: string }>('SELECT id, state FROM agents WHERE root = ? ORDER BY rowid', root)
      .map(({ id, state }) => {
        try {
          return StoredAgent.parse(JSON.parse(state)) as unknown as AgentRecord
        } catch {
          throw damaged(this.#ledger.path, `the entry of agent ${id} cannot be read`)
        }
      })
  }

  /** For an agent that no host is working on yet. */
  insert(record: AgentRecord): void {
    const values = valuesOf(record)
    this.#ledger.record(() => this.#ledger.run('INSERT OR IGNORE INTO agents VALUES (?, ?, ?, ?)', ...values))
  }

  /** Stores the records as they are now, and `writes` with them. If another host has become the owner, it calls `onLost`. */
  commit(root: string, records: AgentRecord[], writes: (() => void)[], onLost: () => void): void {
    const rows = records.map(valuesOf)
    this.#ledger.record(() => {
      if (this.ownerOf(root)?.host !== this.#host) return this.#ledger.afterCommit(onLost)
      for (const values of rows) this.#ledger.run(UPSERT, ...values)
      for (const write of writes) write()
    })
  }

  markRead(id: string): void {
    this.#ledger.record(() =>
      this.#ledger.run(
        "UPDATE agents SET state = json_set(state, '$.unread', json('false')) WHERE id = ?",
        id,
      ),
    )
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

  hasAgents(root: string): boolean {
    return this.#ledger.get('SELECT 1 FROM agents WHERE root = ?', root) !== undefined
  }

  hasActive(root: string): boolean {
    return this.#ledger.get('SELECT 1 FROM agents WHERE root = ? AND active', root) !== undefined
  }

  said(id: string): Said | undefined {
    const unsaved = this.#unsaved.get(id)
    if (unsaved) return unsaved
    const row = this.#ledger.get<{ said: string }>('SELECT said FROM answers WHERE agent = ?', id)
    return row && (JSON.parse(row.said) as Said)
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

  ownerOf(root: string): Owner | undefined {
    return this.#ledger.get(
      'SELECT owner AS host, profile, seenAt, leftInOrder FROM roots WHERE id = ?',
      root,
    )
  }

  /** Inside the transaction that found the conversation free. */
  claim(root: string, profile: string): void {
    const sql =
      'INSERT INTO roots (id, owner, profile) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET owner = excluded.owner, profile = excluded.profile, leftInOrder = 0'
    this.#ledger.run(sql, root, this.#host, profile)
  }

  /** As `claim`, but it keeps what the last owner had noted, for the claim that follows. */
  reserve(root: string): void {
    this.#ledger.run('UPDATE roots SET owner = ? WHERE id = ?', this.#host, root)
  }

  noteAlive(roots: string[], { leavingInOrder = false } = {}): void {
    if (roots.length === 0) return
    const values = [Date.now(), Number(leavingInOrder), this.#host, JSON.stringify(roots)]
    const sql =
      'UPDATE roots SET seenAt = ?, leftInOrder = ? WHERE owner = ? AND id IN (SELECT value FROM json_each(?))'
    this.#ledger.record(() => this.#ledger.run(sql, ...values))
  }

  /** How often notices have woken the root since a person last spoke. */
  wakes(root: string): number {
    return this.#ledger.get<{ wakes: number }>('SELECT wakes FROM roots WHERE id = ?', root)?.wakes ?? 0
  }

  setWakes(root: string, wakes: number): void {
    // A root that has never had an agent has no owner yet.
    const sql =
      "INSERT INTO roots (id, owner, profile, wakes) VALUES (?, '', '', ?) ON CONFLICT DO UPDATE SET wakes = excluded.wakes"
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
