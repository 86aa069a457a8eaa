import { type Caller, type Muster, MusterError } from '@dsh-muster/runtime'
import {
  assignTask,
  boardOf,
  holderNamed,
  labelOf,
  type TaskOutcome,
  type Visit,
} from '@dsh-muster/runtime/rooms'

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
    throw new MusterError('not-approved')
  return rooms.act({ ...visit, room: id }, 'agent', (room, author) => {
    if (boardOf(room).find(typed.task).owner?.id !== from) throw new MusterError('task-taken/meanwhile')
    return assignTask(room, author, typed.task, to)
  })
}
