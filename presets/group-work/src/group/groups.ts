import {
  fromMuster,
  type Given,
  type Muster,
  MusterError,
  PERSON,
  quotedOutput,
  type Reason,
  type SessionInfo,
  unlessUnreadable,
} from '@dsh-muster/runtime'
import {
  type Author,
  type Origin,
  type PersonsUpdate,
  taskLine,
  tasksOf,
  type Visit,
} from '@dsh-muster/runtime/rooms'
import { preview, required } from '@dsh-muster/runtime/text'
import type { GroupSettings } from '../settings.ts'
import { closeRoom } from './close.ts'
import { Completions, type Updated } from './completions.ts'
import { Group, GROUP_ROW } from './group.ts'
import { assertNoRoom, openRoom, type RoomPlan, type Wording } from './open.ts'
import { isOutOfTokens, pause, resume } from './pause.ts'
import type { Report } from './report.ts'
import { planOf, teamIn } from './teams.ts'

const MAX_BRIEFING_CHARS = 32_000

const teamStarted = ({ room, state, members }: Group): string =>
  [
    `Chair the room ${JSON.stringify(room.name)}. It is open already, with ${members.map(({ name }) => name).join(', ')}, for this: ${state.goal}`,
    `It closes when: ${state.stopWhen}`,
    ...tasksOf(room).map(
      (task) => `${taskLine(task)}${task.check ? `, checked by ${JSON.stringify(task.check)}` : ''}`,
    ),
    'Add what is missing, such as a check on a task that changes code, and end your turn.',
  ].join('\n')

/** Group work: rooms that one conversation opens, fills with its own agents, and chairs. */
export class Groups {
  readonly muster: Muster
  readonly settings: GroupSettings & Given
  readonly wording: Wording
  readonly completions = new Completions(this)
  readonly #closing = new Map<string, Promise<Report>>()

  constructor(muster: Muster, settings: GroupSettings & Given, wording: Wording) {
    this.muster = muster
    this.settings = settings
    this.wording = wording
  }

  /** The group that a chair or a member is in, unless it is closed. */
  of(id: string): Group | undefined {
    const room = this.muster.rooms.of(id, 'group').find(({ stored }) => stored.state !== 'closed')
    return room && new Group(this.muster, room)
  }

  /** A root is a chair in the preset, or once a person has briefed it. */
  partOf(id: string): 'chair' | 'member' | undefined {
    const { host, ledger } = this.muster
    const session = host.sessions.info(id)
    if (!session) return undefined
    return unlessUnreadable(() => {
      if (session.parent !== undefined) return this.of(id) && 'member'
      const appointed = session.preset === GROUP_ROW || ledger.get('SELECT 1 FROM chairs WHERE id = ?', id)
      return appointed ? 'chair' : undefined
    })
  }

  /**
   * Makes a conversation a chair and hands it a person's briefing. One from another preset needs `instructions` first.
   * Returns the team that the briefing has started, if it names one.
   */
  async brief(session: SessionInfo, briefing: string, instructions: string): Promise<string | undefined> {
    const { rooms, ledger, mail } = this.muster
    const recipient = session.id
    if (session.parent !== undefined) throw new MusterError('no-nesting')
    required('briefing', briefing, MAX_BRIEFING_CHARS)
    const named = await teamIn(this.muster, session, briefing)
    if (named) await this.open(session, named)
    await rooms.write('group', () => {
      const group = named && this.of(recipient)
      if (!group) assertNoRoom(this, recipient)
      const isNew = ledger.run('INSERT OR IGNORE INTO chairs VALUES (?)', recipient) > 0
      if (isNew && session.preset !== GROUP_ROW) {
        const summary = 'This conversation now chairs group work.'
        mail.post(fromMuster(recipient, instructions, { alert: true, summary }))
      }
      const body = group ? teamStarted(group) : `Chair a room for this: ${briefing}`
      mail.post({
        recipient,
        sender: PERSON,
        kind: 'task',
        wake: true,
        summary: preview(briefing, 200),
        body,
      })
      this.muster.agents.personSpoke(recipient)
    })
    return named && this.of(recipient)?.room.name
  }

  async open(chair: SessionInfo, typed: Partial<RoomPlan> & { team?: string }): Promise<void> {
    return openRoom(this, chair, await planOf(this.muster, chair, typed))
  }

  async look<T>(id: string, work: (group: Group) => T): Promise<T> {
    return this.muster.rooms.look(await this.#visit(id), (room) => work(new Group(this.muster, room)))
  }

  async act<T>(id: string, origin: Origin, work: (group: Group, author: Author) => T): Promise<T> {
    return this.muster.rooms.act(await this.#visit(id), origin, (room, author) =>
      work(new Group(this.muster, room), author),
    )
  }

  async updateForPerson(chair: string, id: string, update: PersonsUpdate): Promise<Updated> {
    const updated = await this.completions.update(chair, 'person', id, update)
    this.muster.agents.personSpoke(chair)
    return updated
  }

  async completeForPerson(chair: string, id: string): Promise<Updated> {
    const updated = await this.completions.update(chair, 'person', id, { status: 'completed' })
    const { task, check } = updated
    if (!check || check.verdict === 'passed') return updated
    const { command, verdict, exit = verdict, output } = check
    throw new MusterError('check-failed/task', { task: task.id, command, exit, output: quotedOutput(output) })
  }

  pause(chair: string, by: Origin): Promise<void> {
    return this.act(chair, by, (group) => {
      const paused = pause(group, { code: by === 'person' ? 'paused-by-person' : 'paused-by-chair' })
      if (paused && by === 'person')
        group.tellChair('pause', 'A person has paused the room. Resume it only if they ask you to.', false)
    })
  }

  /** For a person, a room that is out of tokens gets `roomTokenBudget` again, unless `budget` names a total. */
  resume(chair: string, by: Origin, budget?: number): Promise<void> {
    return this.act(chair, by, (group) => {
      if (by !== 'person') return resume(group, undefined)
      resume(
        group,
        budget ?? (isOutOfTokens(group) ? group.tokens + this.settings.roomTokenBudget : undefined),
      )
      group.tellChair('pause', 'A person has resumed the room.', false)
      this.muster.agents.personSpoke(chair)
    })
  }

  /** Several calls at once share one close. */
  async close(chair: string, reason: Reason): Promise<Report> {
    const visit = await this.#visit(chair)
    const closing =
      this.#closing.get(chair) ??
      closeRoom(this.muster, visit, reason, this.settings.shutdownWaitMs).finally(() =>
        this.#closing.delete(chair),
      )
    this.#closing.set(chair, closing)
    return closing
  }

  /** Closes a room for a chair that is not waiting in `room_close`, and tells it. */
  async closeFor(chair: string, reason: Reason, wake: boolean): Promise<Report> {
    const { ledger, mail } = this.muster
    const report = await this.close(chair, reason)
    const { room, tasks, transcript } = report
    const summary = `The room is closed: ${report.reason}.`
    const text = `${summary} Tasks: ${tasks.completed} completed, ${tasks.open.length} open. Transcript, with each member's receipt: ${transcript}`
    ledger.record(() => mail.post(fromMuster(chair, text, { room, wake, summary })))
    return report
  }

  #visit(session: string): Promise<Visit> {
    return this.muster.rooms.read('group', () => {
      const room = this.of(session)?.room.id
      if (room) return { session, room, kind: 'group' }
      const [last] = this.muster.rooms.of(session, 'group')
      const transcript = last && new Group(this.muster, last).state.transcript
      throw new MusterError('no-room/group', { transcript })
    })
  }
}
