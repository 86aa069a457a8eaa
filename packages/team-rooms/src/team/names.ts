import {
  allPosts,
  boardOf,
  type Holder,
  ownedTasksOf,
  type Post,
  postsFor,
  type Room,
  type TaskView,
} from '@dsh-muster/runtime/rooms'
import { nameKey } from '@dsh-muster/runtime/text'

const REMEMBERED_NAMES = 100

export const givenUp = ({ stored }: Room): Holder[] =>
  (JSON.parse(stored.data) as { givenUp?: Holder[] }).givenUp ?? []

/** Notes that a member no longer goes by this name, which the others may still know it by. */
export function giveUpName(room: Room, { id, name }: Holder): void {
  room.update({
    data: JSON.stringify({ givenUp: [...givenUp(room), { id, name }].slice(-REMEMBERED_NAMES) }),
  })
}

/** The first of `usual` that has been no one else's, or else `agent-1`, `agent-2` and so on. */
export function freeName(room: Room, newcomer: string, usual: string[]): string {
  const known = [
    ...room.members,
    ...givenUp(room),
    // These also have the names of external agents, and of leavers that an earlier release did not note.
    ...allPosts(room).map(({ sender, from }) => ({ id: sender, name: from })),
    ...boardOf(room).tasks.flatMap(({ owner }) => owner ?? []),
  ]
  const taken = new Set(known.filter(({ id }) => id !== newcomer).map(({ name }) => nameKey(name)))
  const isFree = (name: string): boolean => !taken.has(nameKey(name))
  let nth = 1
  while (!isFree(`agent-${nth}`)) nth++
  return usual.find(isFree) ?? `agent-${nth}`
}

/** No member's name has brackets, so a leaver cannot be taken for a namesake. */
const shownName = (room: Room, id: string, name: string): string =>
  room.members.find((member) => member.id === id)?.name ?? `${name} (left)`

/** The posts that `viewer` may see, with those who have left marked so. */
export const shownPosts = (room: Room, viewer: string, since?: number): Post[] =>
  postsFor(room, viewer, since).map((post) => ({
    ...post,
    from: post.origin === 'external' ? post.from : shownName(room, post.sender, post.from),
    to: post.recipient && post.to && shownName(room, post.recipient, post.to),
  }))

export const shownTasks = (room: Room): TaskView[] =>
  ownedTasksOf(room).map(({ ownerId, ...task }) =>
    ownerId && task.owner && !task.external ? { ...task, owner: shownName(room, ownerId, task.owner) } : task,
  )
