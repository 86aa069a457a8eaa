import type { TimelineLine } from '@dsh-muster/runtime/phrases'
import type { WithReason } from './agents.ts'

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

export interface RoomRows {
  rooms: RoomCard
  posts: Post
  tasks: Task
  events: RoomEvent
}

export const NO_ROOMS = { rooms: {}, posts: {}, tasks: {}, events: {} }

export interface RoomCalls {
  post: (payload: { visit: Visit; text: string; to?: string }) => void
  addTask: (payload: { visit: Visit; task: { title: string; owner?: string; dependsOn: string[] } }) => void
  assignTask: (payload: { visit: Visit; task: string; to: string }) => void
  completeTask: (payload: { visit: Visit; task: string }) => void
  pauseGroup: (payload: { visit: Visit }) => void
  resumeGroup: (payload: { visit: Visit; budget?: number }) => void
  closeGroup: (payload: { visit: Visit }) => void
}
