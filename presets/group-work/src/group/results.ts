// Where a completion's result goes, besides to the tasks that depend on it.
import { fenceOf } from '@dsh-muster/runtime/fence'
import { boardOf, changeBoard, labelOf, type Task, type TaskChange } from '@dsh-muster/runtime/rooms'
import { clip, frame, plural, preview } from '@dsh-muster/runtime/text'
import { type Group, MUSTER } from './group.ts'

const hasResult = (task: Task | undefined): boolean => task?.result !== undefined && !task.result.isAwaited

/** Gives the member's completions that wait for a result this one, or none. Returns whether there were any. */
export function settleResults(group: Group, id: string, text: string | undefined): boolean {
  const isWaiting = ({ owner, result }: Task): boolean => owner?.id === id && result?.isAwaited === true
  if (!boardOf(group.room).tasks.some(isWaiting)) return false
  const clipped = text && clip(text, group.room.rules.limits.maxMessageChars)
  changeBoard(group.room, MUSTER, (board) => {
    for (const task of board.tasks.filter(isWaiting))
      board.note(task, { result: task.result && { ...task.result, text: clipped, isAwaited: undefined } })
  })
  return true
}

/** The chair reads each result when it is next woken. A member that added the task is woken for it. */
export function passOnResult(group: Group, author: string, { before, after }: TaskChange): void {
  const { room, chair } = group
  const { result, creator, owner } = after
  if (!result || !hasResult(after) || hasResult(before)) return
  const text = result.text ?? '(It gave no result.)'
  const heading = {
    room: room.name,
    from: result.by,
    origin: 'agent',
    note: `the result of ${labelOf(after)}`,
  }
  const body = [
    frame('muster-post', heading, text),
    result.receipt && frame('muster-notice', { room: room.name }, result.receipt),
  ]
  for (const recipient of new Set([chair, creator?.id ?? chair])) {
    if (recipient === author || !room.has(recipient) || room.member(recipient).name === result.by) continue
    room.mail.post({
      recipient,
      sender: owner?.id ?? chair,
      kind: 'post',
      key: room.key(`result:${after.number}:${room.stored.version}`),
      wake: recipient !== chair && !group.isEnding,
      summary: `${result.by} completed ${labelOf(after)}: ${preview(text, 200)}`,
      body: body.filter(Boolean).join('\n'),
    })
  }
}

/** Wakes the chair once no task is open and those who completed the last ones have said all that they had to say. */
export function checkDone(group: Group): void {
  const isSpeaking = ({ id }: { id: string }): boolean =>
    group.stateOf(id).completed === true && group.isBusy(id)
  if (!group.state.doneIsDue || group.isEnding || group.members.some(isSpeaking)) return
  group.set({ doneIsDue: false })
  const { tasks } = boardOf(group.room)
  const cancelled = tasks.filter(({ status }) => status === 'cancelled').length
  const others = cancelled > 0 ? `, apart from ${plural(cancelled, 'cancelled one')}` : ''
  const workers = group.allMembers
    .flatMap(({ id }) => group.agent(id) ?? [])
    .filter(
      (agent) =>
        group.muster.agents.views.work(agent) === 'unmerged' &&
        fenceOf(group.muster).handovers.hasOwnWork(agent.id),
    )
    .map(({ name }) => name)
  const unmerged = workers.length > 0 ? ` Work that is not merged yet: ${JSON.stringify(workers)}.` : ''
  group.tellChair(
    'done',
    `All tasks are completed (${tasks.length - cancelled})${others}. Read their results.${unmerged} If the stopping condition holds, close the room.`,
  )
}
