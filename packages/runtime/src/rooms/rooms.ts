import { randomBytes } from 'node:crypto'
import { MusterError } from '../errors.ts'
import { isLedgerFailure } from '../ledger/failures.ts'
import type { ForeignCommits } from '../ledger/foreign.ts'
import type { Ledger } from '../ledger/ledger.ts'
import type { Mail } from '../mail/mail.ts'
import { listOf, nameKey, quoted } from '../text.ts'
import { Topic } from '../topic.ts'
import { post, type Posted } from './bus.ts'
import { Room, type RoomRow } from './room.ts'
import type { Author, Origin, RoomKind, Rules } from './rules.ts'
import { addTask, assignTask, completeTask, type TaskOutcome, type TaskRequest } from './tasks.ts'
import { fullViewOf, type RoomSummary, type RoomView, summaryOf } from './views.ts'

/** A member in a room, which goes by its name or id. */
export interface Visit {
  session: string
  room: string
  /** Looks only among rooms of this kind. */
  kind?: RoomKind
}

export const isNamed = (room: Room, typed: string): boolean =>
  [room.id, nameKey(room.name)].includes(nameKey(typed))

/** The one engine under team rooms and group work. A kind of room exists while a row has added its rules. */
export class Rooms {
  /** Something in this room changed, or it is gone. */
  readonly changed = new Topic<[room: string]>()
  readonly logged = new Topic<[room: RoomRow, line: string]>()
  readonly ledger: Ledger
  readonly mail: Mail
  readonly #foreign: ForeignCommits
  readonly #kinds = new Map<RoomKind, Rules>()

  constructor(ledger: Ledger, mail: Mail, foreign: ForeignCommits) {
    this.ledger = ledger
    this.mail = mail
    this.#foreign = foreign
  }

  addKind(kind: RoomKind, rules: Rules): () => void {
    this.#kinds.set(kind, rules)
    return () => {
      if (this.#kinds.get(kind) === rules) this.#kinds.delete(kind)
    }
  }

  /** As `changed.on`, and also for what other processes change. */
  watch(listener: (room: string) => unknown): () => void {
    const sql = "SELECT id, version FROM rooms WHERE state != 'closed'"
    let known = new Map<string, number>()
    const offLocal = this.changed.on(listener)
    const offForeign = this.#foreign.on(() => {
      const before = known
      known = new Map(this.ledger.all<RoomRow>(sql).map(({ id, version }) => [id, version]))
      for (const id of new Set([...before.keys(), ...known.keys()]))
        if (before.get(id) !== known.get(id)) listener(id)
    })
    return () => {
      offLocal()
      offForeign()
    }
  }

  /** The rooms of a conversation. */
  list(session: string, kind?: RoomKind): Promise<RoomSummary[]> {
    return this.read(kind, () => this.of(session, kind).map((room) => summaryOf(room, session)))
  }

  /** All that a member may see of a room. */
  view(visit: Visit): Promise<RoomView> {
    return this.look(visit, (room) => fullViewOf(room, visit.session))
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

  assignTask(visit: Visit, task: string, to: string): Promise<TaskOutcome> {
    return this.act(visit, 'person', (room, author) => assignTask(room, author, task, to))
  }

  completeTask(visit: Visit, task: string): Promise<TaskOutcome> {
    return this.act(visit, 'person', (room, author) => completeTask(room, author, task))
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
      return room.row.kind
    })
    return this.write(kind, () => {
      const room = this.#visited(visit)
      if (room.row.state === 'closed')
        throw new MusterError('room-closed', `The room ${JSON.stringify(room.name)} is closed.`)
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
    if (!room) throw new MusterError('row-off', 'The package was switched off meanwhile.')
    return room
  }

  /** The rooms of a kind that are not closed. */
  all(kind: RoomKind): Room[] {
    return this.#rooms(
      "SELECT * FROM rooms WHERE kind = ? AND state IN ('open', 'paused', 'closing') ORDER BY rowid",
      kind,
    )
  }

  /** The rooms that a conversation is in, in the order in which it joined. */
  of(session: string, kind?: RoomKind): Room[] {
    if (this.#kinds.size === 0) return []
    const sql = `SELECT rooms.* FROM room_members JOIN rooms ON rooms.id = room
      WHERE room_members.id = ? ORDER BY room_members.rowid`
    return this.#rooms(sql, session).filter(({ row }) => row.kind === (kind ?? row.kind))
  }

  #rooms(sql: string, ...params: (string | number)[]): Room[] {
    return this.ledger.all<RoomRow>(sql, ...params).flatMap((row) => {
      const rules = this.#kinds.get(row.kind)
      return rules ? [new Room(this, row, rules)] : []
    })
  }

  #visited({ session, room: typed, kind }: Visit): Room {
    const mine = this.of(session, kind)
    const found = mine.find((room) => isNamed(room, typed))
    if (found) return found

    const names = mine.map(({ name }) => JSON.stringify(name))
    const known = names.length > 0 ? `Yours: ${listOf(names, 30)}.` : 'You are in no room.'
    if (kind === 'team' && this.all(kind).some((room) => isNamed(room, typed)))
      throw new MusterError(
        'not-member',
        `You are not a member of ${quoted(typed)}. A person can join it with /room join. ${known}`,
      )
    throw new MusterError('unknown-room', `No room is called ${quoted(typed)}. ${known}`)
  }

  #controls(visit: Visit): Promise<NonNullable<Rules['group']>> {
    return this.look(visit, ({ rules, row }) => {
      if (rules.group && row.owner === visit.session) return rules.group
      throw new MusterError(
        'not-chair',
        "Only a group can be paused, resumed or closed, from its chair's conversation.",
      )
    })
  }
}

async function available<T>(work: Promise<T>): Promise<T> {
  try {
    return await work
  } catch (error) {
    throw isLedgerFailure(error)
      ? new MusterError('store-unavailable', error.message, { cause: error })
      : error
  }
}
