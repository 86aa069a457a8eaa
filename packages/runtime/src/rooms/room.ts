import { MusterError } from '../errors.ts'
import type { Ledger } from '../ledger/ledger.ts'
import { fromMuster } from '../mail/letter.ts'
import type { Mail } from '../mail/mail.ts'
import type { Reason } from '../phrases/reasons.ts'
import { type TimelineLine, wordTimeline } from '../phrases/timeline.ts'
import { nameKey, oneLine, preview, required } from '../text.ts'
import type { Topic } from '../topic.ts'
import type { Holder } from './task.ts'
import type { Author, Member, Origin, RoomKind, RulesFor } from './rules.ts'

export type Rules = RulesFor<Room>

export type RoomState = 'open' | 'paused' | 'closing' | 'closed'

export interface StoredRoom {
  id: string
  kind: RoomKind
  name: string
  owner: string
  state: RoomState
  reason: Reason | null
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
  line: TimelineLine
}

export interface Surroundings {
  ledger: Ledger
  mail: Mail
  changed: Topic<[room: string]>
  logged: Topic<[room: StoredRoom, line: string]>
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
  #stored: StoredRoom
  #members: Member[] | undefined
  #touched = false

  constructor(surroundings: Surroundings, stored: StoredRoom, rules: Rules) {
    this.ledger = surroundings.ledger
    this.mail = surroundings.mail
    this.rules = rules
    this.#surroundings = surroundings
    this.#stored = stored
  }

  get stored(): Readonly<StoredRoom> {
    return this.#stored
  }

  get id(): string {
    return this.#stored.id
  }

  get name(): string {
    return this.#stored.name
  }

  /** In the order in which they joined. */
  get members(): Member[] {
    const sql = 'SELECT id, name, role, data FROM room_members WHERE room = ? ORDER BY rowid'
    return (this.#members ??= this.ledger
      .all<Member & { data: string }>(sql, this.id)
      .map((member) => ({ ...member, data: JSON.parse(member.data) as unknown })))
  }

  /** Those who have left, each under its last name. */
  get leavers(): Holder[] {
    const names = new Map(this.rules.formerNames(this).map(({ id, name }) => [id, name]))
    return [...names].filter(([id]) => !this.has(id)).map(([id, name]) => ({ id, name }))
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
    const leaver = this.leavers.find(({ id }) => id === typed.trim())
    if (leaver) throw new MusterError('unknown-member/left', { name: leaver.name })
    throw new MusterError('unknown-member', { name: this.name, typed, known: names })
  }

  has(session: string): boolean {
    return this.members.some(({ id }) => id === session)
  }

  author(session: string, origin: Origin): Author {
    const { id, name } = this.member(session)
    return { id, name, origin }
  }

  /** Every change to a room comes through here, so that watchers hear of it. */
  update(fields: Partial<Omit<StoredRoom, 'id' | 'kind' | 'name' | 'version' | 'createdAt'>> = {}): void {
    const stored = (this.#stored = { ...this.#stored, ...fields, version: this.#stored.version + 1 })
    this.ledger.run(
      'UPDATE rooms SET (owner, reason, chatter, lastPost, lastTask, version, data) = (?, ?, ?, ?, ?, ?, ?) WHERE id = ?',
      stored.owner,
      stored.reason && JSON.stringify(stored.reason),
      stored.chatter,
      stored.lastPost,
      stored.lastTask,
      stored.version,
      stored.data,
      stored.id,
    )
    // Apart, since it costs a write to an index.
    if (fields.state) this.ledger.run('UPDATE rooms SET state = ? WHERE id = ?', stored.state, stored.id)
    if (!this.#touched) this.ledger.afterCommit(() => this.#surroundings.changed.emit(stored.id))
    this.#touched = true
  }

  /** Adds a member, or changes one. */
  saveMember({ id, name, role, data }: Member): void {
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
  removeMember(id: string): void {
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
  log(line: TimelineLine): void {
    const sql = 'SELECT coalesce(max(number), 0) + 1 AS number FROM room_events WHERE room = ?'
    const number = Number(this.ledger.get<{ number: number }>(sql, this.id)?.number)
    this.ledger.run(
      'INSERT INTO room_events VALUES (?, ?, ?, ?)',
      this.id,
      number,
      Date.now(),
      JSON.stringify(line),
    )
    const oldest = number - this.rules.limits.timelineRetention
    this.ledger.run('DELETE FROM room_events WHERE room = ? AND number <= ?', this.id, oldest)
    this.update()
    this.trace(wordTimeline(line))
  }

  /** A line for the host's console, where a row asks for that. */
  trace(line: string): void {
    this.ledger.afterCommit(() => this.#surroundings.logged.emit(this.#stored, line))
  }

  get timeline(): RoomEvent[] {
    return this.ledger
      .all<{ at: number; text: string }>(
        'SELECT at, text FROM room_events WHERE room = ? ORDER BY number',
        this.id,
      )
      .map(({ at, text }) => ({ at, line: JSON.parse(text) as TimelineLine }))
  }

  /** Starts the count towards the brake again. */
  progress(): void {
    this.rules.progressed?.(this)
    this.update({ chatter: 0 })
  }
}
