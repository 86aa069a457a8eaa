import {
  type CommandSpec,
  asksForHelp,
  firstWord,
  helpFor,
  type Muster,
  MusterError,
  unquoted,
  wholeNumber,
} from '@dsh-muster/runtime'
import { claimTask, pendingPosts, type Visit, wordTimeline } from '@dsh-muster/runtime/rooms'
import { nameKey, plural } from '@dsh-muster/runtime/text'
import type { Bridge } from './bridge/bridge.ts'
import { boardLines, outcomeLines, postLine, roomLine, timeOf } from './lines.ts'
import { shownPosts } from './team/names.ts'
import { takeBack } from './team/questions.ts'
import type { Teams } from './team/teams.ts'
import { hidesAnother, type Line, readAsRoom, roomAlone, roomThen, takeRoom, visitTo } from './which-room.ts'

const USAGE =
  'create <name> | join <room> [as <name>] | leave [room] | remove [room] <member> | list | send [room] <text> | withdraw [room] [number] | read [room] | tasks [room] | timeline [room] | task add <room> <title> | task assign <room> <task> <member|me> | task claim <room> <task> | task done <room> <task> | delete <room>'

interface Parts {
  rooms: Muster['rooms']
  teams: Teams
  bridge: Bridge
}

type Typed = Parts & Line

type Action = (typed: Typed) => Promise<string>

const usage = (): MusterError => new MusterError('usage', { usage: `/room ${USAGE}` })
const freedLine = (freed: number): string => (freed > 0 ? ` That freed ${plural(freed, 'task')}.` : '')

function taskAction(
  run: (typed: Typed, visit: Visit, rest: string) => ReturnType<Parts['rooms']['addTask']>,
): Action {
  return async (typed) => {
    const [room, rest] = takeRoom(typed)
    if (rest === '') throw usage()
    const outcome = outcomeLines(await run(typed, visitTo(typed, room), rest))
    return hidesAnother(typed, room) ? outcome + readAsRoom(room, rest) : outcome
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
      visitTo(typed, named || rest === '' ? room : typed.args).room,
      named ? unquoted(name) : undefined,
    )
    return `Joined as ${joined.you}.\n${roomLine(joined)}`
  },
  async leave(typed) {
    const { name, freed } = await typed.teams.leave(roomAlone(typed))
    return `Left ${name}.${freedLine(freed)}`
  },
  async remove(typed) {
    const { visit, rest } = roomThen(typed, ({ members }) =>
      members.some(({ name }) => nameKey(name) === nameKey(unquoted(typed.args))),
    )
    if (rest === '') throw usage()
    const { name, member, freed } = await typed.teams.remove(visit, unquoted(rest))
    return `Removed ${member} from ${name}.${freedLine(freed)}`
  },
  async list({ rooms, session, args, all, mine, groups, bridge }) {
    if (args !== '') throw usage()
    const others = all.filter((room) => !mine.some(({ id }) => id === room.id))
    const lines = [
      ...(await rooms.list(session.id, 'team')).map(roomLine),
      ...groups.map(({ name }) => `${name}: a group, which /agents-group-work shows`),
      ...others.map(({ name }) => `${name}: not joined`),
    ]
    return [lines.join('\n') || 'There are no rooms. Start one with /room create <name>.', bridge.status]
      .filter(Boolean)
      .join('\n')
  },
  async send(typed) {
    // A sentence spells the name in its own way, and goes on in lower case.
    const { visit, rest, taken } = roomThen(
      typed,
      (only, name, after) => ![only.name, only.id].includes(name) && /^\p{Ll}/u.test(after),
    )
    const { number, recipients } = await typed.rooms.post(visit, rest)
    const to = recipients.map(({ name }) => name).join(', ') || 'a room with no one else in it'
    return `Posted #${number} to ${to}.${taken ? readAsRoom(taken, rest) : ''}`
  },
  withdraw(typed) {
    const { visit, rest } = roomThen(typed, () => /^\d+$/.test(typed.args))
    const wanted = wholeNumber('number of the post', rest)
    return typed.rooms.act(visit, 'person', (room, { id }) => {
      const number = pendingPosts(room, id).findLast((each) => each === (wanted ?? each))
      if (number === undefined) {
        throw new MusterError('not-pending/post', { post: wanted })
      }
      const spared = takeBack(room, number).map(({ name }) => name)
      return `Withdrew #${number} from ${spared.join(', ')}. Any other recipient has read it.`
    })
  },
  read: (typed) =>
    typed.rooms.look(
      roomAlone(typed),
      (room) => shownPosts(room, typed.session.id).map(postLine).join('\n') || 'No posts yet.',
    ),
  async tasks(typed) {
    await typed.bridge.sweep()
    return typed.rooms.look(roomAlone(typed), boardLines)
  },
  timeline: (typed) =>
    typed.rooms.look(roomAlone(typed), ({ timeline }) =>
      timeline.map(({ at, line }) => `${timeOf(at)} ${wordTimeline(line)}`).join('\n'),
    ),
  task: (typed) => dispatch(TASK_ACTIONS, typed),
  async delete(typed) {
    if (typed.args === '') throw usage()
    const { name, undelivered } = await typed.teams.delete(typed.session.id, roomAlone(typed).room)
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
      if (asksForHelp(firstWord(input)[0])) return helpFor('room', USAGE)
      const known = await rooms.read('team', () => ({
        all: rooms.all('team'),
        mine: rooms.of(session.id, 'team'),
        groups: rooms.of(session.id, 'group').filter(({ stored }) => stored.state !== 'closed'),
      }))
      return dispatch(ACTIONS, { ...parts, ...known, session, args: input || 'list' })
    },
  }
}
