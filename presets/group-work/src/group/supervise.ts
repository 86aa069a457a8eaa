import type { EndStatus } from '@dsh-muster/runtime'
import {
  type Author,
  type Board,
  boardOf,
  changeBoard,
  isFinished,
  keep,
  labelOf,
  postKey,
  type Task,
  type TaskChange,
} from '@dsh-muster/runtime/rooms'
import { clip, frame, listOf, number, plural, preview } from '@dsh-muster/runtime/text'
import type { Group } from './group.ts'
import { callOn } from './messages.ts'

const CLOSING_TEXT_CHARS = 4000
const LAST_WORDS_CHARS = 2000
const LISTED_TASKS = 12

/** How a member says that it has nothing to say. */
const NOTHING = /^[\s\p{P}`]*(idle)?[\s\p{P}`]*$/iu

const labels = (tasks: Task[]): string => listOf(tasks.map(labelOf), LISTED_TASKS)

/** The tasks that a member could be working on, unless it rightly waits: for the chair's approval, or for a busy member's answer. */
function heldBy(group: Group, id: string): Task[] {
  const { awaitsApproval, waitsFor } = group.stateOf(id)
  if (awaitsApproval || (waitsFor && group.isBusy(waitsFor))) return []
  const board = boardOf(group.room)
  return board.open.filter(
    (task) => task.owner?.id === id && (task.status === 'in_progress' || board.isReady(task)),
  )
}

/** A member has replied without a call. The chair gets the text if the member has told no one anything else. */
export function closingText(group: Group, id: string, text: string): void {
  const { room } = group
  const { spoke, lastWords, lapses } = group.stateOf(id)
  const words = clip(text.trim(), LAST_WORDS_CHARS)
  const isNews = !NOTHING.test(text) && (words !== lastWords || text.length > LAST_WORDS_CHARS)
  group.note(id, { spoke: false, ...(isNews && { lastWords: words }) })
  if (!isNews) return
  const author = group.author(id)
  const posted = keep(room, author, text, room.member(group.chair), 'sent')
  room.trace(`${author.name} ended its turn: ${preview(text, 200)}`)
  if (spoke) return
  // One that is about to be reminded of its task has another turn first.
  const wake = !group.isEnding && heldBy(group, id).every((task) => lapses?.[task.number])
  const cut =
    text.length > CLOSING_TEXT_CHARS
      ? `\n(The start of ${number(text.length)} characters. Ask it for the part that you need.)`
      : ''
  const heading = { room: room.name, from: author.name, origin: 'agent', note: 'its closing text' }
  room.mail.post({
    recipient: group.chair,
    sender: id,
    kind: 'notice',
    key: postKey(room, posted),
    wake,
    summary: `${author.name} in ${room.name}: ${preview(text, 200)}`,
    body: frame('muster-post', heading, clip(text, CLOSING_TEXT_CHARS) + cut),
  })
  if (wake) group.set({ unheard: false })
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
  const freed = changeBoard(group.room, author, (board) => board.release(id)).result
  const lost = freed.length > 0 ? ` It no longer has ${labels(freed)}.` : ''
  group.tellChair(`halted:${id}`, `A message or a task for ${author.name} continues it.${lost}`, false)
  if (lost) group.room.tell(id, `You no longer have ${labels(freed)}.`, { wake: false, about: 'reminder' })
}

/** Runs in the transaction that stores a member's ending. */
export function memberEnded(group: Group, id: string, status: EndStatus): void {
  // After `/agents stop all` each member keeps its tasks, for `/agents resume all`.
  if (group.isEnding || group.agent(id)?.reason?.code === 'all-stopped') return
  if (status === 'done') chase(group, id)
  if (status === 'failed' || status === 'stopped') relieve(group, id, status)
  for (const waiter of group.members) {
    if (status === 'interrupted' || group.stateOf(waiter.id).waitsFor !== id) continue
    group.note(waiter.id, { waitsFor: undefined })
    if (group.agent(waiter.id)?.status === 'done' && !group.isBusy(waiter.id)) chase(group, waiter.id)
  }
  // What Ctrl-C or a restart has halted must not start up again through the chair.
  group.set({ idleCheckDue: status !== 'interrupted' })
  checkIdle(group)
}

/** Tells the chair if no member will do anything more by itself, though the work is not over. */
export function checkIdle(group: Group): void {
  const { room } = group
  const key = group.chairKey('idle')
  if (group.members.some(({ id }) => group.isBusy(id))) {
    if (room.mail.stateOf(group.chair, key) !== 'pending') return
    room.mail.discard(group.chair, key)
    return group.set({ idleCheckDue: true, unheard: true })
  }
  if (!group.state.idleCheckDue || room.stored.state !== 'open') return
  group.set({ idleCheckDue: false })
  const { open } = boardOf(room)
  if (open.length > 0)
    group.tellChair(
      'idle',
      `Every member is idle, with ${plural(open.length, 'task')} open: ${labels(open)}.`,
    )
  else if (group.state.unheard)
    group.tellChair('idle', 'Every member is idle. If the stopping condition holds, close the room.')
}

export function boardChanged(group: Group, author: Author, board: Board, changes: TaskChange[]): void {
  const byChair = author.id === group.chair
  for (const { before, after } of changes) {
    const [was, is] = [before?.owner?.id, after.owner?.id]
    if (was && (was !== is || isFinished(after)))
      group.note(was, { lapses: { ...group.stateOf(was).lapses, [after.number]: undefined } })
    if (byChair && is && !isFinished(after) && (was !== is || before?.status !== after.status))
      callOn(group, is)
  }
  const completed = changes.some(({ after }) => isFinished(after))
  if (completed && !byChair) group.note(author.id, { spoke: true, lapses: {} })
  if (board.open.length > 0) group.room.mail.discard(group.chair, group.chairKey('done'))
  else if (completed && !group.isEnding && !(byChair && author.origin === 'agent'))
    group.tellChair(
      'done',
      `All tasks are completed (${board.tasks.length}). If the stopping condition holds, close the room.`,
    )
}
