import type { CheckEvidence, Choice, Diff, MergeVerdict, Refusal, Review } from '@dsh-muster/runtime/phrases'
import type { WithReason } from './agents.ts'

export type { Choice, Diff, Review, ShownFile, ShownUndo, Side } from '@dsh-muster/runtime/phrases'

export interface Letter {
  id: number
  /** `person`, `muster` or a conversation's id. */
  sender: string
  isTask: boolean
  /** It was posted in a room. */
  isPost: boolean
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
  /** It is whole, and from before the agent was last continued. */
  isEarlier: boolean
  reasoningOnly: boolean
}

export interface Refused {
  message: string
  phrase?: Refusal
}

/** How things stand with a worker's changes. The changes themselves are asked for. */
export interface ReviewState {
  /** When it changes, so may they. */
  revision: string
  isMerging: boolean
  /** Why the last merge of the review with this stamp did not pass its check. */
  failure?: Refused & { stamp: string }
}

/** What a merge, an undo or a discard has done. */
export interface Done {
  files: number
  /** The revision that it has led to. */
  revision?: string
  check?: MergeVerdict
  /** Of a check that failed before the merge too. */
  output?: string
}

/** Those of the agent in focus. */
export interface ReviewRows {
  letters: Letter
  receipts: Receipt
  results: Result
  reviews: ReviewState
}

export const NO_REVIEW = { letters: {}, receipts: {}, results: {}, reviews: {} }

export interface ReviewCalls {
  task: (payload: { agent: string }) => { text?: string }
  changes: (payload: { agent: string }) => Review
  diff: (payload: { agent: string; path: string }) => Diff
  merge: (payload: Choice & { agent: string; force?: boolean }) => Done
  stopMerge: (payload: { agent: string }) => void
  undo: (payload: { agent: string; stamp: string }) => Done
  discard: (payload: { agent: string; stamp: string }) => Done
}
