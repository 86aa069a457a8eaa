import {
  detach,
  fromMuster,
  type Muster,
  MusterError,
  type SessionInfo,
  unlessUnreadable,
} from '@dsh-muster/runtime'
import {
  checkName,
  isFinished,
  isNamed,
  type Objection,
  opened,
  ownedTasksOf,
  refuse,
  type Room,
  type Rooms,
  type RoomSummary,
  type Rules,
  summaryOf,
  taskLine,
  type Visit,
} from '@dsh-muster/runtime/rooms'
import { listOf } from '@dsh-muster/runtime/text'
import type { TeamSettings } from '../settings.ts'
import { relayAnswers } from './answers.ts'
import { briefOf, checkMemberName, depart, enter, MANNERS, rename } from './membership.ts'
import { freeName } from './names.ts'
import { teamRules, whyNotRemove } from './rules.ts'

const BRIEFED_TASKS = 5

/** Team rooms: conversations that people have put together. All their state is in the ledger. */
export class Teams {
  readonly #muster: Muster
  readonly #rooms: Rooms
  readonly #settings: TeamSettings

  constructor(muster: Muster, settings: TeamSettings) {
    this.#muster = muster
    this.#rooms = muster.rooms
    this.#settings = settings
  }

  /** Turns team rooms on, and returns what turns them off. */
  start(): () => void {
    const { host, briefs, rooms, agents } = this.#muster
    const statusChanged = (id: string): void =>
      this.#roomsOf(id).forEach((room) => rooms.changed.emit(room.id))
    const undo = [
      rooms.addKind('team', teamRules(this.#muster, this.#settings, this.#controls())),
      relayAnswers(this.#muster),
      briefs.add('team rooms', (id) => this.#reminder(id)),
      agents.events.on((event) => event.type === 'put-away' && this.#leaveAll(event.root)),
      host.events.loaded.on(({ id }) => statusChanged(id)),
      ...[host.events.running, host.events.idle, host.events.unloaded].map((topic) =>
        topic.on(statusChanged),
      ),
    ]
    detach('taking archived conversations out of rooms', () => this.#dismissArchived())
    return () => undo.forEach((each) => each())
  }

  isMember(session: string): boolean {
    return this.#roomsOf(session).length > 0
  }

  /** Any room, whoever asks. Call it inside `rooms.read` or `rooms.write`. */
  find(typed: string): Room {
    const all = this.#rooms.all('team')
    const found = all.find((room) => isNamed(room, typed))
    if (found) return found
    const names = all.map(({ name }) => JSON.stringify(name))
    throw new MusterError('unknown-room/any', { typed, known: names })
  }

  create(session: SessionInfo, typed: string, as?: string): Promise<RoomSummary> {
    const name = checkName('room name', typed)
    return this.#rooms.write('team', () => {
      const all = this.#rooms.all('team')
      if (all.some((room) => isNamed(room, name))) throw new MusterError('room-exists', { name })
      refuse(this.#whyNotCreate(session.id))
      const room = this.#rooms.create('team', name, session.id)
      room.log({ code: 'created' })
      return this.#join(room, session, as)
    })
  }

  /** A member that joins again changes its name. */
  join(session: SessionInfo, room: string, name?: string): Promise<RoomSummary> {
    return this.#rooms.write('team', () => this.#join(this.find(room), session, name))
  }

  /** Returns the room's name, and how many tasks were freed. */
  leave(visit: Visit): Promise<{ name: string; freed: number }> {
    return this.#rooms.act(visit, 'person', (room, author) => {
      const freed = depart(room, author, author)
      this.#dismiss(room, author.id, 'You have left the room')
      return { name: room.name, freed }
    })
  }

  /** As `leave`, for a member that the owner names. */
  remove(visit: Visit, typed: string): Promise<{ name: string; member: string; freed: number }> {
    return this.#rooms.act(visit, 'person', (room, author) => {
      const member = room.member(typed)
      refuse(whyNotRemove(room, author.id, member))
      const freed = depart(room, author, member)
      this.#dismiss(room, member.id, 'Its owner has removed you from the room')
      return { name: room.name, member: member.name, freed }
    })
  }

  /** Returns the room's name, and how many deliveries were still to be made. */
  delete(session: string, typed: string): Promise<{ name: string; undelivered: number }> {
    return this.#rooms.write('team', () => {
      const room = this.find(typed)
      if (!this.#mayDelete(room, session)) throw new MusterError('not-owner', { name: room.name })
      const { members } = room
      const undelivered = room.erase()
      const who = room.stored.owner === session ? 'Its owner' : 'A person'
      for (const { id } of members) this.#dismiss(room, id, `${who} has deleted the room`)
      return { name: room.name, undelivered }
    })
  }

  /** What `/room` does, for the panel. A conversation that the page shows need not be loaded yet. */
  #controls(): Pick<Rules, 'team' | 'removeMember'> {
    const { sessions } = this.#muster.host
    return {
      removeMember: (visit, member) => this.remove({ ...visit, kind: 'team' }, member),
      team: {
        whyNotCreate: (session) => this.#whyNotCreate(session),
        whyNotJoin: (room, session) => this.#whyNotJoin(room, session),
        create: async (session, name, as) =>
          (await this.create(await opened(sessions, session), name, as)).id,
        join: async (session, room, as) => (await this.join(await opened(sessions, session), room, as)).id,
        leave: (visit) => this.leave({ ...visit, kind: 'team' }),
      },
    }
  }

  /** An owner may never come back. The room is then up to its members, or to anyone if they are gone too. */
  #mayDelete(room: Room, session: string): boolean {
    const { owner } = room.stored
    const present = room.members.filter(({ id }) => this.#muster.mailboxes.isServed(id))
    if (owner === session || present.length === 0) return true
    return room.has(session) && !present.some(({ id }) => id === owner)
  }

  #join(room: Room, { id, parent }: SessionInfo, typed: string | undefined): RoomSummary {
    if (parent !== undefined) throw new MusterError('not-a-root')
    const name = typed === undefined ? undefined : checkMemberName(room, typed, id)
    if (!room.has(id)) {
      refuse(this.#whyNotJoin(room, id))
      const usual = this.#rooms.of(id, 'team').map((each) => each.member(id).name)
      enter(room, id, name ?? freeName(room, id, usual))
    } else if (name !== undefined) rename(room, room.author(id, 'person'), name)
    this.#muster.mailboxes.open(id)
    if (this.#settings.injectRoomBrief)
      room.tell(id, `${briefOf(room, id)} ${MANNERS}`, { wake: false, about: 'brief' })
    return summaryOf(room, id)
  }

  #whyNotCreate(session: string): Objection | undefined {
    const count = this.#rooms.all('team').length
    return count >= this.#settings.maxRooms ? ['too-many-rooms', { count }] : this.#whyNoFurtherRoom(session)
  }

  #whyNotJoin({ name, members }: Room, session: string): Objection | undefined {
    const limit = this.#settings.maxMembersPerRoom
    return members.length >= limit ? ['room-full', { name, limit }] : this.#whyNoFurtherRoom(session)
  }

  #whyNoFurtherRoom(session: string): Objection | undefined {
    const count = this.#rooms.of(session, 'team').length
    return count >= this.#settings.maxRoomsPerMember ? ['too-many-rooms/joined', { count }] : undefined
  }

  async #leaveAll(session: string): Promise<void> {
    for (const { id: room } of this.#roomsOf(session)) await this.leave({ session, room, kind: 'team' })
  }

  /** Those that were archived while the row was off. */
  async #dismissArchived(): Promise<void> {
    const { process, archive } = this.#muster.host
    await process.booted()
    const members = unlessUnreadable(() => this.#rooms.all('team').flatMap((room) => room.members)) ?? []
    for (const { id } of members) if (archive.has(id)) await this.#leaveAll(id)
  }

  /** Tells an agent why the room is gone for it. */
  #dismiss(room: Room, recipient: string, why: string): void {
    const { mail, mailboxes } = this.#muster
    mail.post(fromMuster(recipient, `${why} ${JSON.stringify(room.name)}.`, { key: room.key('brief') }))
    if (this.#rooms.of(recipient, 'team').length === 0) mailboxes.close(recipient)
  }

  #roomsOf(session: string): Room[] {
    return unlessUnreadable(() => this.#rooms.of(session, 'team')) ?? []
  }

  #reminder(session: string): string | undefined {
    const lines = this.#roomsOf(session).map((room) => {
      const mine = ownedTasksOf(room).filter((task) => task.ownerId === session && !isFinished(task))
      return (
        briefOf(room, session) +
        (mine.length > 0 ? ` Your tasks: ${listOf(mine.map(taskLine), BRIEFED_TASKS)}.` : '')
      )
    })
    return lines.length > 0 ? [MANNERS, ...lines].join('\n') : undefined
  }
}
