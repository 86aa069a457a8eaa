import {
  type CommandSpec,
  firstWord,
  type Muster,
  MusterError,
  type SessionInfo,
  takeName,
  unquoted,
  wholeNumber,
} from '@dsh-muster/runtime'
import {
  claimTask,
  isNamed,
  pendingPosts,
  postsFor,
  type Room,
  taskLine,
  tasksOf,
  type Visit,
  withdraw,
  wordTimeline,
} from '@dsh-muster/runtime/rooms'
import { plural } from '@dsh-muster/runtime/text'
import type { Bridge } from './bridge/bridge.ts'
import { indented, outcomeLines, postLine, roomLine, timeOf } from './lines.ts'
import type { Teams } from './team/teams.ts'

const USAGE =
  'create <name> | join <room> [as <name>] | leave [room] | list | send [room] <text> | withdraw [room] [number] | read [room] | tasks [room] | timeline [room] | task add <room> <title> | task assign <room> <task> <member|me> | task claim <room> <task> | task done <room> <task> | delete <room>'

interface Parts {
  rooms: Muster['rooms']
  teams: Teams
  bridge: Bridge
}

interface Typed extends Parts {
  session: SessionInfo
  /** What follows the verb. */
  args: string
  /** Every room, as it was when the command came. */
  all: Room[]
  mine: Room[]
}

type Action = (typed: Typed) => Promise<string>

const usage = (): MusterError => new MusterError('usage', { usage: `/room ${USAGE}` })
const visitTo = ({ session }: Typed, room: string): Visit => ({ session: session.id, room, kind: 'team' })
const takeRoom = ({ args, all }: Typed): [room: string, rest: string] =>
  takeName(
    args,
    all.flatMap(({ id, name }) => [id, name]),
  )

function onlyRoom(typed: Typed): Visit {
  const [first, second] = typed.mine
  if (!first) throw new MusterError('no-room')
  if (!second) return visitTo(typed, first.id)
  const names = typed.mine.map(({ name }) => JSON.stringify(name)).join(', ')
  throw new MusterError('which-room', { rooms: names })
}

/** For `[room]` with nothing after it. */
const roomAlone = (typed: Typed): Visit =>
  typed.args ? visitTo(typed, unquoted(typed.args)) : onlyRoom(typed)

/** For `[room] <rest>`. Any room's name counts, so that text meant for one room never lands in another. */
function roomThen(typed: Typed): [Visit, string] {
  const [room, rest] = takeRoom(typed)
  return typed.all.some((each) => isNamed(each, room))
    ? [visitTo(typed, room), rest]
    : [onlyRoom(typed), typed.args]
}

function taskAction(
  run: (typed: Typed, visit: Visit, rest: string) => ReturnType<Parts['rooms']['addTask']>,
): Action {
  return async (typed) => {
    const [room, rest] = takeRoom(typed)
    if (rest === '') throw usage()
    return outcomeLines(await run(typed, visitTo(typed, room), rest))
  }
}

const TASK_ACTIONS: Record<string, Action> = {
  add: taskAction(({ rooms }, visit, rest) => {
    const [, title = '', description] = /^([^\n]*)\n?(.*)$/s.exec(rest) ?? []
    return rooms.addTask(visit, { title, description })
  }),
  assign: taskAction(({ rooms }, visit, rest) => {
    const [task, member] = firstWord(rest)
    if (member === '') throw usage()
    return rooms.assignTask(visit, task, unquoted(member))
  }),
  claim: taskAction(({ rooms }, visit, task) =>
    rooms.act(visit, 'person', (room, author) => claimTask(room, author, task)),
  ),
  done: taskAction(({ rooms }, visit, task) => rooms.completeTask(visit, task)),
}

const ACTIONS: Record<string, Action> = {
  async create({ teams, session, args }) {
    const { name, id, you } = await teams.create(session, unquoted(args))
    return `Created ${name} (${id}) and joined it as ${you}. In another conversation: /room join ${name} as <name>`
  },
  async join(typed) {
    if (typed.args === '') throw usage()
    const [room, rest] = takeRoom(typed)
    const [word, name] = firstWord(rest)
    const named = word === 'as'
    const joined = await typed.teams.join(
      typed.session,
      named || rest === '' ? room : typed.args,
      named ? unquoted(name) : undefined,
    )
    return `Joined as ${joined.you}.\n${roomLine(joined)}`
  },
  async leave(typed) {
    const { name, freed } = await typed.teams.leave(roomAlone(typed))
    return `Left ${name}.${freed > 0 ? ` That freed ${plural(freed, 'task')}.` : ''}`
  },
  async list({ rooms, session, all, mine, bridge }) {
    const others = all.filter((room) => !mine.some(({ id }) => id === room.id))
    const lines = [
      ...(await rooms.list(session.id, 'team')).map(roomLine),
      ...others.map(({ name }) => `${name}: not joined`),
    ]
    return [lines.join('\n') || 'There are no rooms. Start one with /room create <name>.', bridge.status]
      .filter(Boolean)
      .join('\n')
  },
  async send(typed) {
    const { number, recipients } = await typed.rooms.post(...roomThen(typed))
    return `Posted #${number} to ${recipients.map(({ name }) => name).join(', ') || 'a room with no one else in it'}.`
  },
  withdraw(typed) {
    const [visit, rest] = roomThen(typed)
    const wanted = wholeNumber('number of the post', rest)
    return typed.rooms.act(visit, 'person', (room, { id }) => {
      const number = pendingPosts(room, id).findLast((each) => each === (wanted ?? each))
      if (number === undefined) {
        throw new MusterError('not-pending/post', { post: wanted })
      }
      const spared = withdraw(room, number).map(({ name }) => name)
      return `Withdrew #${number} from ${spared.join(', ')}. Any other recipient has read it.`
    })
  },
  read: (typed) =>
    typed.rooms.look(
      roomAlone(typed),
      (room) => postsFor(room, typed.session.id).map(postLine).join('\n') || 'No posts yet.',
    ),
  async tasks(typed) {
    await typed.bridge.sweep()
    const tasks = await typed.rooms.look(roomAlone(typed), tasksOf)
    return (
      tasks.map((task) => indented(`${taskLine(task)}\n${task.description}`.trim())).join('\n') ||
      'No tasks yet.'
    )
  },
  timeline: (typed) =>
    typed.rooms.look(roomAlone(typed), ({ timeline }) =>
      timeline.map(({ at, line }) => `${timeOf(at)} ${wordTimeline(line)}`).join('\n'),
    ),
  task: (typed) => dispatch(TASK_ACTIONS, typed),
  async delete({ teams, session, args }) {
    if (args === '') throw usage()
    const { name, undelivered } = await teams.delete(session.id, unquoted(args))
    return `Deleted ${name}${undelivered > 0 ? `, with ${plural(undelivered, 'unread post')} in its members' mail` : ''}.`
  },
}

function dispatch(actions: Record<string, Action>, typed: Typed): Promise<string> {
  const [verb, args] = firstWord(typed.args)
  const action = Object.hasOwn(actions, verb) ? actions[verb] : undefined
  if (!action) throw usage()
  return action({ ...typed, args })
}

/** `/room`: for a person, with no model call. */
export function roomCommand(parts: Parts): CommandSpec {
  const { rooms } = parts
  return {
    name: 'room',
    description: 'Share messages and tasks with other conversations',
    hint: USAGE,
    async run(input, session) {
      const known = await rooms.read('team', () => ({
        all: rooms.all('team'),
        mine: rooms.of(session.id, 'team'),
      }))
      return dispatch(ACTIONS, { ...parts, ...known, session, args: input || 'list' })
    },
  }
}
