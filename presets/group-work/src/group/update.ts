import { MusterError } from '@dsh-muster/runtime'
import {
  type Author,
  changeTask,
  checkDescription,
  given,
  holder,
  holderNamed,
  overrules,
  type Room,
  type TaskOutcome,
} from '@dsh-muster/runtime/rooms'

interface Update {
  status?: 'pending' | 'in_progress' | 'completed'
  /** A member, or `*` for anyone. */
  owner?: string
  title?: string
  description?: string
}

/** Changes several things about a task at once, all or none. */
export function updateTask(room: Room, author: Author, id: string, update: Update): TaskOutcome {
  const { status } = update
  const owner = given(update.owner)?.trim()
  const text = { title: given(update.title), description: checkDescription(room, update.description) }
  if (!status && !owner && !text.title && !text.description) throw new MusterError('empty/update')
  const boss = overrules(room, author)
  const heir = owner && owner !== '*' ? holderNamed(room, author, owner) : undefined
  return changeTask(room, author, (board) => {
    let task = board.find(id)
    const handsBack = status === 'pending' && task.status === 'in_progress'
    if (status === 'pending') task = board.reset(task, author, boss)
    if (text.title || text.description) task = board.edit(task, text, author, boss)
    if (owner || handsBack) task = board.assign(task, heir, author, boss)
    if (status === 'in_progress') task = board.claim(task, heir ?? holder(author))
    if (status === 'completed') task = board.complete(task, holder(author), boss)
    return task
  })
}
