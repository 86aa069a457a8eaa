import type { Reason } from '@dsh-muster/runtime/phrases'

export type Status =
  | 'queued'
  | 'running'
  | 'waiting'
  | 'done'
  | 'failed'
  | 'paused'
  | 'stopped'
  | 'interrupted'

/** Amounts by currency. */
export type Money = Record<string, number>

export interface WithReason {
  /** In English. */
  reason?: string
  cause?: Reason
}

export interface AgentCard extends WithReason {
  id: string
  root: string
  parent: string
  name: string
  /** The row that started it. */
  row: string
  status: Status
  /** It waits for a person to answer in the root conversation. */
  asks: boolean
  /** It has run outside the fence that its preset promises. */
  unfenced?: boolean
  /** What has become of the changes in its copy. */
  work?: 'unmerged' | 'merged' | 'in conflict' | 'discarded'
  /** The open call. A running agent with none is thinking. */
  tool?: string
  /** The start of its answer, once it is done. */
  gist?: string
  /** Its parent waits for it inside a call, so it takes no messages. */
  oneShot: boolean
  /** It has a conversation to open. */
  launched: boolean
  /** At work in another process, and steered only from there. */
  elsewhere: boolean
  createdAt: number
  /** When its status last changed. */
  since: number
  activeAt: number
  /** Up to `since`. */
  workedMs: number
  history: [at: number, status: Status][]
  tokens: number
  /** What its budget counts: its own tokens and its descendants'. */
  spent: number
  budget?: number
  cost?: Money
  /** The cost rests on a list price or on guessed tokens. */
  isEstimate?: boolean
  /** Messages that it has yet to see. */
  pending: number
}

export interface AgentRows {
  agents: AgentCard
  /** By root, if the conversation in focus is paused at its ceiling. */
  ceilings: WithReason
}

export const NO_AGENTS = { agents: {}, ceilings: {} }

export interface AgentCalls {
  send: (payload: { agent: string; text: string }) => void
  withdraw: (payload: { agent: string; letter: number }) => void
  stop: (payload: { agent: string }) => void
  resume: (payload: { agent: string; budget?: number }) => void
  /** Lifts a conversation's ceiling, as a word in its chat does. */
  carryOn: (payload: { root: string }) => void
}
