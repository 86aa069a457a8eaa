import type { EndStatus } from '@dsh-muster/runtime'
import {
  type Author,
  type Board,
  boardOf,
  isFinished,
  labelOf,
  lineOf,
  refuse,
  type Task,
  type TaskChange,
  wordTimeline,
} from '@dsh-muster/runtime/rooms'
import { listOf, plural } from '@dsh-muster/runtime/text'
import type { Group } from './group.ts'
import { callOn } from './messages.ts'
import { checkDone, passOnResult, settleResults } from './results.ts'
import { allToChair } from './to-chair.ts'

const LISTED_TASKS = 12

export const labels = (tasks: Task[]): string => listOf(tasks.map(labelOf), LISTED_TASKS)

/** The tasks that a member could be working on. */
export const tasksInHand = ({ room }: Group, id: string, board = boardOf(room)): Task[] =>
  board.open.filter((task) => task.owner?.id === id && (task.status === 'in_progress' || board.isReady(task)))

/** Those, unless it rightly waits: for the chair's approval, for a busy member's answer, or for a check. */
export function heldBy(group: Group, id: string): Task[] {
  const { awaitsApproval, waitsFor } = group.stateOf(id)
  if (awaitsApproval || (waitsFor && group.isBusy(waitsFor))) return []
  return tasksInHand(group, id).filter(({ completing }) => !completing)
}

function chase(group: Group, id: string): void {
  const { lapses = {} } = group.stateOf(id)
  const held = heldBy(group, id)
  const fresh = held.filter((task) => !lapses[task.number])
  const again = held.filter((task) => lapses[task.number] === 'reminded')
  for (const task of fresh) lapses[task.number] = 'reminded'
  for (const task of again) lapses[task.number] = 'reported'
  group.note(id, { lapses })
  if (fresh.length > 0) {
    const text = `You ended your turn holding ${labels(fresh)}. Finish the work and set it to completed, or tell the chair what stops you.`
    group.room.tell(id, text, { wake: true, about: 'reminder' })
  }
  if (again.length > 0) {
    const text = `${group.author(id).name} still holds ${labels(again)} after a reminder, and is idle. Ask it, or give the task another owner.`
    group.tellChair(`lapse:${id}`, text)
  }
}

function relieve(group: Group, id: string, status: EndStatus): void {
  const author = group.author(id)
  group.room.log({
    code: status === 'failed' ? 'member-failed' : 'member-stopped',
    params: { name: author.name },
  })
  group.note(id, { spoke: false })
  const taken = allToChair(group, id)
  const lost =
    taken.length > 0
      ? ` It no longer has ${labels(taken)}, which no one takes until you give it an owner.`
      : ''
  const text = `A message or a task for ${author.name} continues it.${lost} To put another in its place, with its tasks and its files, call room_member_add with replaces.`
  group.tellChair(`halted:${id}`, text, false)
}

/** Runs in the transaction that stores a member's ending. */
export function memberEnded(group: Group, id: string, status: EndStatus): void {
  settleResults(group, id, undefined)
  group.note(id, { completed: false })
  // After `/agents stop all` each member keeps its tasks, for `/agents resume all`.
  const code = group.agent(id)?.reason?.code
  if (group.isEnding || code === 'all-stopped' || code === 'removed-from-room') return
  if (status === 'done') chase(group, id)
  if (status === 'failed' || status === 'stopped') relieve(group, id, status)
  for (const waiter of group.members) {
    if (status === 'interrupted' || group.stateOf(waiter.id).waitsFor !== id) continue
    group.note(waiter.id, { waitsFor: undefined })
    if (group.agent(waiter.id)?.status === 'done' && !group.isBusy(waiter.id)) chase(group, waiter.id)
  }
  // What Ctrl-C or a restart has halted must not start up again through the chair.
  group.set({ idleCheckDue: status !== 'interrupted' })
  if (status !== 'interrupted') checkDone(group)
  checkIdle(group)
}

/** Tells the chair if no member will do anything more by itself, though the work is not over. */
export function checkIdle(group: Group): void {
  const { room } = group
  const key = group.chairKey('idle')
  if (
    group.members.some(({ id }) => group.isBusy(id)) ||
    boardOf(room).open.some(({ completing }) => completing)
  ) {
    if (room.mail.stateOf(group.chair, key) !== 'pending') return
    room.mail.discard(group.chair, key)
    return group.set({ idleCheckDue: true, unheard: true })
  }
  if (!group.state.idleCheckDue || room.stored.state !== 'open') return
  group.set({ idleCheckDue: false })
  checkDone(group)
  const { open } = boardOf(room)
  if (open.length > 0)
    group.tellChair(
      'idle',
      `Every member is idle, with ${plural(open.length, 'task')} open: ${labels(open)}.`,
    )
  else if (group.state.unheard)
    group.tellChair('idle', 'Every member is idle. If the stopping condition holds, close the room.')
}

/** The person acts from the chair's seat, so the board's own news passes the chair by. A rework has its own notice. */
function tellOfPersonsChange(group: Group, change: TaskChange): void {
  const line = lineOf({ id: group.chair, name: 'The person', origin: 'agent' }, change)
  if (line?.code !== 'task' || ['claimed', 'reset'].includes(line.params.deed)) return
  const { number, status, remark } = change.after
  const why = status === 'cancelled' && remark ? `: ${JSON.stringify(remark.text)}` : '.'
  group.tellChair(`person:${number}:${line.params.deed}`, wordTimeline(line) + why, false)
}

export function boardChanged(group: Group, author: Author, board: Board, changes: TaskChange[]): void {
  const { room } = group
  const byChair = author.id === group.chair
  for (const { before, after } of changes) {
    if (!before) refuse(group.whyNothingNew)
    if (author.origin === 'person') tellOfPersonsChange(group, { before, after })
    const [was, is] = [before?.owner?.id, after.owner?.id]
    if (was && room.has(was) && (was !== is || isFinished(after)))
      group.note(was, { lapses: { ...group.stateOf(was).lapses, [after.number]: undefined } })
    if (
      byChair &&
      is &&
      room.has(is) &&
      !isFinished(after) &&
      (was !== is || before?.status !== after.status)
    )
      callOn(group, is)
    if (was === group.chair && (was !== is || isFinished(after)))
      room.mail.discard(was, group.chairKey(`task:${after.number}`))
    if (
      before &&
      after.check !== before.check &&
      is &&
      is !== group.chair &&
      !after.completing &&
      !isFinished(after)
    )
      room.tell(
        is,
        `${labelOf(after)} is completed only if ${JSON.stringify(after.check)} passes where you work.`,
        { wake: false, about: `check:t${after.number}` },
      )
    passOnResult(group, author.origin === 'agent' ? author.id : '', { before, after })
  }
  if (board.open.length > 0) {
    room.mail.discard(group.chair, group.chairKey('done'))
    if (group.state.doneIsDue) group.set({ doneIsDue: false })
  } else if (
    changes.some(({ before }) => before && !isFinished(before)) &&
    !(byChair && author.origin === 'agent')
  )
    group.set({ doneIsDue: true })
  checkDone(group)
}
