import type { CheckEvidence, MergeVerdict } from '@dsh-muster/runtime/phrases'
import type { WithReason } from './agents.ts'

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

/** Those of the agent in focus. */
export interface ReviewRows {
  letters: Letter
  receipts: Receipt
  results: Result
}

export const NO_REVIEW = { letters: {}, receipts: {}, results: {} }

export interface ReviewCalls {
  changes: (payload: { agent: string }) => { changes: Change[]; leftOut: string[]; mayUndo: boolean }
  diff: (payload: { agent: string; path: string }) => { text: string; cut: boolean }
  merge: (payload: { agent: string; undo: boolean; force?: boolean }) => {
    files: number
    check?: MergeVerdict
  }
}
