import type { Member, Post, RoomCard, Status, Task, Visit } from '../../src/protocol.ts'
import { isActive, type Shown, whyNotDone } from './agents.ts'

/** Statuses of conversations, which agents do not have. */
const AT_REST = ['idle', 'elsewhere', 'closed'] as const
export type AtRest = (typeof AT_REST)[number]

export function memberStatus({ status }: Member, live: boolean): Shown | AtRest {
  if (!live && isActive({ status: status as Status })) return 'unknown'
  return status as Status | AtRest
}

export const visitOf = ({ session, id }: RoomCard): Visit => ({ session, room: id })

/** The brake holds its agents' posts until a person writes. A paused group shows in its members instead. */
export const isHeld = ({ kind, state }: RoomCard): boolean => kind === 'team' && state === 'paused'

/** Marks the name of one who has left. */
type Former = (name: string) => string

const nameIn = ({ members }: RoomCard, id: string | null | undefined, name: string, former: Former): string =>
  members.some((member) => member.id === id) ? name : former(name)

export const partiesOf = (room: RoomCard, post: Post, former: Former): Pick<Post, 'from' | 'to'> => ({
  from: post.origin === 'external' ? post.from : nameIn(room, post.sender, post.from, former),
  to: post.to && nameIn(room, post.recipient, post.to, former),
})

export const ownerOf = (
  room: RoomCard,
  { owner, ownerId, external }: Task,
  former: Former,
): string | undefined => owner && (external ? owner : nameIn(room, ownerId, owner, former))

/** A room for a file. People go by name, as on the screen. */
export function exportOf(room: RoomCard, posts: Post[], tasks: Task[], former: Former) {
  const unsaid = { sender: undefined, recipient: undefined }
  return {
    posts: posts.map((post) => ({
      ...post,
      ...unsaid,
      ...partiesOf(room, post, former),
      text: post.protocol ? undefined : post.text,
    })),
    tasks: tasks.map((task) => ({
      ...task,
      owner: ownerOf(room, task, former),
      ownerId: undefined,
      actions: undefined,
    })),
  }
}

export const exportedCard = (room: RoomCard, live: boolean) => ({
  ...room,
  actions: undefined,
  members: room.members.map((member) => ({
    ...member,
    status: whyNotDone(member) ?? memberStatus(member, live),
    mayRemove: undefined,
  })),
  leavers: room.leavers.map(({ name }) => name),
})

export type TaskState = 'ready' | 'blocked' | 'in_progress' | 'completed' | 'failed' | 'cancelled'

export const taskState = ({ status, blockedBy }: Task): TaskState =>
  status !== 'pending' ? status : blockedBy.length > 0 ? 'blocked' : 'ready'

const isFinished = ({ status }: Task): boolean => status !== 'pending' && status !== 'in_progress'

export const checkOf = (task: Task): Task['lastCheck'] =>
  task.lastCheck ??
  (task.check && !isFinished(task) ? { verdict: 'not run', command: task.check } : undefined)

/** Only finished tasks are dropped from a board, so all that are not open have finished. */
export const finishedCount = ({ tasksMade }: RoomCard, tasks: Task[]): number =>
  tasksMade - tasks.filter((task) => !isFinished(task)).length

const ORDER: TaskState[] = ['in_progress', 'ready', 'blocked', 'failed', 'completed', 'cancelled']

export const numberOf = ({ id }: Task): number => Number(id.slice(1))

export const inWorkOrder = (tasks: Task[]): Task[] =>
  tasks.toSorted(
    (a, b) => ORDER.indexOf(taskState(a)) - ORDER.indexOf(taskState(b)) || numberOf(a) - numberOf(b),
  )

/** Reads `t1, 2 T3` and the like. The board judges whether they exist. */
export const parseTaskList = (typed: string): string[] =>
  typed
    .normalize('NFKC')
    .split(/[\s,;、]+/)
    .filter(Boolean)
