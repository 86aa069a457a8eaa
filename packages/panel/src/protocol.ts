// What the page and the host say to each other. Both halves import this, so it takes only types from the runtime.
import { type AgentCalls, type AgentRows, NO_AGENTS } from './protocol/agents.ts'
import { NO_REVIEW, type ReviewCalls, type ReviewRows } from './protocol/review.ts'
import { NO_ROOMS, type RoomCalls, type RoomRows } from './protocol/rooms.ts'

export type * from './protocol/agents.ts'
export type * from './protocol/review.ts'
export type * from './protocol/rooms.ts'

export const CHANNEL = '/muster'

type Rows = AgentRows & ReviewRows & RoomRows

/** All that a page knows: rows by table and key. */
export type Snapshot = { [Table in keyof Rows]: Record<string, Rows[Table]> }

/** The rows that differ; null is one that has gone. */
export type Delta = { [Table in keyof Rows]?: Record<string, Rows[Table] | null> }

export const EMPTY: Snapshot = { ...NO_AGENTS, ...NO_REVIEW, ...NO_ROOMS }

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

export interface Calls extends AgentCalls, ReviewCalls, RoomCalls {
  /** Answers once something differs from the snapshot at `cursor`. */
  watch: (payload: Focus & { cursor?: string }) => Update
}
