// A task that its member cannot go on with falls to the chair. Any other member might work in the wrong place.
import { type Board, changeBoard, holder, type Task } from '@dsh-muster/runtime/rooms'
import { type Group, MUSTER } from './group.ts'

export const WHAT_NOW = 'Give it an owner with room_task_update, or cancel it.'

export function toChair(group: Group, board: Board, task: Task): Task {
  const chair = holder(group.author(group.chair))
  return board.note(board.assign(task, chair, chair, true), { takenFrom: task.owner?.id })
}

/** Returns the tasks that the member had open. */
export const allToChair = (group: Group, id: string): Task[] =>
  changeBoard(group.room, MUSTER, (board) =>
    board.open.filter(({ owner }) => owner?.id === id).map((task) => toChair(group, board, task)),
  ).result
