// Keeps a room from coming to a standstill that no one hears of.
import type { EndStatus } from '@dsh-muster/runtime'
import { boardOf, labelOf, type Member, type Task } from '@dsh-muster/runtime/rooms'
import { listOf, plural } from '@dsh-muster/runtime/text'
import type { Group } from './group.ts'
import { checkDone, settleResults } from './results.ts'
import { allToChair } from './to-chair.ts'

const LISTED_TASKS = 12

export const labels = (tasks: Task[]): string => listOf(tasks.map(labelOf), LISTED_TASKS)

/** The tasks that a member could be working on. */
export const tasksInHand = ({ room }: Group, id: string, board = boardOf(room)): Task[] =>
  board.open.filter((task) => task.owner?.id === id && (task.status === 'in_progress' || board.isReady(task)))

/** Its tasks in hand, unless it rightly waits: for the chair's approval, for a busy member's answer, or for a check. */
export function heldBy(group: Group, id: string): Task[] {
  const { awaitsApproval, waitsFor } = group.stateOf(id)
  if (awaitsApproval || (waitsFor && group.isBusy(waitsFor))) return []
  return tasksInHand(group, id).filter(({ completing }) => !completing)
}

/** Reminds an idle member of the tasks that it holds, and tells the chair if it leaves them a second time. */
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

/** Ends the wait of those who last wrote to a member that will say no more, and returns them. */
export function releaseWaiters(group: Group, id: string): Member[] {
  const waiters = group.members.filter((member) => group.stateOf(member.id).waitsFor === id)
  for (const waiter of waiters) {
    group.note(waiter.id, { waitsFor: undefined })
    if (group.agent(waiter.id)?.status === 'done' && !group.isBusy(waiter.id)) chase(group, waiter.id)
  }
  return waiters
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
  // What Ctrl-C or a restart has halted must not start up again through the chair.
  group.set({ idleCheckDue: status !== 'interrupted' })
  if (status !== 'interrupted') {
    releaseWaiters(group, id)
    checkDone(group)
  }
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
