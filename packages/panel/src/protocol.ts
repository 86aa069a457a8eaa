// What the page and the host say to each other. Both halves import this, so it imports only types.
import type { CheckEvidence, MergeVerdict, Reason, TimelineLine } from '@dsh-muster/runtime/phrases'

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
  check?: CheckEvidence
  mergeCheck?: MergeVerdict
  testsChanged?: string[]
  models: string[]
  usage: { input: number; cached: number; output: number }
  toolCalls: number
  filesWritten: string[]
  unseen: WithReason[]
  /** Where a fenced agent's files lie until they are merged. Set once it has ended. */
  folder?: string
  /** The directory that a merge goes to, unless that is the workspace itself. */
  mergesInto?: string
  /** What anyone changed in the workspace while it ran, where the fence was off or partial. */
  workspaceChanged?: { count: number; files: string[] } | 'unknown'
  lastCommands: { command: string; exit: string }[]
  denied: string[]
  deniedCount: number
}

export interface Result {
  text: string
  partial: boolean
  reasoningOnly: boolean
}

export interface Change {
  kind: 'added' | 'changed' | 'deleted'
  path: string
}

export interface Member extends WithReason {
  id: string
  name: string
  role?: string
  /** An agent's status, or a conversation's: `running`, `idle`, `elsewhere` or `closed`. */
  status: string
}

export interface RoomCard extends WithReason {
  id: string
  /** The conversation through whose eyes it is seen, and that conversation's name in it. */
  session: string
  you: string
  /** The snapshot's posts, tasks and events are this room's. */
  opened: boolean
  kind: 'team' | 'group'
  name: string
  state: 'open' | 'paused' | 'closing' | 'closed'
  members: Member[]
  /** Also those that finished and were dropped from the board. */
  tasksMade: number
  /** The rest is for a group. */
  goal?: string
  stopWhen?: string
  tokens?: number
  budget?: number
  transcript?: string
}

export interface Post {
  number: number
  at: number
  /** This and `recipient` are ids, since a name can pass to another member. */
  sender: string
  from: string
  origin: 'agent' | 'person' | 'external'
  recipient: string | null
  to: string | null
  state: 'sent' | 'held' | 'withdrawn'
  text: string
}

export interface Task {
  id: string
  title: string
  description: string
  status: 'pending' | 'in_progress' | 'completed' | 'failed' | 'cancelled'
  owner?: string
  ownerId?: string
  dependsOn: string[]
  blockedBy: string[]
  external?: true
}

export interface RoomEvent {
  line: TimelineLine
  id: string
  at: number
  text: string
}

export interface Visit {
  session: string
  room: string
}

interface Rows {
  agents: AgentCard
  /** By root, if the conversation in focus is paused at its ceiling. */
  ceilings: WithReason
  /** These three are of the agent in focus. */
  letters: Letter
  receipts: Receipt
  results: Result
  rooms: RoomCard
  posts: Post
  tasks: Task
  events: RoomEvent
}

/** All that a page knows: rows by table and key. */
export type Snapshot = { [Table in keyof Rows]: Record<string, Rows[Table]> }

/** The rows that differ; null is one that has gone. */
export type Delta = { [Table in keyof Rows]?: Record<string, Rows[Table] | null> }

export const EMPTY: Snapshot = {
  agents: {},
  ceilings: {},
  letters: {},
  receipts: {},
  results: {},
  rooms: {},
  posts: {},
  tasks: {},
  events: {},
}

/** What a page is looking at. */
export interface Focus {
  conversation?: string
  agent?: string
  room?: string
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
  /** Lifts a conversation's ceiling, as a word in its chat does. */
  carryOn: (payload: { root: string }) => void
  changes: (payload: { agent: string }) => { changes: Change[]; leftOut: string[]; mayUndo: boolean }
  diff: (payload: { agent: string; path: string }) => { text: string; cut: boolean }
  merge: (payload: { agent: string; undo: boolean; force?: boolean }) => {
    files: number
    check?: MergeVerdict
  }
  post: (payload: { visit: Visit; text: string; to?: string }) => void
  addTask: (payload: { visit: Visit; task: { title: string; owner?: string; dependsOn: string[] } }) => void
  assignTask: (payload: { visit: Visit; task: string; to: string }) => void
  completeTask: (payload: { visit: Visit; task: string }) => void
  pauseGroup: (payload: { visit: Visit }) => void
  resumeGroup: (payload: { visit: Visit; budget?: number }) => void
  closeGroup: (payload: { visit: Visit }) => void
}
