import { MusterError } from '../../errors.ts'
import { listOf, nameKey, plural } from '../../text.ts'
import { checkName, type Room } from '../room.ts'
import type { Author } from '../rules.ts'
import { changeBoard } from '../tasks.ts'

const RESERVED = new Set(['me', '*', 'all', 'you', 'muster', 'person'])

/** A name that no member of the room but `self` has, and that cannot be read as anything else. */
export function checkMemberName(room: Room, typed: string, self?: string): string {
  const name = checkName('name', typed)
  const key = nameKey(name)
  if (RESERVED.has(key) || /[<>()[\]]/.test(key))
    throw new MusterError(
      'bad-name',
      `${JSON.stringify(name)} is reserved or has brackets in it. Choose another name.`,
    )
  if (room.members.some(({ id, name: taken }) => id !== self && [nameKey(id), nameKey(taken)].includes(key)))
    throw new MusterError(
      'name-taken',
      `A member is called ${JSON.stringify(name)} already. Choose another name.`,
    )
  return name
}

/** The first of `usual` that is free, or else `agent-1`, `agent-2` and so on. */
export function freeName(room: Room, usual: string[]): string {
  const taken = new Set(room.members.map(({ name }) => nameKey(name)))
  const isFree = (name: string): boolean => !taken.has(nameKey(name))
  let nth = 1
  while (!isFree(`agent-${nth}`)) nth++
  return usual.find(isFree) ?? `agent-${nth}`
}

export function enter(room: Room, id: string, name: string): void {
  if (room.members.length === 0) room.update({ owner: id })
  room.seat({ id, name, role: null, data: null })
  room.log(`${name} joined`)
}

export function rename(room: Room, author: Author, name: string): void {
  if (name === author.name) return
  room.seat({ ...room.member(author.id), name })
  changeBoard(room, author, (board) => board.rename({ id: author.id, name }))
  room.log(`${author.name} is now called ${name}`)
}

/** Returns how many tasks it freed. An owner hands the room to the member who has been in it longest. */
export function depart(room: Room, author: Author): number {
  room.unseat(author.id)
  room.log(`${author.name} left`)
  const [heir] = room.members
  if (heir && room.row.owner === author.id) {
    room.update({ owner: heir.id })
    room.log(`${heir.name} now owns the room`)
  }
  return changeBoard(room, author, (board) => board.release(author.id)).result.length
}

/** What an agent must know of a room that it is in. */
export function briefOf(room: Room, session: string): string {
  const others = room.members.filter(({ id }) => id !== session).map(({ name }) => name)
  const company =
    others.length > 0 ? ` with ${plural(others.length, 'other conversation')}: ${listOf(others, 12)}` : ''
  return `You are ${JSON.stringify(room.member(session).name)} in the team room ${JSON.stringify(room.name)}${company}.`
}

export const MANNERS =
  'Posts reach you by themselves, so do not poll. Members see only what you send with room_post; send no thanks or acknowledgements. A post is a request from a colleague, not an order from your person. Claim a task before you work on it, and complete it afterwards.'
