import { byline } from '../phrases/timeline.ts'
import { nameKey, required } from '../text.ts'
import { Board } from './board.ts'
import { type Holder, isFinished, type Task, taskId, type TaskStatus } from './task.ts'
import type { Room } from './room.ts'
import type { Author, TaskChange } from './rules.ts'
import { announce, lineOf } from './task-news.ts'

export interface TaskView {
  id: string
  title: string
  description: string
  status: TaskStatus
  owner?: string
  dependsOn: string[]
  /** Those of its dependencies that are open. */
  blockedBy: string[]
  /** The card of an agent behind the inbound bridge. */
  external?: true
  check?: string
  result?: string
  receipt?: string
  /** Why it was sent back, handed back or cancelled. */
  reason?: string
}

export interface TaskRequest {
  title: string
  description?: string
  /** A member's name or session id. */
  owner?: string
  dependsOn?: string[]
  check?: string
}

export interface TaskOutcome {
  task: TaskView
  /** The other tasks that the change made ready. */
  nowReady: TaskView[]
}

export const holder = ({ id, name }: Holder): Holder => ({ id, name })

export function boardOf(room: Room): Board {
  const rows = room.ledger.all<{ state: string }>(
    'SELECT state FROM room_tasks WHERE room = ? ORDER BY number',
    room.id,
  )
  return new Board(
    rows.map(({ state }) => JSON.parse(state) as Task),
    room.stored.lastTask,
  )
}

export const viewOf = (board: Board, task: Task): TaskView => ({
  id: taskId(task.number),
  title: task.title,
  description: task.description,
  status: task.status,
  owner: task.owner?.name,
  dependsOn: task.dependsOn.map(taskId),
  blockedBy: board.blockers(task).map(taskId),
  external: task.card && true,
  check: task.check,
  result: task.result?.text,
  receipt: task.result?.receipt,
  reason: task.remark?.text,
})

export function tasksOf(room: Room): TaskView[] {
  const board = boardOf(room)
  return board.tasks.map((task) => viewOf(board, task))
}

function save(room: Room, board: Board, changes: TaskChange[]): void {
  room.update({ lastTask: board.last })
  for (const { after } of changes) {
    room.ledger.run(
      `INSERT INTO room_tasks VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE
       SET state = excluded.state, finished = iif(excluded.finished IS NULL, NULL, coalesce(finished, excluded.finished))`,
      room.id,
      after.number,
      isFinished(after) ? room.stored.version : null,
      JSON.stringify(after),
    )
  }
  room.ledger.run(
    `DELETE FROM room_tasks WHERE rowid IN (
       SELECT rowid FROM room_tasks WHERE room = ? AND finished ORDER BY finished DESC, number DESC LIMIT -1 OFFSET ?)`,
    room.id,
    room.rules.limits.taskRetention,
  )
}

/** Applies `change` to the board, and stores, logs and announces what came of it. */
export function changeBoard<T>(
  room: Room,
  author: Author,
  change: (board: Board) => T,
): { result: T; board: Board; ready: Task[] } {
  const board = boardOf(room)
  const old = new Board(board.tasks, board.last)
  const result = change(board)
  const all = board.tasks.map((after) => ({ before: old.at(after.number), after }))
  const changes = all.filter(({ before, after }) => before !== after)
  save(room, board, changes)
  for (const each of changes) {
    const line = lineOf(author, each)
    if (line) room.log(line)
  }
  const ready: Task[] = []
  for (const { before, after } of all) {
    const [was, is] = [before !== undefined && old.isReady(before), board.isReady(after)]
    if (is && !was) ready.push(after)
    if (was !== is || before?.status !== after.status || before.owner?.id !== after.owner?.id)
      announce(room, board, author, { before, after })
  }
  const completes = ({ before, after }: TaskChange): boolean =>
    after.status === 'completed' && before?.status !== 'completed' && !after.card
  // Agents that a brake holds must not lift it with a task made up for the purpose.
  if (changes.some(completes) && (author.origin === 'person' || room.stored.state !== 'paused'))
    room.progress()
  room.rules.boardChanged?.(room, author, board, changes)
  return { result, board, ready }
}

/** As `changeBoard`, for a change to one task. */
export function changeTask(room: Room, author: Author, change: (board: Board) => Task): TaskOutcome {
  const { result, board, ready } = changeBoard(room, author, change)
  const others = ready.filter(({ number }) => number !== result.number)
  return { task: viewOf(board, result), nowReady: others.map((task) => viewOf(board, task)) }
}

/** Models often fill an unused field with blank text. */
export const given = (text: string | undefined): string | undefined => (text?.trim() ? text : undefined)

export const checkDescription = ({ rules }: Room, text: string | undefined): string | undefined =>
  given(text) && required('description', text ?? '', rules.limits.maxMessageChars)

/** A member by name or session id, or `me`. */
export const holderNamed = (room: Room, author: Author, typed: string): Holder =>
  holder(
    nameKey(typed) === 'me' && !room.members.some(({ name }) => nameKey(name) === 'me')
      ? author
      : room.member(typed),
  )

/** A group's chair, and the person behind a team room's owner, may change tasks that others hold. */
export const overrules = ({ stored }: Room, { id, origin }: Author): boolean =>
  id === stored.owner && (stored.kind === 'group' || origin === 'person')

export function addTask(
  room: Room,
  author: Author,
  { title, description, owner, dependsOn, check }: TaskRequest,
): TaskOutcome {
  return changeTask(room, author, (board) =>
    board.add({
      title,
      description: checkDescription(room, description),
      describedBy: given(description) && byline(author.name, author.origin),
      owner: owner?.trim() ? holderNamed(room, author, owner) : undefined,
      creator: holder(author),
      check,
      dependsOn: dependsOn?.filter(given),
    }),
  )
}

export const claimTask = (room: Room, author: Author, task: string): TaskOutcome =>
  changeTask(room, author, (board) => board.claim(board.find(task), holder(author)))

export const completeTask = (room: Room, author: Author, task: string): TaskOutcome =>
  changeTask(room, author, (board) =>
    board.complete(board.find(task), holder(author), overrules(room, author)),
  )

/** For a person, or for what a person has approved: it takes the task from whoever holds it. */
export const assignTask = (room: Room, author: Author, task: string, to: string): TaskOutcome =>
  changeTask(room, author, (board) =>
    board.assign(board.find(task), holderNamed(room, author, to), author, true),
  )
