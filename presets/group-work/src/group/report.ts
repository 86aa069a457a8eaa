import { type Reason, type Receipt, type Status, wordReason } from '@dsh-muster/runtime'
import { fenceOf } from '@dsh-muster/runtime/fence'
import { isFinished, taskLine, tasksOf } from '@dsh-muster/runtime/rooms'
import { preview } from '@dsh-muster/runtime/text'
import type { Group, MemberState } from './group.ts'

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
    left?: true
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
  const members = group.allMembers.flatMap(({ id, name, role, data }) => {
    const agent = group.agent(id)
    if (!agent) return []
    const { ownFolder, lastWords } = data as MemberState
    const receipt = muster.agents.views.receipt(agent)
    const left = !room.has(id) || undefined
    // A replacement may have its copy now.
    const worker = ownFolder && (!left || muster.agents.views.work(agent)) ? agent.name : undefined
    return [
      {
        name,
        role: role ?? '',
        status: agent.status,
        left,
        worker,
        lastWords,
        receipt: {
          ...receipt,
          filesWritten: fenceOf(muster).handovers.withoutReceived(id, receipt.filesWritten),
        },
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
