import { type Reason, type Receipt, type Status, wordReason } from '@dsh-muster/runtime'
import { isFinished, taskLine, tasksOf } from '@dsh-muster/runtime/rooms'
import { preview } from '@dsh-muster/runtime/text'
import type { Group } from './group.ts'

const REASON_CHARS = 300

/** The reason that someone typed, if they gave one. */
export const closingReason = (typed = ''): Reason | undefined =>
  typed.trim() ? { code: 'text', params: { text: preview(typed, REASON_CHARS) } } : undefined

export interface Report {
  room: string
  reason: string
  tasks: { completed: number; cancelled?: number; open: string[] }
  tokens: number
  members: {
    name: string
    role: string
    status: Status
    /** Its name for `workspace_merge`, if it has a folder of its own. */
    worker?: string
    lastWords?: string
    receipt: Receipt
  }[]
  transcript: string
}

export function reportOf(group: Group): Omit<Report, 'transcript'> {
  const { room, muster } = group
  const tasks = tasksOf(room)
  const open = tasks.filter((task) => !isFinished(task))
  const completed = tasks.filter(({ status }) => status === 'completed').length
  const members = group.members.flatMap(({ id, name, role }) => {
    const agent = group.agent(id)
    if (!agent) return []
    const { ownFolder, lastWords } = group.stateOf(id)
    const worker = ownFolder ? agent.name : undefined
    return [
      {
        name,
        role: role ?? '',
        status: agent.status,
        worker,
        lastWords,
        receipt: muster.agents.views.receipt(agent),
      },
    ]
  })
  return {
    room: room.name,
    reason: wordReason(room.stored.reason) ?? '',
    tasks: {
      completed,
      cancelled: tasks.length - completed - open.length || undefined,
      open: open.map(taskLine),
    },
    tokens: group.tokens,
    members,
  }
}
