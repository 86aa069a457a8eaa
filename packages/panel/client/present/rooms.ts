import type { Member, RoomCard, Status, Task } from '../../src/protocol.ts'
import { isActive, type Shown } from './agents.ts'

/** Statuses of conversations, which agents do not have. */
const AT_REST = ['idle', 'elsewhere', 'closed'] as const
export type AtRest = (typeof AT_REST)[number]

export function memberStatus({ status }: Member, live: boolean): Shown | AtRest {
  if (!live && isActive({ status: status as Status })) return 'unknown'
  return status as Status | AtRest
}

/** The brake holds its agents' posts until a person writes. A paused group shows in its members instead. */
export const isHeld = ({ kind, state }: RoomCard): boolean => kind === 'team' && state === 'paused'

export const isMember = ({ members }: RoomCard, id: string | null | undefined): boolean =>
  members.some((member) => member.id === id)

export type TaskState = 'ready' | 'blocked' | 'in_progress' | 'completed' | 'failed' | 'cancelled'

export const taskState = ({ status, blockedBy }: Task): TaskState =>
  status !== 'pending' ? status : blockedBy.length > 0 ? 'blocked' : 'ready'

export const isFinished = ({ status }: Task): boolean => status !== 'pending' && status !== 'in_progress'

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
