import type { Reason } from '../phrases/reasons.ts'
import type { Origin } from '../phrases/timeline.ts'
import type { Board } from './board.ts'
import type { Holder, Task } from './task.ts'
import type { Post } from './bus.ts'
import type { Objection } from './objection.ts'
import type { TaskOutcome } from './tasks.ts'

export type RoomKind = 'team' | 'group'

export type { Origin }

/** Who does something in a room. */
export interface Author extends Holder {
  origin: Origin
}

export interface Member extends Holder {
  role: string | null
  /** Whatever the room's kind needs to remember. */
  data: unknown
}

export interface Limits {
  maxMessageChars: number
  busRetention: number
  timelineRetention: number
  taskRetention: number
}

export interface MemberStatus {
  status: string
  reason?: Reason
  tokens?: number
}

/** What members can be told of: a post, or a task that is ready for its owner or for anyone. */
export type News =
  | { about: 'post'; author: Author; directed: boolean }
  | { about: 'task'; author: Author; task: Task; created: boolean }

/** Whether a letter starts a turn, joins the next one, or is not sent. */
export type Attention = 'wake' | 'quiet' | 'none'

export interface TaskChange {
  before: Task | undefined
  after: Task
}

/** How one kind of room differs from the other. What takes a `Room` and changes it runs in a transaction. */
export interface RulesFor<Room> {
  limits: Limits
  /** How long to wait for a locked ledger. */
  patienceMs?: number
  letterKind: 'post' | 'message'
  /** An agent's post has been counted. False keeps it from everyone. */
  admits: (room: Room) => boolean
  /** A person has posted or a task was completed. The count is about to start again. */
  progressed?: (room: Room) => void
  attention: (room: Room, member: Member, news: News) => Attention
  statusOf: (room: Room, member: Member) => MemberStatus
  /** Throws if this host may not change the room. Runs before the transaction. */
  prepare?: (room: Room) => void
  posted?: (room: Room, author: Author, to: Member | undefined, text: string, protocol?: string) => void
  boardChanged?: (room: Room, author: Author, board: Board, changes: TaskChange[]) => void
  /** The names that members have gone by and given up, oldest first. */
  formerNames: (room: Room) => Holder[]
  /** What the person behind `viewer` can do in a room that is not closed. Undefined if this host may change nothing. */
  actions: (room: Room, viewer: string) => RoomAction[] | undefined
  whyNotRemove: (room: Room, viewer: string, member: Member) => Objection | undefined
  /** This and all below that changes a room acts for a person. */
  removeMember: (visit: { session: string; room: string }, member: string) => Promise<unknown>
  /** What a team room has and a group lacks. */
  team?: {
    whyNotCreate: (session: string) => Objection | undefined
    whyNotJoin: (room: Room, session: string) => Objection | undefined
    /** These two return the room's id. `as` is the conversation's name in it. */
    create: (session: string, name: string, as?: string) => Promise<string>
    join: (session: string, room: string, as?: string) => Promise<string>
    leave: (visit: { session: string; room: string }) => Promise<unknown>
  }
  /** What a group has and a team room lacks. */
  group?: {
    details: (room: Room) => GroupDetails
    /** All that was said in it, also between two members. */
    posts: (room: Room) => (Post & { protocol?: ProtocolMessage })[]
    transcript: (room: Room) => Promise<string>
    addMember: (chair: string, member: NewMember) => Promise<unknown>
    updateTask: (chair: string, task: string, update: PersonsUpdate) => Promise<TaskOutcome>
    pause: (chair: string) => Promise<unknown>
    resume: (chair: string, budget?: number) => Promise<unknown>
    close: (chair: string) => Promise<unknown>
    /** Runs the task's check first. */
    completeTask: (chair: string, task: string) => Promise<TaskOutcome>
  }
}

export type RoomAction = 'post' | 'addTask' | 'addMember' | 'pause' | 'resume' | 'budget' | 'close' | 'leave'

export interface NewMember {
  name: string
  role: string
  workspace?: 'shared' | 'own'
}

export interface PersonsUpdate {
  status?: 'pending' | 'cancelled'
  /** A member, or `*` for anyone. */
  owner?: string
  reason?: string
}

export interface ProtocolMessage {
  type: 'plan_approval_request' | 'plan_approval_response' | 'shutdown_request' | 'shutdown_response'
  approve: boolean
  /** Its plan, feedback or reason. */
  note?: string
}

export interface GroupDetails {
  goal: string
  stopWhen: string
  tokens: number
  budget: number
  /** The path of its transcript, once it is closed. */
  transcript?: string
}
