import type { TurnEnd } from '../../host/events.ts'
import type { Reason } from '../../phrases/reasons.ts'

export type EndStatus = 'done' | 'failed' | 'paused' | 'stopped' | 'interrupted'
export type Status = 'queued' | 'running' | 'waiting' | EndStatus

export interface Outcome {
  status: EndStatus
  reason?: Reason
}

/** How far an agent has come with its work. Its status says what it is doing about that. */
export type Phase =
  /** It has made no model request yet. */
  | { name: 'unstarted' }
  /** From its first request until its turn ends. */
  | { name: 'in-turn'; openQuestions: number }
  /** The host went down in the middle of its turn. */
  | { name: 'cut-off' }
  /** Its turn ended with `pendingOutcome`. That becomes its ending unless it has more to read or children at work. */
  | { name: 'finished'; pendingOutcome: Outcome }
  /** It had ended with `earlierOutcome`, and was continued. It goes back to that if it turns out to have nothing to read. */
  | { name: 'continued'; earlierOutcome: Outcome }
  | { name: 'ended' }

export interface AgentState {
  id: string
  parent: string
  depth: number
  name: string
  /** The patch row whose settings apply. */
  row: string
  /** False for a child of the host's own tools that Muster only lists, counts and can stop. */
  managed: boolean
  /** Its parent waits for it inside a tool call. It is never listed or continued. */
  oneShot: boolean
  /** It is `done` only once its check has passed. */
  hasCheck?: boolean

  status: Status
  reason?: Reason
  phase: Phase
  /** An ancestor other than its parent that continued it, and so hears how it ends. */
  continuedBy?: string
  /** The host has yet to tell the parent of this unmanaged child's ending. */
  hostWillReport?: boolean
  /** How often the host has crashed under it since it last finished a turn. */
  crashes: number
  /** When its status last changed. */
  since: number
  /** Time spent running, or waiting for anything but the provider, up to `since`. */
  workedMs: number
  /** When it entered each of its last statuses, oldest first. */
  history: [at: number, status: Status][]
}

/** The agents of one conversation, in the order in which their status last changed. That is the order of the queue. */
export type State = ReadonlyMap<string, AgentState>

export interface Limits {
  /** The most agents of one conversation that may work at once. */
  maxWorking: number
  /** The host's own cap, which counts only agents that have a pool. */
  hostCap: number
  /** Why the agent's provider is not to be asked now, if it is not. */
  holdOf: (agent: AgentState) => Reason | undefined
  /** Agents of one pool share its `max` slots. One without a pool is bound only by `maxWorking`. */
  poolOf: (agent: AgentState) => { name: string; max: number } | undefined
}

/** Whom a notice does not wake. */
export type DoNotWake = string[] | 'everyone'

export type AgentEvent =
  | { type: 'added'; agents: AgentState[] }
  /** Someone has asked an agent that had ended to go on. */
  | { type: 'continued'; id: string; by?: string }
  | { type: 'renamed'; id: string; name: string }
  | { type: 'mail-came'; id: string }
  | { type: 'mail-withdrawn'; id: string }
  /** The host is about to make a request for it. `hasDirectMessage` if a person or its parent wrote to it through the host. */
  | { type: 'wants-step'; id: string; hasDirectMessage: boolean }
  | { type: 'step-admitted'; id: string }
  /** It gives up its slot in the middle of its turn. */
  | { type: 'waits'; id: string; reason: Reason }
  | { type: 'asked'; id: string; reason: Reason }
  | { type: 'answered'; id: string }
  /** `end` is missing if no turn with a request has ended. */
  | { type: 'idle'; id: string; end?: TurnEnd; whyNoAnswer?: Reason; hasInput: boolean; hasMail: boolean }
  /** The answer to the effect `inspect`. */
  | { type: 'inspected'; id: string; hasMail: boolean; inTurn: boolean; loaded: boolean }
  /** The answer to the effect `run-check`. With no `outcome` the agent has been sent the failure, and goes on. */
  | { type: 'checked'; id: string; outcome: Outcome | undefined }
  | { type: 'launch-failed'; id: string; cause: string }
  | { type: 'host-reported'; id: string }
  /** A brake or a limit ends it. `keepTurn` where the caller ends the turn itself. */
  | { type: 'halted'; id: string; outcome: Outcome; keepTurn?: boolean }
  | { type: 'stopped'; id: string; reason: Reason; doNotWake: DoNotWake }
  /** A paused agent will not be wanted again. */
  | { type: 'retired'; id: string; reason: Reason }
  | { type: 'all-stopped'; reason: Reason }
  | { type: 'host-stopping'; reason: Reason }
  | {
      type: 'host-went-down'
      root: string
      /** When it was last known to be alive. */
      lastSeen: number
      crashed: boolean
      notResumed: ReadonlyMap<string, Reason>
    }
  /** The machine slept from `since` until now. */
  | { type: 'host-slept'; since: number }
  | { type: 'limits-changed' }

/** An event with all else that a transition depends on. No slot is given out without `limits`. */
export type TimedEvent = AgentEvent & { at: number; limits: Limits | undefined }

export type Effect =
  /** `discardAnswer` if its parent has heard all that it said before. */
  | { type: 'begin-turn'; id: string; discardAnswer: boolean }
  | { type: 'close-turn'; id: string }
  /** `worked` is false if it was continued and made no request since. */
  | { type: 'report-ending'; id: string; worked: boolean; doNotWake: DoNotWake }
  | { type: 'report-not-continued'; id: string; cause: string }
  | { type: 'report-resumed'; ids: string[] }
  | { type: 'tell-of-cut-off'; id: string }
  /** Moves what the host holds for it into the ledger, and with `cancel` ends its turn. */
  | { type: 'save-inbox'; id: string; cancel: boolean }
  | { type: 'launch'; id: string }
  | { type: 'run-check'; id: string }
  /** Asks for the event `inspected`, once the ledger has all that was recorded so far. */
  | { type: 'inspect'; id: string }

export const isActive = ({ status }: Pick<AgentState, 'status'>): boolean =>
  status === 'queued' || status === 'running' || status === 'waiting'

const SHARED_PAUSES: Reason['code'][] = ['ceiling', 'no-credit', 'bad-key', 'outage-too-long']

/** Such a pause is nobody's ending. The conversation is told once, and the agent's parent goes on needing it. */
export const isPausedWithOthers = ({ status, reason }: Pick<AgentState, 'status' | 'reason'>): boolean =>
  status === 'paused' && reason !== undefined && SHARED_PAUSES.includes(reason.code)

export const waitsForProvider = ({ status, reason }: AgentState): boolean =>
  status === 'waiting' && reason?.code === 'waits-for-provider'

export const isBeingChecked = ({ status, reason }: Pick<AgentState, 'status' | 'reason'>): boolean =>
  status === 'waiting' && reason?.code === 'waits-for-check'

export function workedMs(agent: AgentState, now: number): number {
  const works = agent.status === 'running' || (agent.status === 'waiting' && !waitsForProvider(agent))
  return agent.workedMs + (works ? Math.max(0, now - agent.since) : 0)
}
