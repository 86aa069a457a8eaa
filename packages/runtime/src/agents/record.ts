import type { Model, Route } from '../host/models.ts'
import type { SandboxMode } from '../host/shell.ts'
import type { LastCheck } from './checks/result.ts'
import type { AgentState } from './machine/state.ts'
import type { UsageByModel } from './spending/prices.ts'

/** What binds an agent, stored so that it holds after a restart. Masks and depth bind its descendants too. */
export interface Policy {
  allow?: string[]
  deny?: string[]
  /** The deepest level below the root at which an agent may run. */
  maxDepth?: number
  persona?: string
  /** Follows its preset's persona, where that holds a worker's rules. */
  addedPersona?: string
  /** What is left out follows its parent's. */
  model?: Partial<Route>
  provider?: string
  budget?: number
  /** It and its descendants are fenced, whatever their preset. */
  ownFolder?: boolean
  /** It and its descendants can write nowhere. */
  readOnly?: boolean
  /** A command that must pass before it is `done`. It binds no descendant. */
  check?: string
}

export interface CommandLine {
  command: string
  exit: string
  /** The part of it that tests, builds or lints. */
  verifies?: string
  /** It can exit with 0 although a part of it failed, as a pipeline does. */
  hidesFailure?: boolean
}

export interface Tally {
  calls: number
  files: string[]
  /** Writes to files past the length of that list. */
  moreFiles: number
  commands: CommandLine[]
  denied: string[]
  deniedCount: number
  /** Calls without a result yet, so that a crash does not hide them. */
  open: { id: string; command: string }[]
  usage: UsageByModel
  /** What its cached tokens have counted for in its budget. */
  cachedShare?: number
  /** Tokens guessed for requests that reported no usage. */
  estimated: number
}

/** What is known of an agent besides its state. None of it decides a status by itself. */
export interface Details {
  root: string
  policy: Policy
  /** Where its relative paths start: its parent's directory when it was asked for, unless the parent named another. */
  directory?: string
  /** The model of its latest turn. */
  model?: Model
  /** It has run outside the fence that its preset promises, since the guard was off. */
  unfenced?: boolean
  /** The permission of its latest turn. The host forgets it with an agent that it lets go. */
  sandboxMode?: SandboxMode
  lastCheck?: LastCheck
  /** How often its check has failed since it last ended. */
  checkFailures?: number
  /** Whatever the package that started it needs to remember. */
  data?: unknown
  /** The host may have a log of it. */
  launched: boolean
  /** Its stored answer is from its latest stretch of work. */
  hasNewAnswer: boolean
  /** Its stored answer is one with which it was `done`. */
  hasWholeAnswer?: boolean
  unread: boolean
  createdAt: number
  activeAt: number
  tally: Tally
  /** The tokens that budgets count, its descendants' included. */
  spent: number
}

/** An agent as it is stored. The object stays the same while its conversation is held, and only the machine changes its state. */
export type AgentRecord = Readonly<AgentState & Details>

/** Changes details in memory. Its conversation's next commit of the agent stores them. */
export const amend = (agent: AgentRecord, details: Partial<Details>): AgentRecord =>
  Object.assign(agent, details)

type Identity = 'id' | 'root' | 'parent' | 'depth' | 'name' | 'row' | 'policy'

export function newRecord(fields: Pick<AgentRecord, Identity> & Partial<AgentRecord>): AgentRecord {
  const now = Date.now()
  return {
    managed: true,
    oneShot: false,
    status: 'queued',
    phase: { name: 'unstarted' },
    crashes: 0,
    since: now,
    workedMs: 0,
    history: [[now, fields.status ?? 'queued']],
    launched: false,
    hasNewAnswer: false,
    unread: false,
    createdAt: now,
    activeAt: now,
    tally: {
      calls: 0,
      files: [],
      moreFiles: 0,
      commands: [],
      denied: [],
      deniedCount: 0,
      open: [],
      usage: {},
      estimated: 0,
    },
    spent: 0,
    ...fields,
  }
}

/** A copy of the part of a record that the machine works on. */
export function stateOf(record: AgentRecord): AgentState {
  const { id, parent, depth, name, row, managed, oneShot, status, reason, phase } = record
  const { continuedBy, hostWillReport, crashes, since, workedMs, history } = record
  return {
    id,
    parent,
    depth,
    name,
    row,
    managed,
    oneShot,
    hasCheck: record.policy.check === undefined ? undefined : true,
    status,
    reason,
    phase,
    continuedBy,
    hostWillReport,
    crashes,
    since,
    workedMs,
    history,
  }
}
