import type { SessionInfo } from '../host/sessions.ts'
import type { Given } from '../host/settings/row.ts'
import type { Draft } from '../mail/letter.ts'
import type { Reason } from '../phrases/reasons.ts'
import type { EndStatus, Limits } from './machine/state.ts'
import type { AgentRecord, Policy } from './record.ts'
import { FALLBACK_SETTINGS, type Settings } from './settings.ts'

/** The row of a child that the host's own tools started and no row manages. */
export const BUILT_IN = 'built-in'

export interface Ending {
  agent: AgentRecord
  /** The standard notice. */
  notice: Notice
}

export type Notice = Pick<Draft, 'summary' | 'body' | 'wake'>

/** What a patch row tells the runtime about the agents that it starts or manages. */
export interface AgentType {
  row: string
  settings: Partial<Settings> & Given
  /** A row that starts no agents has none. */
  slots?: {
    max: number
    maxQueued: number
    per: 'parent' | 'root'
    /** Unmanaged children of the host's own tools take these slots too. */
    countsBuiltIn?: boolean
  }
  /** The tool that pages through a result, if the parent has one. Without, a notice carries more of the answer. */
  resultTool?: string
  /** Returns a policy to take over a root's child that the host's own tools start. */
  manages?: (child: SessionInfo) => Policy | undefined
  /** Whether a conversation is not offered a tool, because this row gives it another for the same. A call still runs. */
  isRedundant?: (id: string, tool: string) => boolean
  /** Replaces the notice to the parent; undefined sends none. Runs before the ending is stored. */
  notice?: (ending: Ending) => Notice | undefined
  /** Runs in the transaction that stores an ending. If it throws, only its own changes are undone. */
  ended?: (id: string, status: EndStatus) => void
  /** Why this agent must not make another model request, if it must not. */
  brake?: (agent: AgentRecord) => Reason | undefined
  /** Why this agent is never to be continued, if it is not. */
  whyRetired?: (agent: AgentRecord) => Reason | undefined
  /** The agent's next request waits for this. Mail that it posts is part of that request. */
  beforeStep?: (agent: AgentRecord) => Promise<void>
  /** Its agents may look at the changes of each other's copies. */
  seesSiblings?: boolean
  /** Whether the package will run a check of its own on what this agent is writing. */
  isChecked?: (agent: AgentRecord) => boolean
  /** Its agents speak through tools, so a turn that ends with no text is no failure. */
  mayEndSilently?: boolean
  /** Roots to take up at the next start, even if none of their agents was at work. */
  unfinishedRoots?: () => string[]
}

type Complete = AgentType & Required<Pick<AgentType, 'slots'>> & { settings: Settings }

type Limit =
  | 'checkTimeoutMs'
  | 'maxCheckAttempts'
  | 'maxUnattendedWakes'
  | 'maxWorkingAgents'
  | 'outageWaitHours'
  | 'resumeWithinHours'
  | 'idleSweepIntervalMs'

const FALLBACK_SLOTS: Complete['slots'] = { max: Infinity, maxQueued: Infinity, per: 'parent' }

/** The types of the patch rows that are loaded. One that is switched off still lends its settings to the agents that it left. */
export class AgentTypes {
  readonly #known = new Map<string, Complete>()
  readonly #loaded = new Set<Complete>()

  add(type: AgentType): () => void {
    const complete = { slots: FALLBACK_SLOTS, ...type, settings: { ...FALLBACK_SETTINGS, ...type.settings } }
    this.#known.set(type.row, complete)
    this.#loaded.add(complete)
    return () => {
      this.#loaded.delete(complete)
      // Its tools go with it.
      delete complete.resultTool
    }
  }

  /** In a fixed order, so that nothing depends on which loaded first. */
  get loaded(): Complete[] {
    return [...this.#loaded].sort((a, b) => (a.row < b.row ? -1 : 1))
  }

  of({ row }: Pick<AgentRecord, 'row'>): Complete {
    const host = row === BUILT_IN ? this.loaded.find(({ slots }) => slots.countsBuiltIn)?.row : row
    return (
      this.#known.get(host ?? row) ?? {
        row,
        settings: { ...FALLBACK_SETTINGS, givenKeys: [] },
        slots: FALLBACK_SLOTS,
      }
    )
  }

  /** The host's own foreground calls are in no pool. */
  readonly poolOf: Limits['poolOf'] = (agent) => {
    if (agent.oneShot && !agent.managed) return undefined
    const { row, slots } = this.of(agent)
    return { name: slots.per === 'root' ? row : `${row} ${agent.parent}`, max: slots.max }
  }

  /** False with only a guard or the panel, which have no settings for a conversation and so put no limit on it. */
  get hasAny(): boolean {
    return this.#known.size > 0
  }

  /** The values that a person has given a shared setting, on any row, or else its default. */
  given<Key extends keyof Settings>(key: Key): Settings[Key][] {
    const rows = [...this.#known.values()].filter(({ settings }) => settings.givenKeys.includes(key))
    const sorted: Settings[] = rows.sort((a, b) => (a.row < b.row ? -1 : 1)).map(({ settings }) => settings)
    return (sorted.length > 0 ? sorted : [FALLBACK_SETTINGS]).map((settings) => settings[key])
  }

  /** Where rows share a limit, the strictest wins. */
  lowest(limit: Limit): number {
    return Math.min(...this.given(limit))
  }
}
