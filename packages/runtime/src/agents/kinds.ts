import type { SessionInfo } from '../host/sessions.ts'
import type { Draft } from '../mail/letter.ts'
import { Topic } from '../topic.ts'
import type { Receipt } from './receipt.ts'
import type { Answer } from './answer.ts'
import type { AgentRecord, EndStatus, Policy } from './record.ts'
import { type AgentSettings, FALLBACK_SETTINGS, type ReportSettings, type Settings } from './settings.ts'

/** The row of a child that the host's own tools started and no row governs. */
export const BUILT_IN = 'built-in'

export interface Ending {
  agent: AgentRecord
  answer: Answer | undefined
  receipt: Receipt
  /** The standard notice. */
  notice: Notice
}

export type Notice = Pick<Draft, 'summary' | 'body' | 'wake'>

/** What a row tells the runtime about the agents that it starts or governs. */
export interface Kind {
  row: string
  settings: AgentSettings & Partial<ReportSettings>
  slots: {
    max: number
    maxQueued: number
    per: 'parent' | 'root'
    /** Ungoverned children of the host's own tools take these slots too. */
    countsBuiltIn?: boolean
  }
  /** The tool that pages through a result, if the parent has one. Without, a notice carries more of the answer. */
  resultTool?: string
  /** Returns a policy to take over a root's child that the host's own tools start. */
  governs?: (child: SessionInfo) => Policy | undefined
  /** Replaces the notice to the parent; undefined sends none. Runs before the ending is stored. */
  notice?: (ending: Ending) => Notice | undefined
  /** Runs in the transaction that stores an ending. */
  ended?: (id: string, status: EndStatus) => void
  /** Why this agent must not make another model request, if it must not. */
  brake?: (agent: AgentRecord) => string | undefined
  /** Its agents speak through tools, so a turn that ends with no text is no failure. */
  mayEndSilently?: boolean
  /** Roots to take up at the next start, even if none of their agents was at work. */
  unfinishedRoots?: () => string[]
}

const FALLBACK_SLOTS: Kind['slots'] = { max: Infinity, maxQueued: Infinity, per: 'parent' }

/** The rows that are loaded. One that is switched off still lends its settings to the agents that it left. */
export class Kinds {
  /** A row was loaded, perhaps with other settings. */
  readonly added = new Topic()
  readonly #known = new Map<string, Kind & { settings: Settings }>()
  readonly #loaded = new Set<Kind>()

  add(kind: Kind): () => void {
    const complete = { ...kind, settings: { ...FALLBACK_SETTINGS, ...kind.settings } }
    this.#known.set(kind.row, complete)
    this.#loaded.add(complete)
    this.added.emit()
    return () => {
      this.#loaded.delete(complete)
      // Its tools go with it.
      delete complete.resultTool
    }
  }

  /** In a fixed order, so that nothing depends on which loaded first. */
  get loaded(): Kind[] {
    return [...this.#loaded].sort((a, b) => (a.row < b.row ? -1 : 1))
  }

  of({ row }: Pick<AgentRecord, 'row'>): Kind & { settings: Settings } {
    const host = row === BUILT_IN ? this.loaded.find(({ slots }) => slots.countsBuiltIn)?.row : row
    return this.#known.get(host ?? row) ?? { row, settings: FALLBACK_SETTINGS, slots: FALLBACK_SLOTS }
  }

  /** Where rows share a limit, the strictest wins. */
  lowest(
    setting: 'maxUnattendedWakes' | 'resumeWithinHours' | 'idleSweepIntervalMs' | 'idleTimeoutMinutes',
  ): number {
    const values = this.loaded.map((kind) => this.of(kind).settings[setting])
    return values.length > 0 ? Math.min(...values) : FALLBACK_SETTINGS[setting]
  }
}
