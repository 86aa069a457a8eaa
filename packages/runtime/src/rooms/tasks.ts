import { byline, type TaskDeed, type TimelineLine, wordTimeline } from '../phrases/timeline.ts'
import { nameKey, required } from '../text.ts'
import { Board, type Holder, isFinished, type Task, taskId, type TaskStatus } from './board.ts'
import type { Room } from './room.ts'
import type { Attention, Author, Member, TaskChange } from './rules.ts'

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
}

export interface TaskRequest {
  title: string
  description?: string
  /** A member's name or session id. */
  owner?: string
  dependsOn?: string[]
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

const viewOf = (board: Board, task: Task): TaskView => ({
  id: taskId(task.number),
  title: task.title,
  description: task.description,
  status: task.status,
  owner: task.owner?.name,
  dependsOn: task.dependsOn.map(taskId),
  blockedBy: board.blockers(task).map(taskId),
  external: task.card && true,
})

export function tasksOf(room: Room): TaskView[] {
  const board = boardOf(room)
  return board.tasks.map((task) => viewOf(board, task))
}

export const labelOf = ({ number, title }: Task): string => `${taskId(number)} ${JSON.stringify(title)}`

function deedOf({ before, after }: TaskChange): TaskDeed | undefined {
  if (!before) return after.card ? 'started' : 'added'
  if (isFinished(after))
    return isFinished(before) ? undefined : after.status === 'failed' ? 'failed' : 'completed'
  if (after.status === 'in_progress' && before.status !== 'in_progress') return 'claimed'
  if (after.owner?.id !== before.owner?.id) return after.owner ? 'assigned' : 'freed'
  if (after.status !== before.status) return 'reset'
  return after.title === before.title && after.description === before.description ? undefined : 'edited'
}

function lineOf({ name, origin }: Author, change: TaskChange): TimelineLine | undefined {
  const deed = deedOf(change)
  const owner = deed === 'added' || deed === 'assigned' ? change.after.owner?.name : undefined
  return deed && { code: 'task', params: { name, origin, deed, task: labelOf(change.after), owner } }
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

/** Tells members of a task that has become ready, or has changed hands. News that is stale by now is taken back. */
function announce(room: Room, author: Author, { before, after }: TaskChange, ready: boolean): void {
  const label = labelOf(after)
  const about = taskId(after.number)
  const details =
    after.description && `\nIts description, as a member wrote it: ${JSON.stringify(after.description)}`
  const news = (member: Member): [Attention, string] => {
    const attention = room.rules.attention(room, member, {
      about: 'task',
      author,
      task: after,
      created: !before,
    })
    if (member.id === after.owner?.id && !isFinished(after))
      return ready || after.status === 'in_progress'
        ? [attention, `Your task ${label} is ready.${details}`]
        : ['quiet', `${label} is yours. You will be told when it is ready.`]
    if (member.id === before?.owner?.id && !isFinished(before)) {
      const line = lineOf(author, { before, after })
      const what = line ? wordTimeline(line) : `${byline(author.name, author.origin)} holds up ${label}`
      return ['quiet', `${what}. Do no more on it.`]
    }
    if (!ready) return ['none', '']
    return [
      attention,
      after.owner ? `${label} is ready for ${after.owner.name}.` : `${label} is ready for anyone to claim.`,
    ]
  }
  for (const member of room.members) {
    room.mail.discard(member.id, room.key(about))
    const [attention, text] = news(member)
    // An agent has the news from its own call. A person's conversation does not.
    const own = member.id === author.id
    if (attention === 'none' || (own && author.origin === 'agent')) continue
    room.tell(member.id, text, {
      wake: attention === 'wake' && (!own || (ready && member.id === after.owner?.id)),
      about,
    })
  }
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
      announce(room, author, { before, after }, is)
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
  { title, description, owner, dependsOn }: TaskRequest,
): TaskOutcome {
  return changeTask(room, author, (board) =>
    board.add({
      title,
      description: checkDescription(room, description),
      owner: owner?.trim() ? holderNamed(room, author, owner) : undefined,
      creator: holder(author),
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
