// What the page and the host say to each other. Both halves import this, so it imports nothing.

export const CHANNEL = '/muster'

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

export interface AgentCard {
  id: string
  root: string
  parent: string
  name: string
  /** The row that started it. */
  row: string
  status: Status
  reason?: string
  /** The conversation in which it waits for a person to answer. */
  asksIn?: string
  /** The open call. A running agent with none is thinking. */
  tool?: string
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
  /** Messages that it has yet to see. */
  pending: number
}

export interface Letter {
  id: number
  /** `person`, `muster` or a conversation's id. */
  sender: string
  isTask: boolean
  state: 'pending' | 'seen' | 'withdrawn'
  at: number
  summary: string
}

export interface Receipt {
  models: string[]
  usage: { input: number; cached: number; output: number }
  toolCalls: number
  filesWritten: string[]
  unseen?: string
  lastCommands: { command: string; exit: string }[]
  denied: string[]
  deniedCount: number
}

export interface Result {
  text: string
  partial: boolean
  reasoningOnly: boolean
}

interface Rows {
  agents: AgentCard
  /** These three are of the agent in focus. */
  letters: Letter
  receipts: Receipt
  results: Result
}

/** All that a page knows: rows by table and key. */
export type Snapshot = { [Table in keyof Rows]: Record<string, Rows[Table]> }

/** The rows that differ; null is one that has gone. */
export type Delta = { [Table in keyof Rows]?: Record<string, Rows[Table] | null> }

export const EMPTY: Snapshot = { agents: {}, letters: {}, receipts: {}, results: {} }

/** What a page is looking at. */
export interface Focus {
  conversation?: string
  agent?: string
}

export interface Update {
  /** Names the snapshot that the page now has. */
  cursor: string
  /** The delta is from nothing, not from the page's cursor. */
  reset: boolean
  delta: Delta
  /** The host's clock. */
  now: number
}

export interface Calls {
  /** Answers once something differs from the snapshot at `cursor`. */
  watch: (payload: Focus & { cursor?: string }) => Update
  send: (payload: { agent: string; text: string }) => void
  withdraw: (payload: { agent: string; letter: number }) => void
  stop: (payload: { agent: string }) => void
  resume: (payload: { agent: string; budget?: number }) => void
}
