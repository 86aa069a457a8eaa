import type { AgentCard, Money, Status } from '../../src/protocol.ts'

/** A status as it is shown: `asks` is waiting for a person, and `unknown` was at work when the link broke. */
export type Shown = Status | 'asks' | 'unknown'

export type Filter = 'attention' | 'working' | 'done' | 'failed'

/** By agent, the `since` of the ending that the person has dismissed. */
export type Dismissed = Record<string, number>

export interface Agent extends AgentCard {
  shown: Shown
  needsPerson: boolean
}

const DISMISSALS_KEPT = 2000

export const isActive = ({ status }: Pick<AgentCard, 'status'>): boolean =>
  status === 'queued' || status === 'running' || status === 'waiting'

export const isStuck = ({ status }: AgentCard): boolean =>
  status === 'failed' || status === 'paused' || status === 'interrupted'

/** It goes on when its group is resumed, and not before. */
export const isHeldByRoom = ({ cause }: AgentCard): boolean => cause?.code === 'room-paused'

/** One that is done is continued by a message, since it has no task left. */
export const mayContinue = (card: AgentCard): boolean =>
  (isStuck(card) || card.status === 'stopped') && !card.oneShot && !card.elsewhere && !isHeldByRoom(card)

export function present(card: AgentCard, live: boolean, dismissed: Dismissed): Agent {
  const shown = !live && isActive(card) ? 'unknown' : card.asks ? 'asks' : card.status
  const needsPerson = shown === 'asks' || (isStuck(card) && dismissed[card.id] !== card.since)
  return { ...card, shown, needsPerson }
}

export function dismiss(dismissed: Dismissed, agents: AgentCard[]): Dismissed {
  const added = agents.filter(isStuck).map(({ id, since }) => [id, since] as const)
  return Object.fromEntries([...Object.entries(dismissed), ...added].slice(-DISMISSALS_KEPT))
}

export const FILTERS: Record<Filter, (agent: Agent) => boolean> = {
  attention: ({ needsPerson }) => needsPerson,
  working: (agent) => isActive(agent) && agent.shown !== 'unknown' && agent.shown !== 'asks',
  done: ({ status }) => status === 'done',
  failed: ({ status }) => status === 'failed' || status === 'interrupted',
}

export interface Totals extends Record<Filter, number> {
  agents: number
  tokens: number
  cost: Money
  isEstimate: boolean
  /** Agents that used tokens at no known price. */
  unpriced: number
}

export function totalsOf(agents: Agent[]): Totals {
  const count = (matches: (agent: Agent) => boolean): number => agents.filter(matches).length
  const cost: Money = {}
  for (const [currency, amount] of agents.flatMap((agent) => Object.entries(agent.cost ?? {})))
    cost[currency] = (cost[currency] ?? 0) + amount
  return {
    attention: count(FILTERS.attention),
    working: count(FILTERS.working),
    done: count(FILTERS.done),
    failed: count(FILTERS.failed),
    agents: agents.length,
    tokens: agents.reduce((sum, { tokens }) => sum + tokens, 0),
    cost,
    isEstimate: agents.some(({ isEstimate }) => isEstimate),
    unpriced: count((agent) => agent.tokens > 0 && !agent.cost),
  }
}

export function workedMs({ status, cause, since, workedMs: before }: AgentCard, now: number): number {
  const works = status === 'running' || (status === 'waiting' && cause?.code !== 'waits-for-provider')
  return before + (works ? Math.max(0, now - since) : 0)
}

export const isOutOfTokens = ({ spent, budget }: AgentCard): boolean =>
  budget !== undefined && spent >= budget
