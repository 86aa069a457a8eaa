import { checkedCommand, MusterError } from '@dsh-muster/runtime'
import {
  type Author,
  type Board,
  byline,
  checkDescription,
  given,
  holder,
  holderNamed,
  isFinished,
  type Task,
  taskId,
} from '@dsh-muster/runtime/rooms'
import { required } from '@dsh-muster/runtime/text'
import type { Group } from './group.ts'
import { handBack, sendBack } from './rework.ts'

export interface Update {
  status?: 'pending' | 'in_progress' | 'completed' | 'cancelled'
  /** A member, or `*` for anyone. */
  owner?: string
  title?: string
  description?: string
  dependsOn?: string[]
  check?: string
  result?: string
  reason?: string
}

/** A member's check would run in another member's folder, or in the workspace, where it may not write itself. */
export function checkBy(
  { chair, muster }: Group,
  author: Author,
  typed: string | undefined,
): string | undefined {
  if (!given(typed)) return undefined
  if (author.id !== chair) throw new MusterError('chair-only/check')
  return checkedCommand(typed, muster.agents.toolsOf(chair))
}

/** The update less its filler, if it asks for something and its fields go together. */
export function checkUpdate(group: Group, author: Author, typed: Update): Update {
  const { room } = group
  const long = (what: 'result' | 'reason') =>
    given(typed[what]) && required(what, typed[what] ?? '', room.rules.limits.maxMessageChars)
  const update = {
    status: typed.status,
    owner: given(typed.owner)?.trim(),
    title: given(typed.title),
    description: checkDescription(room, typed.description),
    check: checkBy(group, author, typed.check),
    result: long('result'),
    reason: long('reason'),
  }
  if (update.result && update.status !== 'completed') throw new MusterError('bad-request/result')
  if (update.reason && update.status !== 'pending' && update.status !== 'cancelled')
    throw new MusterError('bad-request/reason')
  const hasMore = Object.values(update).some((field) => field !== undefined)
  const dependsOn = typed.dependsOn?.filter(given)
  if (!hasMore && !dependsOn) throw new MusterError('empty/update')
  // Models often fill an unused list with `[]`, and that must not let a task begin early.
  return hasMore && dependsOn?.length === 0 ? update : { ...update, dependsOn }
}

/** Makes all of an update but a completion, which may have to wait for a check. */
export function applyUpdate(group: Group, board: Board, author: Author, id: string, update: Update): Task {
  const { status, owner, title, description, dependsOn, check, reason } = update
  const byChair = author.id === group.chair
  const heir = owner && owner !== '*' ? holderNamed(group.room, author, owner) : undefined
  let task = board.find(id)
  const assertMayPlan = (): void => {
    if (!byChair && task.creator?.id !== author.id)
      throw new MusterError('chair-only/plan', { task: taskId(task.number) })
  }
  // A person's `pending` means reopen, and must not take a task that is open already from its owner.
  if (author.origin === 'person' && status === 'pending' && !isFinished(task))
    throw new MusterError('task-unfinished', { task: taskId(task.number) })
  const isOwn = !byChair && task.owner?.id === author.id && !isFinished(task)
  const handsBack = status === 'pending' && (isOwn || (task.status === 'in_progress' && !(byChair && reason)))
  const reopens = status === 'pending' && (task.status === 'completed' || (byChair && isFinished(task)))
  if (reopens) task = sendBack(group, board, author, task, reason)
  else if (status === 'pending') task = board.reset(task, author, byChair)
  if (title || description || check) task = board.edit(task, { title, description }, author, byChair)
  if (description) task = board.note(task, { describedBy: byline(author.name, author.origin) })
  if (check && check !== task.check)
    task = board.note(task, { check, checkFailures: undefined, completing: undefined, lastCheck: undefined })
  if (dependsOn && dependsOn.map((each) => board.find(each).number).join() !== task.dependsOn.join()) {
    assertMayPlan()
    task = board.setDependencies(task, dependsOn, author)
  }
  if (isOwn && !heir && (owner || handsBack)) task = handBack(group, board, author, task, reason)
  else if (owner || handsBack) task = board.assign(task, heir, author, byChair)
  if (byChair && heir?.id === group.chair && task.takenFrom) task = board.note(task, { takenFrom: undefined })
  if (status === 'in_progress') task = board.claim(task, heir ?? holder(author))
  if (status === 'cancelled') {
    assertMayPlan()
    task = board.cancel(task, author)
  }
  const remark = reason ? { by: author.name, origin: author.origin, text: reason } : undefined
  if (remark || reopens || status === 'cancelled') task = board.note(task, { remark })
  if (remark && reopens) task = board.note(task, { reworks: [...(task.reworks ?? []), remark] })
  return task
}
