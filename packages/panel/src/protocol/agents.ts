import type { Need, NextStep } from '@dsh-muster/runtime/need'
import type { CheckEvidence, Reason } from '@dsh-muster/runtime/phrases'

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
  /** How its own check last went. */
  check?: Exclude<CheckEvidence['verdict'], 'not run'>
  /** For a group's member: the open tasks that it owns. */
  tasksLeft?: number
  /** What the host would accept: a stop that reaches this agent, and Continue. */
  stoppable?: boolean
  next?: NextStep
  /** Continue all continues it. */
  goesOnWithAll?: boolean
  /** It was stopped with an ancestor or with all, and can be continued. */
  stoppedWithOthers?: boolean
  /** Nothing continues it any more. */
  retired?: boolean
  /** The name of the ancestor whose budget has to be raised before it can go on. */
  spentAbove?: string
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

export type NeedRow = Omit<Need, 'reason'> & WithReason

/** What a root and its agents have spent since a person last wrote. */
export interface Spending {
  tokens: number
  cost?: Money
  isEstimate?: boolean
  /** In tokens, unless it has a currency. `share` is how much of it is used. */
  ceiling: { amount: number; currency?: string; share: number }
}

export interface AgentRows {
  agents: AgentCard
  /** Of every conversation. */
  needs: NeedRow
  /** By root, the conversations whose work has not ended. */
  working: true
  /** By root, for the conversation in focus if it has a ceiling. */
  spending: Spending
}

export const NO_AGENTS = { agents: {}, needs: {}, working: {}, spending: {} }

export interface AgentCalls {
  send: (payload: { agent: string; text: string }) => void
  withdraw: (payload: { agent: string; letter: number }) => void
  stop: (payload: { agent: string }) => void
  /** Continues an agent, if it still has the ending that came at `since`. */
  resume: (payload: { agent: string; since: number; budget?: number }) => void
  /** For an agent that is still at work. */
  setBudget: (payload: { agent: string; budget: number }) => void
  /** Continues its descendants that were stopped with others. */
  resumeBelow: (payload: { agent: string }) => void
  stopAll: (payload: { roots: string[] }) => void
  resumeAll: (payload: { roots: string[] }) => void
  /** Lifts a conversation's ceiling, as a word in its chat does. */
  carryOn: (payload: { root: string }) => void
}
