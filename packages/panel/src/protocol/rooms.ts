import type { CheckEvidence, Refusal, TimelineLine } from '@dsh-muster/runtime/phrases'
import type { WithReason } from './agents.ts'

export interface Member extends WithReason {
  id: string
  name: string
  role?: string
  /** An agent's status, or a conversation's: `running`, `idle`, `elsewhere` or `closed`. */
  status: string
  /** The open tasks that it owns. */
  tasksLeft: number
  mayRemove: boolean
}

export type RoomAction = 'post' | 'addTask' | 'addMember' | 'pause' | 'resume' | 'budget' | 'close' | 'leave'

export type TaskAction = 'complete' | 'assign' | 'unassign' | 'cancel' | 'reopen'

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
  createdAt: number
  /** What the host would accept from the person. So are a task's. */
  actions: RoomAction[]
  members: Member[]
  leavers: { id: string; name: string }[]
  /** Also those that finished and were dropped from the board. */
  tasksMade: number
  /** The rest is for a group. */
  goal?: string
  stopWhen?: string
  tokens?: number
  budget?: number
  transcript?: string
}

/** How a conversation can come to be in another room. */
export interface Openings {
  /** The kinds of room whose packages are switched on. */
  kinds: RoomCard['kind'][]
  whyNotCreate?: { message: string; phrase: Refusal }
  joinable: { id: string; name: string }[]
}

export interface Protocol {
  type: 'plan_approval_request' | 'plan_approval_response' | 'shutdown_request' | 'shutdown_response'
  approve: boolean
  /** Its plan, feedback or reason. */
  note?: string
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
  protocol?: Protocol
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
  actions: TaskAction[]
  /** The rest is for a group's task. */
  check?: string
  lastCheck?: CheckEvidence
  isBeingChecked?: true
  result?: string
  receipt?: string
  /** Why it was last sent back, handed back or cancelled. */
  reason?: string
  reworks?: readonly { by: string; origin?: Post['origin']; text: string }[]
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
  /** By conversation. */
  openings: Openings
  posts: Post
  tasks: Task
  events: RoomEvent
}

export const NO_ROOMS = { rooms: {}, openings: {}, posts: {}, tasks: {}, events: {} }

export interface RoomCalls {
  /** These two answer with the room's id. `as` is the conversation's name in it. */
  createRoom: (payload: { session: string; name: string; as?: string }) => string
  joinRoom: (payload: { visit: Visit; as?: string }) => string
  leaveRoom: (payload: { visit: Visit }) => void
  addMember: (payload: {
    visit: Visit
    member: { name: string; role: string; workspace?: 'shared' | 'own' }
  }) => void
  removeMember: (payload: { visit: Visit; member: string }) => void
  transcript: (payload: { visit: Visit }) => string
  post: (payload: { visit: Visit; text: string; to?: string }) => void
  addTask: (payload: { visit: Visit; task: { title: string; owner?: string; dependsOn: string[] } }) => void
  assignTask: (payload: { visit: Visit; task: string; to: string }) => void
  completeTask: (payload: { visit: Visit; task: string }) => void
  unassignTask: (payload: { visit: Visit; task: string }) => void
  reopenTask: (payload: { visit: Visit; task: string; reason?: string }) => void
  cancelTask: (payload: { visit: Visit; task: string; reason?: string }) => void
  pauseGroup: (payload: { visit: Visit }) => void
  resumeGroup: (payload: { visit: Visit; budget?: number }) => void
  closeGroup: (payload: { visit: Visit }) => void
}
