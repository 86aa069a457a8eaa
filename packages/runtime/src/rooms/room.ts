import { MusterError } from '../errors.ts'
import type { Ledger } from '../ledger/ledger.ts'
import { fromMuster } from '../mail/letter.ts'
import type { Mail } from '../mail/mail.ts'
import { listOf, nameKey, oneLine, preview, quoted, required } from '../text.ts'
import type { Topic } from '../topic.ts'
import type { Author, Member, Origin, RoomKind, Rules } from './rules.ts'

export type RoomState = 'open' | 'paused' | 'closing' | 'closed'

export interface RoomRow {
  id: string
  kind: RoomKind
  name: string
  owner: string
  state: RoomState
  reason: string | null
  /** Agents' posts since a person last posted or a task was completed. */
  chatter: number
  lastPost: number
  lastTask: number
  /** Grows with every change. */
  version: number
  createdAt: number
  /** JSON: whatever the room's kind needs to remember. */
  data: string
}

export interface RoomEvent {
  at: number
  text: string
}

export interface Surroundings {
  ledger: Ledger
  mail: Mail
  changed: Topic<[room: string]>
  logged: Topic<[room: RoomRow, line: string]>
}

interface Telling {
  wake: boolean
  /** Replaces a pending letter about the same thing. */
  about: string
  /** Gives it a row of its own in the chat. */
  alert?: boolean
}

const SUMMARY_CHARS = 200
const MAX_NAME_CHARS = 64

/** A name on one line, less what does not show. */
export const checkName = (what: string, typed: string): string =>
  required(what, oneLine(typed.replaceAll(/[\u200b\u202a-\u202e\u2060-\u2069\ufeff]/g, '')), MAX_NAME_CHARS)

/** One room as the ledger has it now. It is good for one transaction, or for one synchronous read. */
export class Room {
  readonly ledger: Ledger
  readonly mail: Mail
  readonly rules: Rules
  readonly #surroundings: Surroundings
  #row: RoomRow
  #members: Member[] | undefined
  #touched = false

  constructor(surroundings: Surroundings, row: RoomRow, rules: Rules) {
    this.ledger = surroundings.ledger
    this.mail = surroundings.mail
    this.rules = rules
    this.#surroundings = surroundings
    this.#row = row
  }

  get row(): Readonly<RoomRow> {
    return this.#row
  }

  get id(): string {
    return this.#row.id
  }

  get name(): string {
    return this.#row.name
  }

  /** In the order in which they joined. */
  get members(): Member[] {
    const sql = 'SELECT id, name, role, data FROM room_members WHERE room = ? ORDER BY rowid'
    return (this.#members ??= this.ledger
      .all<Member & { data: string }>(sql, this.id)
      .map((member) => ({ ...member, data: JSON.parse(member.data) as unknown })))
  }

  /** By name or session id. */
  member(typed: string): Member {
    const key = nameKey(typed)
    const named = (wanted: string): Member | undefined =>
      this.members.find(({ name }) => nameKey(name) === wanted)
    const found =
      this.members.find(({ id }) => id === typed.trim()) ?? named(key) ?? named(key.replace(/^@/, ''))
    if (found) return found
    const names = this.members.map(({ name }) => name)
    throw new MusterError(
      'unknown-member',
      `No member of ${JSON.stringify(this.name)} is called ${quoted(typed)}. Members: ${listOf(names, 30)}.`,
    )
  }

  has(session: string): boolean {
    return this.members.some(({ id }) => id === session)
  }

  author(session: string, origin: Origin): Author {
    const { id, name } = this.member(session)
    return { id, name, origin }
  }

  /** Every change to a room comes through here, so that watchers hear of it. */
  update(fields: Partial<Omit<RoomRow, 'id' | 'kind' | 'name' | 'version' | 'createdAt'>> = {}): void {
    const row = (this.#row = { ...this.#row, ...fields, version: this.#row.version + 1 })
    this.ledger.run(
      'UPDATE rooms SET (owner, reason, chatter, lastPost, lastTask, version, data) = (?, ?, ?, ?, ?, ?, ?) WHERE id = ?',
      row.owner,
      row.reason,
      row.chatter,
      row.lastPost,
      row.lastTask,
      row.version,
      row.data,
      row.id,
    )
    // Apart, since it costs a write to an index.
    if (fields.state) this.ledger.run('UPDATE rooms SET state = ? WHERE id = ?', row.state, row.id)
    if (!this.#touched) this.ledger.afterCommit(() => this.#surroundings.changed.emit(row.id))
    this.#touched = true
  }

  /** Adds a member, or changes one. */
  seat({ id, name, role, data }: Member): void {
    this.ledger.run(
      `INSERT INTO room_members VALUES (?, ?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET name = excluded.name, role = excluded.role, data = excluded.data`,
      this.id,
      id,
      name,
      role,
      JSON.stringify(data),
    )
    this.#members = undefined
    this.update()
  }

  /** Removes a member, and what it has yet to read of the room. */
  unseat(id: string): void {
    this.ledger.run('DELETE FROM room_members WHERE room = ? AND id = ?', this.id, id)
    this.mail.discardAll(this.key(''), id)
    this.#members = undefined
    this.update()
  }

  /** Removes the room with all that is in it, and returns how many of its posts were still on their way. */
  erase(): number {
    this.update()
    this.ledger.run('DELETE FROM rooms WHERE id = ?', this.id)
    const posts = this.mail.discardAll(this.key('#'))
    this.mail.discardAll(this.key(''))
    return posts
  }

  /** The key of the room's letters about one thing. */
  key(about: string): string {
    return `room:${this.id}:${about}`
  }

  /** Sends a member a word from Muster. */
  tell(recipient: string, text: string, { wake, about, alert }: Telling): void {
    const summary = preview(`${this.name}: ${text}`, SUMMARY_CHARS)
    this.mail.post(
      fromMuster(recipient, text, { wake, alert, summary, key: this.key(about), room: this.name }),
    )
  }

  /** Adds a line to the timeline, which every member sees. */
  log(text: string): void {
    const sql = 'SELECT coalesce(max(number), 0) + 1 AS number FROM room_events WHERE room = ?'
    const number = Number(this.ledger.get<{ number: number }>(sql, this.id)?.number)
    this.ledger.run('INSERT INTO room_events VALUES (?, ?, ?, ?)', this.id, number, Date.now(), oneLine(text))
    const oldest = number - this.rules.limits.timelineRetention
    this.ledger.run('DELETE FROM room_events WHERE room = ? AND number <= ?', this.id, oldest)
    this.update()
    this.trace(text)
  }

  /** A line for the host's console, where a row asks for that. */
  trace(line: string): void {
    this.ledger.afterCommit(() => this.#surroundings.logged.emit(this.#row, line))
  }

  get timeline(): RoomEvent[] {
    return this.ledger.all('SELECT at, text FROM room_events WHERE room = ? ORDER BY number', this.id)
  }

  /** Starts the count towards the brake again. */
  progress(): void {
    this.rules.progressed?.(this)
    this.update({ chatter: 0 })
  }
}
