// What a root has left unfinished, and has neither redone nor discarded.
import { redoneAmong, unmergedIn } from '@dsh-muster/runtime/need'
import { isPausedWithOthers, type Reason, wordReason } from '@dsh-muster/runtime/offline'
import { quoted } from '@dsh-muster/runtime/text'
import type { AgentFacts, Facts, RoomFacts } from './facts.ts'

export interface LooseEnd {
  /** It changes when the agent has worked again, so an old dismissal does not cover a new failure. */
  key: string
  kind: 'provider' | 'brake' | 'agent-failed' | 'task-open' | 'unmerged' | 'job-running' | 'goal-open'
  /** Of the agent, the task, the job or the room. */
  name: string
  text: string
}

/** A stop for one of these was the root's decision. */
const DELIBERATE: Reason['code'][] = ['stopped-by-parent', 'stopped-by-ancestor', 'room-closed']

const because = (reason: Reason | undefined): string => (reason ? `: ${wordReason(reason)}` : '')

/** Deeper agents are their parent's to answer for, and it cannot be done while the provider holds one. */
function ofStatus(agent: AgentFacts, wasRedone: (agent: AgentFacts) => boolean): LooseEnd[] {
  const { id, name, status, reason, work, since } = agent
  const isSettled =
    status === 'done' ||
    agent.wasRemoved ||
    (status === 'stopped' && !!reason && DELIBERATE.includes(reason.code))
  // The room's own pause stands for those of its members.
  if (isSettled || work === 'discarded' || reason?.code === 'room-paused' || wasRedone(agent)) return []
  const isProviders = isPausedWithOthers(agent) && reason?.code !== 'ceiling'
  const kind = isProviders ? 'provider' : status === 'paused' ? 'brake' : 'agent-failed'
  return [{ key: `${id} ${since}`, kind, name, text: `agent ${quoted(name)} is ${status}${because(reason)}` }]
}

const ofWork = ({ id, name, work, since }: AgentFacts): LooseEnd => ({
  key: `work ${id} ${since}`,
  kind: 'unmerged',
  name,
  text: `the work of ${quoted(name)} is ${work}`,
})

function ofRoom({ id, name, state, reason, openTasks }: RoomFacts): LooseEnd[] {
  const tasks = openTasks.map((task): LooseEnd => ({
    key: `${id} ${task.id}`,
    kind: 'task-open',
    name: task.id,
    text: `task ${task.id} ${quoted(task.title)} is ${task.status}`,
  }))
  const text = `room ${quoted(name)} is paused${because(reason)}`
  return state === 'paused' ? [{ key: id, kind: 'brake', name, text }, ...tasks] : tasks
}

/** The end of the run would kill a job, and no one would go on with a goal. */
function ofRoot({ jobs, openGoal }: Facts): LooseEnd[] {
  const running = jobs.map(({ id, label = '' }): LooseEnd => ({
    key: `job ${id} ${label}`,
    kind: 'job-running',
    name: id,
    text: `job ${id} ${quoted(label)} is still running`,
  }))
  if (!openGoal) return running
  const { id, objective, phase } = openGoal
  return [
    ...running,
    {
      key: `goal ${id}`,
      kind: 'goal-open',
      name: 'goal',
      text: `the goal ${quoted(objective)} is ${phase}, and not complete`,
    },
  ]
}

export function looseEndsOf(facts: Facts): LooseEnd[] {
  const { agents, rooms, dismissed } = facts
  const children = agents.filter(({ parent }) => parent === null)
  const wasRedone = redoneAmong(children)
  return [
    ...children.flatMap((agent) => ofStatus(agent, wasRedone)),
    ...rooms.flatMap(ofRoom),
    ...unmergedIn(agents).map(ofWork),
    ...ofRoot(facts),
  ].filter(({ key }) => !Object.hasOwn(dismissed, key))
}
