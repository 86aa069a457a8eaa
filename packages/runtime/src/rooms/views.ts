import type { Reason } from '../phrases/reasons.ts'
import { clip } from '../text.ts'
import type { Board } from './board.ts'
import type { Task } from './task.ts'
import type { Room, RoomState } from './room.ts'
import type { GroupDetails, MemberStatus, RoomKind } from './rules.ts'
import { boardOf, type TaskView, viewOf } from './tasks.ts'

const LISTED_DESCRIPTION_CHARS = 200

export interface MemberView extends MemberStatus {
  id: string
  name: string
  role?: string
  owner: boolean
}

export interface RoomSummary extends Partial<GroupDetails> {
  id: string
  kind: RoomKind
  name: string
  state: RoomState
  reason?: Reason
  /** The viewer's name in it. */
  you: string
  members: MemberView[]
  /** Also those that finished and were dropped from the board. */
  tasksMade: number
}

/** A name can pass to another member, so only the id says whose a task is. */
export interface OwnedTask extends TaskView {
  ownerId?: string
}

export function summaryOf(room: Room, viewer: string): RoomSummary {
  const { id, kind, name, state, reason, owner } = room.stored
  const members = room.members.map((member) => ({
    id: member.id,
    name: member.name,
    role: member.role ?? undefined,
    owner: member.id === owner,
    ...room.rules.statusOf(room, member),
  }))
  const you = room.member(viewer).name
  return {
    id,
    kind,
    name,
    state,
    reason: reason ?? undefined,
    you,
    members,
    tasksMade: room.stored.lastTask,
    ...room.rules.group?.details(room),
  }
}

export const ownedViewOf = (board: Board, task: Task): OwnedTask => ({
  ...viewOf(board, task),
  ownerId: task.owner?.id,
})

export function ownedTasksOf(room: Room): OwnedTask[] {
  const board = boardOf(room)
  return board.tasks.map((task) => ownedViewOf(board, task))
}

/** A task for a model, less what is empty. Only the open tasks of `reader` have their whole description. */
export function forModel(task: TaskView, reader: string): Partial<TaskView> {
  const { description, status, owner, dependsOn, blockedBy } = task
  const whole = owner === reader && status !== 'completed'
  return {
    ...task,
    description: (whole ? description : clip(description, LISTED_DESCRIPTION_CHARS)) || undefined,
    dependsOn: dependsOn.length > 0 ? dependsOn : undefined,
    blockedBy: blockedBy.length > 0 ? blockedBy : undefined,
  }
}

/** A task on one line. */
export function taskLine({ id, title, status, owner, blockedBy, external }: TaskView): string {
  const facts = [
    status,
    owner && (external ? `${owner} (external)` : owner),
    blockedBy.length > 0 && `waits for ${blockedBy.join(', ')}`,
  ]
  return `${id} [${facts.filter(Boolean).join(', ')}] ${title}`
}
