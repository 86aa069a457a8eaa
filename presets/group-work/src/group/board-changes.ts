// What follows for members and the chair from a change to the board.
import {
  type Author,
  type Board,
  isFinished,
  labelOf,
  lineOf,
  refuse,
  type TaskChange,
  wordTimeline,
} from '@dsh-muster/runtime/rooms'
import type { Group } from './group.ts'
import { callOn } from './messages.ts'
import { checkDone, passOnResult } from './results.ts'

/** The person acts from the chair's seat, so the board's own news passes the chair by. A rework has its own notice. */
function tellOfPersonsChange(group: Group, change: TaskChange): void {
  const line = lineOf({ id: group.chair, name: 'The person', origin: 'agent' }, change)
  if (line?.code !== 'task' || ['claimed', 'reset'].includes(line.params.deed)) return
  const { number, status, remark } = change.after
  const why = status === 'cancelled' && remark ? `: ${JSON.stringify(remark.text)}` : '.'
  group.tellChair(`person:${number}:${line.params.deed}`, wordTimeline(line) + why, false)
}

/** Takes back the reminders that the change has outdated, and tells an owner of a new check. */
function followOwner(group: Group, byChair: boolean, { before, after }: TaskChange): void {
  const { room, chair } = group
  const [was, is] = [before?.owner?.id, after.owner?.id]
  if (was && room.has(was) && (was !== is || isFinished(after))) {
    group.note(was, { lapses: { ...group.stateOf(was).lapses, [after.number]: undefined } })
    if (was === chair) room.mail.discard(chair, group.chairKey(`task:${after.number}`))
  }
  if (!is || is === chair || !room.has(is) || isFinished(after)) return
  if (byChair && (was !== is || before?.status !== after.status)) callOn(group, is)
  if (before && after.check !== before.check && !after.completing) {
    const text = `${labelOf(after)} is completed only if ${JSON.stringify(after.check)} passes where you work.`
    room.tell(is, text, { wake: false, about: `check:t${after.number}` })
  }
}

export function boardChanged(group: Group, author: Author, board: Board, changes: TaskChange[]): void {
  const { room } = group
  const byChair = author.id === group.chair
  for (const change of changes) {
    if (!change.before) refuse(group.whyNothingNew)
    if (author.origin === 'person') tellOfPersonsChange(group, change)
    followOwner(group, byChair, change)
    passOnResult(group, author.origin === 'agent' ? author.id : '', change)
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
