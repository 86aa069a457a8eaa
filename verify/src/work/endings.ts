import type { Agent } from '../log/agent.ts'
import type { CheckResult, Told } from '../log/traces.ts'
import type { Family } from './family.ts'

/** How an agent ended, in Muster's words, or `unfinished`. */
export interface Ending {
  status: string
  reason?: string
  check?: CheckResult
}

/** An agent that failed or was stopped before it began has an ending and no log. */
export interface Unlogged extends Ending {
  id?: string
  name: string
}

export interface Endings {
  logged: Map<Agent, Ending>
  unlogged: Unlogged[]
}

/** By the host's word for how a turn ended. Any other word is a failure. */
const STATUS_AFTER = new Map([
  ['completed', 'done'],
  ['aborted', 'stopped'],
  ['blocked', 'paused'],
  ['interrupted', 'interrupted'],
  ['unfinished', 'unfinished'],
  ['not-started', 'unfinished'],
])

export function endingsOf(family: Family): Endings {
  const told = lastTold(family)
  const logged = new Map<Agent, Ending>()
  for (const agent of family.agents) {
    const ending = endingOf(agent, told.get(agent), commandGiven(family, agent))
    if (ending) logged.set(agent, ending)
  }
  // A parent and an ancestor may both have been told.
  const unlogged = new Map(
    [...told].flatMap(([whose, last]) => (typeof whose === 'string' ? [[last.id ?? whose, last]] : [])),
  )
  return { logged, unlogged: [...unlogged.values()] }
}

/** By agent, or by a key for one with no log. An ancestor may have heard what its parent has not. */
function lastTold(family: Family): Map<Agent | string, Told> {
  const all = family.agents.flatMap((reader) => {
    const { told, rooms } = reader.activity.traces
    const ofNotices = told.map((each) => ({
      ...each,
      whose: each.id ? family.get(each.id) : family.named(reader, each.name),
    }))
    const ofRooms = rooms.flatMap((room) =>
      room.closing.map((each) => ({ ...each, whose: family.member(reader, room, each.name) })),
    )
    return [...ofNotices, ...ofRooms].map((each) => ({ ...each, reader }))
  })
  const last = new Map<Agent | string, Told>()
  for (const { whose, reader, ...each } of all.toSorted((a, b) => a.at - b.at)) {
    // A member with no log is told of by its id in a notice, and by its name when the room closes.
    const key = whose ?? `${reader.id} ${each.name}`
    const before = last.get(key)
    // A room's report gives no reason, so it adds nothing to a notice of the same ending.
    const repeats = !each.id && before?.status === each.status
    last.set(key, repeats ? { ...before, at: each.at } : each)
  }
  return last
}

const commandGiven = (family: Family, { id, header }: Agent): string | undefined =>
  family.get(header.parentSession)?.activity.traces.checksGiven.find(({ result }) => result.includes(id))
    ?.command

/** Muster's last word counts unless the agent has worked since, as a member that ends `done` does without a notice. */
function endingOf(agent: Agent, told: Told | undefined, given: string | undefined): Ending | undefined {
  const { ended, endReason, workedAt } = agent.activity
  if (told && told.at >= workedAt) return told
  if (!agent.wasReadWhole || (ended === 'not-started' && !agent.isWorker)) return undefined

  const command = told?.check?.command ?? given
  const check = command === undefined ? undefined : { verdict: 'unknown', command }
  const status = STATUS_AFTER.get(ended) ?? 'failed'
  if (status === 'done') {
    return check
      ? { status: 'unfinished', reason: 'no log holds the verdict of its check', check }
      : { status }
  }
  if (ended === 'unfinished') return { status, reason: 'it is inside a turn', check }
  if (ended === 'not-started') return { status, reason: 'it has had no turn', check }
  return { status, reason: `its last turn ended as "${ended}"${endReason ? ` (${endReason})` : ''}`, check }
}
