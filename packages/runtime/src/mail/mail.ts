import type { Ledger } from '../ledger/ledger.ts'
import { Topic } from '../topic.ts'
import type { Draft, Letter, LetterState } from './letter.ts'

const COLUMNS = 'id, sender, kind, key, wake, state, at, summary, chars'
const OPEN = "state IN ('pending', 'offered')"

const keysFrom = (prefix: string): [string, string] => [prefix, `${prefix}\u{10ffff}`]

/** The letters in the ledger. Whatever changes them runs inside the caller's transaction. */
export class Mail {
  /** After the commit of any change to a recipient's mail. */
  readonly changed = new Topic<[recipient: string]>()
  /** After the commit of a letter that wakes. */
  readonly wakeRequested = new Topic<[recipient: string]>()
  readonly #ledger: Ledger

  constructor(ledger: Ledger) {
    this.#ledger = ledger
  }

  /** Returns the letter's id. */
  post({ recipient, sender, kind, key, wake, summary, body }: Draft): number {
    if (key !== undefined) this.discard(recipient, key)
    const row = this.#ledger.get<{ id: number }>(
      `INSERT INTO mail (recipient, sender, kind, key, wake, at, summary, chars, body)
       VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id`,
      recipient,
      sender,
      kind,
      key ?? null,
      Number(wake),
      Date.now(),
      summary,
      body.length,
      body,
    )
    this.#touched(recipient)
    if (wake) this.#ledger.afterCommit(() => this.wakeRequested.emit(recipient))
    return Number(row?.id)
  }

  /** Removes a pending letter that has lost its point. */
  discard(recipient: string, key: string): void {
    this.#ledger.run("DELETE FROM mail WHERE key = ? AND recipient = ? AND state = 'pending'", key, recipient)
  }

  /** Removes the undelivered letters whose key starts with `prefix`, of one recipient or of all. Returns how many. */
  discardAll(prefix: string, recipient: string | null = null): number {
    const sql = `DELETE FROM mail INDEXED BY mail_by_key
      WHERE key >= ? AND key < ? AND recipient = coalesce(?, recipient) AND ${OPEN}`
    return this.#ledger.run(sql, ...keysFrom(prefix), recipient)
  }

  /** The keys that start with `prefix` among a sender's pending letters, oldest first. */
  pendingKeys(prefix: string, sender: string): string[] {
    const sql = `SELECT key FROM mail INDEXED BY mail_by_key
      WHERE key >= ? AND key < ? AND sender = ? AND state = 'pending' GROUP BY key ORDER BY min(id)`
    return this.#ledger.all<{ key: string }>(sql, ...keysFrom(prefix), sender).map(({ key }) => key)
  }

  /** Withdraws every pending letter with this key, and returns whose they were. */
  recall(key: string): string[] {
    const sql = "SELECT id, recipient FROM mail WHERE key = ? AND state = 'pending'"
    return this.#ledger
      .all<{ id: number; recipient: string }>(sql, key)
      .filter(({ id, recipient }) => this.withdraw(recipient, id))
      .map(({ recipient }) => recipient)
  }

  /** False if the recipient has it already. */
  withdraw(recipient: string, id: number): boolean {
    this.#touched(recipient)
    const sql =
      "UPDATE mail SET state = 'withdrawn', body = '' WHERE id = ? AND recipient = ? AND state = 'pending'"
    return this.#ledger.run(sql, id, recipient) > 0
  }

  /** Keeps what is pending for the recipient's next turn, without starting one. */
  cancelWakes(recipient: string): void {
    this.#ledger.run(`UPDATE mail SET wake = 0 WHERE recipient = ? AND ${OPEN}`, recipient)
  }

  offer(id: number): void {
    this.#ledger.run("UPDATE mail SET state = 'offered' WHERE id = ? AND state = 'pending'", id)
  }

  /** The log now holds the text. Only what a person may ask about, or the host may replay, stays listed. */
  confirm(recipient: string, id: number): void {
    this.#ledger.run("DELETE FROM mail WHERE id = ? AND kind IN ('notice', 'alert', 'post')", id)
    this.#ledger.run("UPDATE mail SET state = 'delivered', body = '' WHERE id = ?", id)
    this.#touched(recipient)
  }

  /** Letters not known to be delivered, oldest first. */
  open(recipient: string, after = 0): Letter[] {
    return this.#ledger.all(
      `SELECT ${COLUMNS} FROM mail INDEXED BY mail_open WHERE recipient = ? AND id > ? AND ${OPEN} ORDER BY id`,
      recipient,
      after,
    )
  }

  /** The id of the newest undelivered letter that wakes, if there is one after `after`. */
  newestWaking(recipient: string, after: number): number | undefined {
    const sql = `SELECT id FROM mail INDEXED BY mail_open WHERE recipient = ? AND id > ? AND wake AND ${OPEN} ORDER BY id DESC LIMIT 1`
    return this.#ledger.get<{ id: number }>(sql, recipient, after)?.id
  }

  /** The last tasks and messages in any state, oldest first. */
  history(recipient: string, limit: number): Letter[] {
    const sql = `SELECT ${COLUMNS} FROM mail WHERE recipient = ? AND kind IN ('task', 'message', 'input') ORDER BY id DESC LIMIT ?`
    return this.#ledger.all<Letter>(sql, recipient, limit).reverse()
  }

  body(id: number): string {
    return this.#ledger.get<{ body: string }>('SELECT body FROM mail WHERE id = ?', id)?.body ?? ''
  }

  stateOf(recipient: string, key: string): LetterState | undefined {
    const sql = 'SELECT state FROM mail WHERE key = ? AND recipient = ? ORDER BY id DESC LIMIT 1'
    return this.#ledger.get<{ state: LetterState }>(sql, key, recipient)?.state
  }

  #touched(recipient: string): void {
    this.#ledger.afterCommit(() => this.changed.emit(recipient))
  }
}
