import { isActive, wordReason } from '@dsh-muster/runtime'
import { boardOf, taskId } from '@dsh-muster/runtime/rooms'
import { number, oneLine } from '@dsh-muster/runtime/text'
import type { Group } from './group.ts'

/** The host's console. No model reads it. */
export const print = (room: string, line: string): void =>
  void process.stdout.write(`${oneLine(`muster: [${room}] ${line}`)}\n`)

/** One line on where the room stands, then one for each member. */
export function progressOf(group: Group): string[] {
  const { room, muster } = group
  const { tasks: all, open } = boardOf(room)
  const tasks = all.filter(({ status }) => status !== 'cancelled')
  const { state, reason } = room.stored
  const totals = [
    reason ? `${state}: ${wordReason(reason)}` : state,
    `${tasks.length - open.length} of ${tasks.length} tasks completed`,
    `${number(group.tokens)} of ${number(group.state.budget)} tokens`,
  ]
  const members = group.members.flatMap(({ id, name }) => {
    const agent = group.agent(id)
    if (!agent) return []
    const held = open.filter(({ owner, status }) => owner?.id === id && status === 'in_progress')
    const facts = [
      agent.status,
      wordReason(agent.reason) ?? muster.agents.views.activity(agent),
      held.length > 0 && `on ${held.map((task) => taskId(task.number)).join(', ')}`,
      `${number(agent.spent)} tokens`,
    ]
    return [`${name}: ${facts.filter(Boolean).join(' · ')}`]
  })
  return [totals.join(' · '), ...members]
}

export function printProgress(group: Group): void {
  if (group.agents.some(isActive)) for (const line of progressOf(group)) print(group.room.name, line)
}
