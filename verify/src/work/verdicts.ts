import { nameKey } from '@dsh-muster/runtime/text'
import type { Agent } from '../log/agent.ts'
import type { CheckResult } from '../log/traces.ts'
import { shortName } from '../measures.ts'
import type { Endings } from './endings.ts'
import { chairOf, type Family } from './family.ts'

/** What came of one of Muster's checks. */
export interface Verdict extends CheckResult {
  on: 'agent' | 'task' | 'merge'
  /** The agent, the task and its room, or the workers that were merged. */
  subject: string
  /** The agent that was checked, or that made the call. */
  session?: string
  /** It did not pass, and later work has made that moot. */
  overtaken?: boolean
}

export const verdictsOf = (family: Family, endings: Endings): Verdict[] => [
  ...onAgents(endings),
  ...onTasks(family),
  ...onMerges(family),
]

function onAgents({ logged, unlogged }: Endings): Verdict[] {
  const all = [
    ...[...logged].map(([agent, { check }]) => ({ id: agent.id, name: shortName(agent), check })),
    ...unlogged,
  ]
  return all.flatMap(({ id, name, check }) =>
    check ? [{ on: 'agent', subject: name, session: id, ...check }] : [],
  )
}

/** What `pick` finds in each log, in the order in which it happened. */
const inOrder = <Trace extends { at: number }>(
  { agents }: Family,
  pick: (agent: Agent) => Trace[],
): (Trace & { caller: Agent })[] =>
  agents
    .flatMap((caller) => pick(caller).map((trace) => ({ ...trace, caller })))
    .toSorted((a, b) => a.at - b.at)

function onTasks(family: Family): Verdict[] {
  const last = new Map<string, Verdict>()
  for (const { caller, task, check, at } of inOrder(family, ({ activity }) => activity.traces.taskChecks)) {
    const room = family.roomOf(caller, at)
    const subject = room ? `${task} in ${room.name}` : task
    // Each room counts its tasks from t1.
    last.set(`${chairOf(caller)} ${room?.openedAt} ${task}`, {
      on: 'task',
      subject,
      session: caller.id,
      ...check,
    })
  }
  return [...last.values()]
}

function onMerges(family: Family): Verdict[] {
  const merges = inOrder(family, ({ activity }) => activity.traces.merges).map((merge) => {
    const found = merge.workers.map((typed) => ({ typed, agent: family.named(merge.caller, typed) }))
    return {
      ...merge,
      subject: found.map(({ typed, agent }) => (agent ? shortName(agent) : typed)).join(', '),
      keys: found.map(({ typed, agent }) => agent?.id ?? `${merge.caller.id} ${nameKey(typed)}`),
    }
  })
  return merges.flatMap(({ caller, subject, keys, refused, check }, nth) => {
    if (!check) return []
    const later = merges.slice(nth + 1)
    const overtaken = refused
      ? keys.length > 0 && keys.every((key) => later.some((each) => each.keys.includes(key)))
      : check.verdict === 'failed before' &&
        later.some((each) => each.caller === caller && each.check?.verdict === 'passed')
    return [{ on: 'merge', subject, session: caller.id, ...check, overtaken }]
  })
}
