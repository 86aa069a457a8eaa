// What needs a person, as data, and the rules for what no longer does. The page and the `muster` command import it too.
import { awaitsMerge } from '../agents/work.ts'
import type { Reason } from '../phrases/reasons.ts'
import { nameKey } from '../text.ts'

export interface Need {
  /** Stays the same for as long as the need lasts. */
  key: string
  root: string
  kind:
    | 'approval'
    | 'question'
    | 'ceiling'
    | 'wakes'
    /** Agents are paused, because the provider refuses the account or has failed for too long. */
    | 'provider'
    /** The provider is failing, and Muster keeps trying. */
    | 'outage'
    | 'brake'
    | 'held-room'
    | 'paused-group'
    | 'failed'
    | 'interrupted'
    | 'check'
    | 'conflict'
    | 'unmerged'
  /** Tells this need from a later one about the same thing. For an agent's, it is when the agent ended. */
  stamp: number
  reason?: Reason
  agent?: { id: string; name: string }
  room?: { id: string; name: string }
  /** How many agents it holds up, if it is not about one. */
  count?: number
  /** The agent has changes that are not merged. */
  hasWork?: boolean
  /** What continuing the agent or the group takes, if it can be continued as it is. */
  next?: NextStep
  /** Its conversation is at work in another process, and is steered only from there. */
  elsewhere?: boolean
  /** The tool to approve, or the question. */
  asked?: string
}

/** `refill` gives an agent that is out of tokens as many again. */
export type NextStep = 'resume' | 'refill'

interface Sibling {
  name: string
  status: string
  createdAt: number
  since: number
}

/** Tells whether one of these siblings has had its job done by a later one of the same label. */
export function redoneAmong(siblings: Sibling[]): (agent: Sibling) => boolean {
  const names = new Set(siblings.map(({ name }) => nameKey(name)))
  // A second agent with a label that is taken is named `label-2`, and so on.
  function labelOf({ name }: Sibling): string {
    const stem = nameKey(name.replace(/-\d+$/, ''))
    return names.has(stem) ? stem : nameKey(name)
  }
  const done = Map.groupBy(
    siblings.filter(({ status }) => status === 'done'),
    labelOf,
  )
  return (agent) => done.get(labelOf(agent))?.some(({ createdAt }) => createdAt >= agent.since) ?? false
}

interface Worker {
  id: string
  parent: string | null
  work?: string
}

/** Those whose work waits for a merge. Work below a worker that was discarded went with it. */
export function unmergedIn<Agent extends Worker>(agents: Agent[]): Agent[] {
  const byId = new Map(agents.map((agent) => [agent.id, agent]))
  const isDiscarded = (agent: Worker | undefined): boolean =>
    !!agent && (agent.work === 'discarded' || isDiscarded(byId.get(agent.parent ?? '')))
  return agents.filter((agent) => awaitsMerge(agent.work) && !isDiscarded(agent))
}
