// What the host tells the command about a run. The outcome follows from these alone.
import type { CheckResult, Receipt } from '@dsh-muster/runtime'
import type { Reason, Situation, Status, WorkStatus } from '@dsh-muster/runtime/offline'
import type { LastTurn, Unanswered } from '@dsh-muster/runtime/scripted'

export interface Spend {
  /** As a budget counts them. */
  tokens: number
  /** By currency. Null if a model has no price. */
  cost: Record<string, number> | null
}

export interface AgentFacts extends Spend {
  id: string
  name: string
  /** Null for a child of the root. */
  parent: string | null
  status: Status
  reason?: Reason
  activity?: string
  work?: WorkStatus
  /** Its own copy, with what is changed there and not merged. A receipt has that only once the agent has ended. */
  copy?: { folder: string; files: string[] }
  /** The root has removed or replaced it in its room. */
  wasRemoved: boolean
  createdAt: number
  /** When its status last changed. */
  since: number
  receipt: Receipt
}

export interface RoomFacts {
  id: string
  name: string
  state: string
  reason?: Reason
  /** The tasks that were neither completed nor cancelled. */
  openTasks: { id: string; title: string; status: string }[]
}

export interface Facts extends Spend {
  /** What the root is doing. */
  activity: string
  /** Only once the run has come to its end. */
  lastTurn?: LastTurn
  /** Set if the budget has held something back. */
  ceiling?: Reason
  isOutOfWakes: boolean
  agents: AgentFacts[]
  rooms: RoomFacts[]
  /** The root's own background commands that are still running. */
  jobs: { id: string; label?: string }[]
  openGoal?: { id: string; objective: string; phase: string }
  checks: CheckResult[]
  unanswered: Unanswered[]
  dismissed: Record<string, { name: string; reason: string }>
  notify?: { commands: string[]; situation: Situation }
}

/** A line of the host's stdout that starts with `MARK`. */
export type Message =
  /** `claimed` comes before the run has begun, so that even a refusal is told with the facts. */
  | { type: 'claimed' | 'progress' | 'ended'; facts: Facts }
  /** The run cannot start or go on, for a cause that a person has to mend. */
  | { type: 'refused'; text: string }

export const MARK = '\u001emuster '

export const NO_FACTS: Facts = {
  activity: 'starting',
  isOutOfWakes: false,
  agents: [],
  rooms: [],
  jobs: [],
  checks: [],
  unanswered: [],
  dismissed: {},
  tokens: 0,
  cost: null,
}
