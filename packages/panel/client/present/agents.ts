import type { AgentCard, Member, Money, Status } from '../../src/protocol.ts'

/**
 * A status as it is shown: `asks` is waiting for a person, `idle` is a group's member that has ended its turn and
 * not its work, and `unknown` was at work when the link broke.
 */
export type Shown = Status | 'asks' | 'idle' | 'unknown'

export type Filter = 'working' | 'halted' | 'done' | 'failed'

/** By agent, the `since` of the ending that the person has dismissed; by any other need, its stamp. */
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

/** An agent is `done` whenever it is idle, which for a member need not mean that its work is. */
export function whyNotDone({
  status,
  cause,
  tasksLeft,
}: AgentCard | Member): 'not begun' | 'tasks left' | undefined {
  if (status !== 'done') return undefined
  return cause?.code === 'nothing-to-do' ? 'not begun' : tasksLeft ? 'tasks left' : undefined
}

function shownOf(card: AgentCard, live: boolean): Shown {
  if (!live && isActive(card)) return 'unknown'
  if (whyNotDone(card)) return 'idle'
  return card.asks ? 'asks' : card.status
}

export function present(card: AgentCard, live: boolean, dismissed: Dismissed): Agent {
  const shown = shownOf(card, live)
  // One that is paused with its room, or with others that a stop would reach, goes on with them.
  const isOwnTrouble = isStuck(card) && !isHeldByRoom(card) && !card.stoppable
  const needsPerson = shown === 'asks' || (isOwnTrouble && dismissed[card.id] !== card.since)
  return { ...card, shown, needsPerson }
}

export const dismiss = (dismissed: Dismissed, added: [id: string, stamp: number][]): Dismissed =>
  Object.fromEntries([...Object.entries(dismissed), ...added].slice(-DISMISSALS_KEPT))

export function descendantsOf(cards: AgentCard[], id: string): AgentCard[] {
  const children = Map.groupBy(cards, ({ parent }) => parent)
  const below = (parent: string): AgentCard[] =>
    (children.get(parent) ?? []).flatMap((child) => [child, ...below(child.id)])
  return below(id)
}

/** For an export, with the status that the screen shows. */
export const asShown = ({ shown, ...card }: Agent) => ({
  ...card,
  status: shown === 'asks' ? card.status : shown,
})

export const FILTERS: Record<Filter, (agent: Agent) => boolean> = {
  working: (agent) => isActive(agent) && agent.shown !== 'unknown' && agent.shown !== 'asks',
  halted: ({ shown }) => shown === 'paused' || shown === 'stopped' || shown === 'asks',
  done: ({ shown }) => shown === 'done',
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
    working: count(FILTERS.working),
    halted: count(FILTERS.halted),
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
