// A room as the person behind a conversation sees it, with what its rules let them do.
import type { CheckResult } from '../phrases/checks.ts'
import type { Board } from './board.ts'
import { type Holder, isFinished, type Remark, type Task } from './task.ts'
import { type Post, postsFor } from './bus.ts'
import type { Room, RoomEvent } from './room.ts'
import type { ProtocolMessage, RoomAction } from './rules.ts'
import { boardOf, overrules } from './tasks.ts'
import { type MemberView, type OwnedTask, ownedViewOf, type RoomSummary, summaryOf } from './views.ts'

export type TaskAction = 'complete' | 'assign' | 'unassign' | 'cancel' | 'reopen'

export interface PersonsRoom extends RoomSummary {
  createdAt: number
  actions: RoomAction[]
  members: (MemberView & { tasksLeft: number; mayRemove: boolean })[]
  leavers: Holder[]
}

interface PersonsTask extends OwnedTask {
  actions: TaskAction[]
  lastCheck?: CheckResult
  isBeingChecked?: true
  reworks?: readonly Remark[]
}

export interface RoomContents {
  posts: (Post & { protocol?: ProtocolMessage })[]
  tasks: PersonsTask[]
  timeline: RoomEvent[]
}

const actionsIn = (room: Room, viewer: string): RoomAction[] | undefined =>
  room.stored.state === 'closed' ? undefined : room.rules.actions(room, viewer)

function openTasksByOwner({ ledger, id }: Room): Map<string | null, number> {
  const sql = `SELECT state ->> '$.owner.id' AS owner, count(*) AS count FROM room_tasks
    WHERE room = ? AND finished IS NULL GROUP BY 1`
  const rows = ledger.all<{ owner: string | null; count: number }>(sql, id)
  return new Map(rows.map(({ owner, count }) => [owner, count]))
}

export function personsRoom(room: Room, viewer: string): PersonsRoom {
  const summary = summaryOf(room, viewer)
  const actions = actionsIn(room, viewer)
  const open = openTasksByOwner(room)
  return {
    ...summary,
    createdAt: room.stored.createdAt,
    actions: actions ?? [],
    members: summary.members.map((member) => ({
      ...member,
      tasksLeft: open.get(member.id) ?? 0,
      mayRemove: actions !== undefined && !room.rules.whyNotRemove(room, viewer, room.member(member.id)),
    })),
    leavers: room.leavers,
  }
}

function taskActions(room: Room, board: Board, task: Task, viewer: string): TaskAction[] {
  const isBoss = overrules(room, room.author(viewer, 'person'))
  const mayPlan = room.rules.group !== undefined && isBoss
  const mayChange = !board.whyNotChange(task, viewer, true)
  const allowed: Record<TaskAction, boolean> = {
    complete: !board.whyNotWorkOn(task, viewer, isBoss),
    assign: mayChange,
    unassign: mayPlan && mayChange && task.owner !== undefined,
    cancel: mayPlan && mayChange,
    reopen: mayPlan && isFinished(task) && !board.whyNotReset(task, viewer, isBoss),
  }
  return (Object.keys(allowed) as TaskAction[]).filter((action) => allowed[action])
}

/** The person behind a group's chair also sees what its members write to each other. */
export function contentsOf(room: Room, viewer: string): RoomContents {
  const { group } = room.rules
  const board = boardOf(room)
  const mayAct = actionsIn(room, viewer) !== undefined
  return {
    posts: group && room.stored.owner === viewer ? group.posts(room) : postsFor(room, viewer),
    tasks: board.tasks.map((task) => ({
      ...ownedViewOf(board, task),
      actions: mayAct ? taskActions(room, board, task, viewer) : [],
      lastCheck: task.lastCheck,
      isBeingChecked: task.completing && true,
      reworks: task.reworks,
    })),
    timeline: room.timeline,
  }
}
