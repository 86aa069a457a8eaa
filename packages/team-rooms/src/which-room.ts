import { MusterError, type SessionInfo, takeName, unquoted } from '@dsh-muster/runtime'
import { isNamed, type Room, type Visit } from '@dsh-muster/runtime/rooms'
import { preview } from '@dsh-muster/runtime/text'

/** A command, with the rooms as they were when it came. */
export interface Line {
  session: SessionInfo
  /** What follows the verb. */
  args: string
  all: Room[]
  mine: Room[]
  /** The conversation's groups that are not closed. */
  groups: Room[]
}

interface Reading {
  visit: Visit
  rest: string
  /** The words that were read as the room, if any were. */
  taken?: string
}

const namesOf = (rooms: Room[]): string[] => rooms.flatMap(({ id, name }) => [id, name])

const isAmong = (rooms: Room[], typed: string): boolean => rooms.some((room) => isNamed(room, typed))

export const takeRoom = ({ args, all, groups }: Line): [room: string, rest: string] =>
  takeName(args, namesOf([...all, ...groups]))

export function visitTo({ session, all, groups }: Line, room: string): Visit {
  const group = groups.find((each) => isNamed(each, room))
  if (group && !isAmong(all, room)) throw new MusterError('no-room/chair', { name: group.name })
  return { session: session.id, room, kind: 'team' }
}

function onlyRoom(line: Line): Visit {
  const [first, second] = line.mine.length > 0 ? line.mine : line.groups.slice(0, 1)
  if (!first) throw new MusterError('no-room')
  if (!second) return visitTo(line, first.id)
  const names = line.mine.map(({ name }) => JSON.stringify(name)).join(', ')
  throw new MusterError('which-room', { rooms: names })
}

/** For `[room]` with nothing after it. */
export const roomAlone = (line: Line): Visit =>
  line.args ? visitTo(line, unquoted(line.args)) : onlyRoom(line)

/**
 * For `[room] <rest>`. Any room's name counts, so that text meant for one room never lands in another.
 * `isAllRest` can tell that words which spell the conversation's only room are not meant as that.
 */
export function roomThen(
  line: Line,
  isAllRest: (only: Room, name: string, rest: string) => boolean,
): Reading {
  const [name, rest] = takeRoom(line)
  const [only, second] = line.mine
  const isRoom = isAmong([...line.all, ...line.groups], name)
  if (!isRoom || (only && !second && isNamed(only, name) && isAllRest(only, name, rest)))
    return { visit: onlyRoom(line), rest: line.args }
  return { visit: visitTo(line, name), rest, taken: name }
}

/** Whether the start of a room's name is the name of another of the conversation's rooms. */
export function hidesAnother({ args, mine }: Line, name: string): boolean {
  const others = mine.filter((room) => !isNamed(room, name))
  return args.startsWith(name) && isAmong(others, takeName(name, namesOf(others))[0])
}

/** Words that could have been text never go for a room's name without the person being told. */
export const readAsRoom = (name: string, rest: string): string =>
  `\nRead ${JSON.stringify(name)} as the room, so the text is ${JSON.stringify(preview(rest, 60))}.`
