import { randomBytes } from 'node:crypto'
import { MusterError } from '../errors.ts'
import { isLedgerFailure } from '../ledger/failures.ts'
import type { Ledger } from '../ledger/ledger.ts'
import type { Mail } from '../mail/mail.ts'
import type { Reason } from '../phrases/reasons.ts'
import { nameKey } from '../text.ts'
import { Topic } from '../topic.ts'
import { post, type Posted } from './bus.ts'
import type { Objection } from './objection.ts'
import { contentsOf, type PersonsRoom, personsRoom, type RoomContents } from './person-views.ts'
import { Room, type Rules, type StoredRoom } from './room.ts'
import type { Author, NewMember, Origin, PersonsUpdate, RoomKind } from './rules.ts'
import { addTask, assignTask, completeTask, type TaskOutcome, type TaskRequest } from './tasks.ts'
import { type RoomSummary, summaryOf } from './views.ts'

/** A member in a room, which goes by its name or id. */
export interface Visit {
  session: string
  room: string
  /** Looks only among rooms of this kind. */
  kind?: RoomKind
}

/** How a conversation can come to be in another room. */
export interface Openings {
  /** The kinds of room that are switched on. */
  kinds: RoomKind[]
  whyNotCreate?: Objection
  joinable: { id: string; name: string }[]
}

export const isNamed = (room: Room, typed: string): boolean =>
  [room.id, nameKey(room.name)].includes(nameKey(typed))

/** The one engine under team rooms and group work. A kind of room exists while a row has added its rules. */
export class Rooms {
  /** Something in this room changed, or it is gone. A kind stands for all its rooms. */
  readonly changed = new Topic<[room: string]>()
  readonly logged = new Topic<[room: StoredRoom, line: string]>()
  readonly ledger: Ledger
  readonly mail: Mail
  readonly #kinds = new Map<RoomKind, Rules>()

  constructor(ledger: Ledger, mail: Mail) {
    this.ledger = ledger
    this.mail = mail
  }

  addKind(kind: RoomKind, rules: Rules): () => void {
    this.#kinds.set(kind, rules)
    this.changed.emit(kind)
    return () => {
      if (this.#kinds.get(kind) !== rules) return
      this.#kinds.delete(kind)
      this.changed.emit(kind)
    }
  }

  /** The rooms of a conversation. */
  list(session: string, kind?: RoomKind): Promise<RoomSummary[]> {
    return this.read(kind, () => this.of(session, kind).map((room) => summaryOf(room, session)))
  }

  /** For the person behind a conversation: its rooms with its earlier groups, and all that they may see in `open`. */
  overview(
    session: string,
    open?: string,
  ): Promise<{ rooms: PersonsRoom[]; openings: Openings; contents?: RoomContents }> {
    return this.read(undefined, () => {
      const rooms = this.withEarlier(session)
      const opened = rooms.find(({ id }) => id === open)
      return {
        rooms: rooms.map((room) => personsRoom(room, session)),
        openings: this.#openings(session),
        contents: opened && contentsOf(opened, session),
      }
    })
  }

  /** The transcript of a closed group. */
  async transcript(visit: Visit): Promise<string> {
    return this.look(visit, (room) => chairsControls(room, visit).transcript(room))
  }

  /** This and the methods up to `close` act for the person behind a conversation. */
  post(visit: Visit, text: string, to?: string): Promise<Posted> {
    return this.act(visit, 'person', (room, author) =>
      post(room, author, text, to ? room.member(to) : undefined),
    )
  }

  addTask(visit: Visit, request: TaskRequest): Promise<TaskOutcome> {
    return this.act(visit, 'person', (room, author) => addTask(room, author, request))
  }

  async assignTask(visit: Visit, task: string, to: string): Promise<TaskOutcome> {
    if (await this.look(visit, ({ rules }) => rules.group)) return this.updateTask(visit, task, { owner: to })
    return this.act(visit, 'person', (room, author) => assignTask(room, author, task, to))
  }

  async completeTask(visit: Visit, task: string): Promise<TaskOutcome> {
    if (await this.look(visit, ({ rules }) => rules.group))
      return (await this.#controls(visit)).completeTask(visit.session, task)
    return this.act(visit, 'person', (room, author) => completeTask(room, author, task))
  }

  /** Reopens, cancels or hands over a group's task. */
  async updateTask(visit: Visit, task: string, update: PersonsUpdate): Promise<TaskOutcome> {
    return (await this.#controls(visit)).updateTask(visit.session, task, update)
  }

  async addMember(visit: Visit, member: NewMember): Promise<void> {
    await (await this.#controls(visit)).addMember(visit.session, member)
  }

  async removeMember(visit: Visit, member: string): Promise<void> {
    const { rules, id } = await this.look(visit, assertNotClosed)
    await rules.removeMember({ session: visit.session, room: id }, member)
  }

  /** How a person creates, joins and leaves team rooms. */
  get teams(): NonNullable<Rules['team']> {
    const team = this.#kinds.get('team')?.team
    if (!team) throw new MusterError('row-off')
    return team
  }

  async pause(visit: Visit): Promise<void> {
    await (await this.#controls(visit)).pause(visit.session)
  }

  /** `budget` is a new total of tokens. */
  async resume(visit: Visit, budget?: number): Promise<void> {
    await (await this.#controls(visit)).resume(visit.session, budget)
  }

  async close(visit: Visit): Promise<void> {
    await (await this.#controls(visit)).close(visit.session)
  }

  look<T>(visit: Visit, work: (room: Room) => T): Promise<T> {
    return this.read(visit.kind, () => work(this.#visited(visit)))
  }

  /** Changes a room in one transaction, as one of its members. */
  async act<T>(visit: Visit, origin: Origin, work: (room: Room, author: Author) => T): Promise<T> {
    const kind = await this.look(visit, (room) => {
      room.rules.prepare?.(room)
      return room.stored.kind
    })
    return this.write(kind, () => {
      const room = assertNotClosed(this.#visited(visit))
      return work(room, room.author(visit.session, origin))
    })
  }

  read<T>(kind: RoomKind | undefined, work: () => T): Promise<T> {
    return available(this.ledger.patiently(work, kind && this.#kinds.get(kind)?.patienceMs))
  }

  write<T>(kind: RoomKind, work: () => T): Promise<T> {
    return available(this.ledger.write(work, this.#kinds.get(kind)?.patienceMs))
  }

  /** Runs inside the caller's transaction. */
  create(kind: RoomKind, name: string, owner: string, data: object = {}): Room {
    const id = `r-${randomBytes(4).toString('hex')}`
    const sql =
      'INSERT INTO rooms (id, kind, name, owner, createdAt, data) VALUES (?, ?, ?, ?, ?, ?) RETURNING *'
    const [room] = this.#rooms(sql, id, kind, name, owner, Date.now(), JSON.stringify(data))
    if (!room) throw new MusterError('row-off')
    return room
  }

  /** The rooms of a kind that are not closed. */
  all(kind: RoomKind): Room[] {
    return this.#rooms(
      "SELECT * FROM rooms WHERE kind = ? AND state IN ('open', 'paused', 'closing') ORDER BY rowid",
      kind,
    )
  }

  /** The rooms that a conversation is in, in the order in which it joined. Of its groups, only the latest counts. */
  of(session: string, kind?: RoomKind): Room[] {
    const rooms = this.withEarlier(session, kind)
    const latest = rooms.findLast(({ stored }) => stored.kind === 'group')
    return rooms.filter((room) => room.stored.kind !== 'group' || room === latest)
  }

  /** As `of`, with the closed groups that it chaired before. */
  withEarlier(session: string, kind?: RoomKind): Room[] {
    if (this.#kinds.size === 0) return []
    const sql = `SELECT rooms.* FROM room_members JOIN rooms ON rooms.id = room
      WHERE room_members.id = ? ORDER BY room_members.rowid`
    return this.#rooms(sql, session).filter(({ stored }) => stored.kind === (kind ?? stored.kind))
  }

  #rooms(sql: string, ...params: (string | number)[]): Room[] {
    return this.ledger
      .all<Omit<StoredRoom, 'reason'> & { reason: string | null }>(sql, ...params)
      .flatMap(({ reason, ...rest }) => {
        const stored = { ...rest, reason: JSON.parse(reason ?? 'null') as Reason | null }
        const rules = this.#kinds.get(stored.kind)
        return rules ? [new Room(this, stored, rules)] : []
      })
  }

  #visited({ session, room: typed, kind }: Visit): Room {
    const mine = this.of(session, kind)
    const found =
      mine.find((room) => isNamed(room, typed)) ??
      this.withEarlier(session, kind).find(({ id }) => id === typed)
    if (found) return found

    const known = mine.map(({ name }) => name)
    if (kind === 'team' && this.all(kind).some((room) => isNamed(room, typed)))
      throw new MusterError('not-member', { typed, known })
    throw new MusterError('unknown-room', { typed, known })
  }

  /** They act on the chair's open group, so a visit to an earlier one must not reach them. */
  #controls(visit: Visit): Promise<NonNullable<Rules['group']>> {
    return this.look(visit, (room) => chairsControls(assertNotClosed(room), visit))
  }

  #openings(session: string): Openings {
    const team = this.#kinds.get('team')?.team
    const others = team
      ? this.all('team').filter((room) => !room.has(session) && !team.whyNotJoin(room, session))
      : []
    return {
      kinds: [...this.#kinds.keys()].toSorted(),
      whyNotCreate: team?.whyNotCreate(session),
      joinable: others.map(({ id, name }) => ({ id, name })),
    }
  }
}

function assertNotClosed(room: Room): Room {
  if (room.stored.state === 'closed') throw new MusterError('room-closed', { name: room.name })
  return room
}

function chairsControls({ rules, stored }: Room, { session }: Visit): NonNullable<Rules['group']> {
  if (rules.group && stored.owner === session) return rules.group
  throw new MusterError('not-chair')
}

async function available<T>(work: Promise<T>): Promise<T> {
  try {
    return await work
  } catch (error) {
    throw isLedgerFailure(error) ? new MusterError('store-unavailable', { cause: error.message }) : error
  }
}
