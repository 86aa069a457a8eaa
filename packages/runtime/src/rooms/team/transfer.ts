import { MusterError } from '../../errors.ts'
import type { Caller } from '../../host/tools.ts'
import type { Muster } from '../../muster.ts'
import type { Visit } from '../rooms.ts'
import { assignTask, boardOf, holderNamed, labelOf, type TaskOutcome } from '../tasks.ts'

/** Hands a task to another member once the caller's person has approved exactly that. */
export async function transferTask(
  { rooms, host }: Muster,
  caller: Caller,
  visit: Visit,
  typed: { task: string; to: string },
): Promise<TaskOutcome> {
  const { from, to, reason, id } = await rooms.look(visit, (room) => {
    const board = boardOf(room)
    const task = board.find(typed.task)
    const author = room.author(caller.id, 'agent')
    const heir = holderNamed(room, author, typed.to)
    // A trial on this copy of the board, so that no one is asked about a transfer that would be refused.
    board.assign(task, heir, author, true)
    const what = `Transfer ${labelOf(task)} in the room ${JSON.stringify(room.name)} from ${task.owner?.name ?? 'no one'} to ${heir.name}.`
    return { from: task.owner?.id, to: heir.id, reason: what, id: room.id }
  })
  const { callId, signal } = caller
  if (!(await host.people.approves(caller.id, { tool: 'room_transfer_task', callId, reason, signal })))
    throw new MusterError(
      'not-approved',
      'The transfer was not approved, and the task is as it was. Do not ask again.',
    )
  return rooms.act({ ...visit, room: id }, 'agent', (room, author) => {
    if (boardOf(room).find(typed.task).owner?.id !== from)
      throw new MusterError(
        'task-taken',
        'The task changed hands while the approval was open, so it was not transferred.',
      )
    return assignTask(room, author, typed.task, to)
  })
}
