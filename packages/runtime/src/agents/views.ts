import type { Delivery } from '../mail/delivery.ts'
import { type Reason, wordReason } from '../phrases/reasons.ts'
import { duration, page, type Page } from '../text.ts'
import { budgetOf } from './brakes.ts'
import { isActive, type Status, workedMs } from './machine/state.ts'
import type { Receipt, Receipts } from './receipt.ts'
import type { AgentRecord } from './record.ts'
import type { Cost, Prices } from './spending/prices.ts'
import type { AgentStore } from './store.ts'
import type { Tracker } from './tracker.ts'
import type { Tree } from './tree.ts'
import type { AgentTypes } from './types.ts'
import type { Unattended } from './unattended.ts'
import { awaitsMerge, type WorkStatus } from './work.ts'

export interface AgentSummary {
  name: string
  id: string
  status: Status
  reason?: string
  activity?: string
  fence?: Receipt['fence']
  work?: WorkStatus
  /** As its budget counts them, its descendants' included. */
  tokens: number
  time: string
  undelivered: number
  parent?: string
  depth?: number
}

export interface Listing {
  agents: AgentSummary[]
  archived: number
}

export interface Result extends Page {
  name: string
  status: Status
  reason?: string
  partial: boolean
  /** The text is whole, but it has been continued since and has said nothing more. */
  earlierAnswer?: true
  textSource?: 'reasoning'
  receipt: Receipt
}

interface Needs {
  delivery: Delivery
  store: AgentStore
  types: AgentTypes
  tracker: Tracker
  receipts: Receipts
  prices: Prices
  unattended: Unattended
}

/** What can be read of agents. Nothing here changes anything. */
export class Views {
  readonly #needs: Needs

  constructor(needs: Needs) {
    this.#needs = needs
  }

  /** Follows from the time of its last activity, so it needs no timer and holds across restarts. */
  isArchived(agent: AgentRecord): boolean {
    const { autoArchive, idleTimeoutMinutes } = this.#needs.types.of(agent).settings
    const isQuiet =
      autoArchive && !isActive(agent) && Date.now() - agent.activeAt > idleTimeoutMinutes * 60_000
    // Work that waits for a merge must not drop out of sight overnight.
    return isQuiet && !awaitsMerge(this.work(agent))
  }

  /** The tool call that it is in. */
  openCall({ id, status }: AgentRecord): string | undefined {
    return status === 'running' ? this.#needs.tracker.turnOf(id)?.openCall : undefined
  }

  activity(agent: AgentRecord): string | undefined {
    if (agent.status !== 'running' || agent.phase.name !== 'in-turn') return undefined
    return this.openCall(agent) ?? 'thinking'
  }

  budget(agent: AgentRecord): number | undefined {
    return agent.managed ? budgetOf(this.#needs.types, agent) : undefined
  }

  cost(agent: AgentRecord): Cost | undefined {
    return this.#needs.prices.cost(agent.tally.usage)
  }

  /** Set while the conversation is paused at its ceiling. */
  ceiling(root: string): Reason | undefined {
    return this.#needs.unattended.of(root).ceiling
  }

  /** What has become of the changes of an agent that has ended, if it has made any in a copy of its own. */
  work(agent: AgentRecord): WorkStatus | undefined {
    return agent.policy.ownFolder && !isActive(agent)
      ? this.#needs.receipts.fence?.workOf(agent.id)
      : undefined
  }

  answer({ id }: AgentRecord) {
    return this.#needs.tracker.turnOf(id)?.answer ?? this.#needs.store.answer(id)
  }

  receipt(agent: AgentRecord): Receipt {
    return this.#needs.receipts.of(agent)
  }

  result(agent: AgentRecord, offset = 0, size = this.#needs.types.of(agent).settings.resultMaxChars): Result {
    const answer = this.answer(agent)
    const { id, name, status, reason, hasWholeAnswer } = agent
    const isEarlier = status !== 'done' && hasWholeAnswer && !this.#needs.tracker.turnOf(id)?.answer
    return {
      name,
      status,
      reason: wordReason(reason),
      partial: status !== 'done' && !isEarlier,
      earlierAnswer: isEarlier || undefined,
      textSource: answer?.source === 'reasoning' ? 'reasoning' : undefined,
      ...page(answer?.text ?? '', offset, size),
      receipt: this.receipt(agent),
    }
  }

  listing(tree: Tree, ancestor: string, recursive: boolean): Listing {
    const all = tree.reachable(ancestor).filter(({ parent }) => recursive || parent === ancestor)
    const shown = all.filter((agent) => !this.isArchived(agent))
    const agents = shown.map((agent): AgentSummary => ({
      name: agent.name,
      id: agent.id,
      status: agent.status,
      reason: wordReason(agent.reason),
      activity: this.activity(agent),
      fence: agent.unfenced ? 'not fenced' : undefined,
      work: this.work(agent),
      tokens: agent.spent,
      time: duration(workedMs(agent, Date.now())),
      undelivered: this.#needs.delivery.pendingMessages(agent.id).length,
      ...(recursive && { parent: tree.get(agent.parent)?.name ?? 'root', depth: agent.depth }),
    }))
    return { agents, archived: all.length - shown.length }
  }

  /** What a parent must still know after a compaction. A package that words its own notices words its own brief. */
  brief(tree: Tree, parent: string): string | undefined {
    const { types } = this.#needs
    const rank = (agent: AgentRecord): number => (isActive(agent) ? 0 : agent.unread ? 1 : 2)
    const noteOn = (agent: AgentRecord): string => {
      const { resultTool } = types.of(agent)
      if (!resultTool || !agent.managed) return ` (id ${agent.id})`
      return agent.unread && !isActive(agent) ? `, unread result (${resultTool})` : ''
    }
    const lines = tree
      .reachable(parent)
      .filter(
        (agent) =>
          agent.parent === parent && !types.of(agent).notice && (agent.unread || !this.isArchived(agent)),
      )
      .sort((a, b) => rank(a) - rank(b))
      .map(
        (agent) =>
          `- ${JSON.stringify(agent.name)}: ${[agent.status, this.work(agent)].filter(Boolean).join(', ')}${noteOn(agent)}`,
      )
    return lines.length > 0
      ? `Your agents (${lines.length}). You are told when one ends.\n${lines.join('\n')}`
      : undefined
  }
}
