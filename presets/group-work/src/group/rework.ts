import { MusterError } from '@dsh-muster/runtime'
import { type Author, type Board, byline, labelOf, type Task, taskId } from '@dsh-muster/runtime/rooms'
import { preview } from '@dsh-muster/runtime/text'
import type { Group } from './group.ts'
import { toChair, WHAT_NOW } from './to-chair.ts'

const MAX_ROUNDS = 3

function assertBuildsOn(board: Board, { id }: Author, task: Task): void {
  const own = board.tasks.filter(({ owner, status }) => owner?.id === id && status !== 'cancelled')
  if (!own.some((each) => board.ancestors(each).includes(task)))
    throw new MusterError('chair-only/send-back', { task: taskId(task.number) })
}

/** Opens a finished task again for its owner, with all that was built on it. A member must say why. */
export function sendBack(
  group: Group,
  board: Board,
  author: Author,
  task: Task,
  reason: string | undefined,
): Task {
  const byChair = author.id === group.chair
  if (!byChair) assertBuildsOn(board, author, task)
  if (!byChair && reason === undefined) throw new MusterError('empty/reason')
  const who = byline(author.name, author.origin)
  // The person acts from the chair's seat.
  const isNewsToChair = !byChair || author.origin === 'person'
  const rounds = byChair ? 0 : (task.rounds ?? 0) + 1
  const wereOpen = new Set(board.open.map(({ number }) => number))
  const reopened = board.note(board.reset(task, author, true), { rounds })
  if (reason)
    group.room.log({
      code: 'sent-back',
      params: { name: author.name, origin: author.origin, task: labelOf(task), reason: preview(reason, 300) },
    })
  if (!byChair) group.note(author.id, { spoke: true })
  if (isNewsToChair)
    group.tellChair(
      `sent-back:${task.number}:${rounds}`,
      `${who} sent back ${labelOf(task)}, so its result no longer stands${reason ? `: ${JSON.stringify(reason)}` : '.'}`,
      false,
    )

  const giveToChair = (each: Task, why: string): void => {
    toChair(group, board, each)
    group.tellChair(
      `task:${each.number}`,
      `${labelOf(each)} is open again and falls to you: ${why}. ${WHAT_NOW}`,
      isNewsToChair,
    )
  }
  const said = reason ? `, and ${who} says ${JSON.stringify(reason)}` : ''
  if (rounds > MAX_ROUNDS)
    giveToChair(
      reopened,
      `${task.owner?.name} has reworked it ${MAX_ROUNDS} times${said}. You can also accept it, by completing it`,
    )
  for (const each of board.open.filter(({ number }) => !wereOpen.has(number)))
    if (each.owner && group.isHalted(each.owner.id))
      giveToChair(each, `${each.owner.name} is no longer at work${said}`)
  return board.find(taskId(task.number))
}

/** A member gives up its task. Anyone may take it, unless there is something for the chair to weigh. */
export function handBack(
  group: Group,
  board: Board,
  author: Author,
  task: Task,
  reason: string | undefined,
): Task {
  if (!reason && !task.checkFailures && !group.agent(author.id)?.policy.ownFolder)
    return board.assign(task, undefined, author, false)
  group.note(author.id, { spoke: true })
  group.tellChair(
    `task:${task.number}`,
    `${author.name} hands ${labelOf(task)} back to you${reason ? `: ${JSON.stringify(reason)}` : '.'} ${WHAT_NOW}`,
  )
  return toChair(group, board, task)
}
