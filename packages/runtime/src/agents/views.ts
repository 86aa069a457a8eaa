import { duration, page, type Page } from '../text.ts'
import { type Core, touch } from './core.ts'
import { receiptFor } from './notices.ts'
import type { Receipt } from './receipt.ts'
import { type AgentRecord, isActive, type Status, workedMs } from './record.ts'
import { pendingFor } from './steer.ts'
import type { Tree } from './tree.ts'

export interface AgentRow {
  name: string
  id: string
  status: Status
  reason?: string
  activity?: string
  fence?: Receipt['fence']
  /** Uncached input plus output, its descendants' included. */
  tokens: number
  time: string
  undelivered: number
  parent?: string
  depth?: number
}

export interface Listing {
  agents: AgentRow[]
  archived: number
}

export interface Result extends Page {
  name: string
  status: Status
  reason?: string
  partial: boolean
  textSource?: 'reasoning'
  receipt: Receipt
}

/** Follows from the time of its last activity, so it needs no timer and holds across restarts. */
export function isArchived(core: Core, agent: AgentRecord): boolean {
  const { autoArchive, idleTimeoutMinutes } = core.kinds.of(agent).settings
  return autoArchive && !isActive(agent) && Date.now() - agent.activeAt > idleTimeoutMinutes * 60_000
}

const activityOf = (core: Core, { id, status }: AgentRecord): string | undefined =>
  status === 'running' ? core.runs.get(id)?.activity : undefined

export function listing(core: Core, tree: Tree, ancestor: string, recursive: boolean): Listing {
  const all = tree.reachable(ancestor).filter(({ parent }) => recursive || parent === ancestor)
  const shown = all.filter((agent) => !isArchived(core, agent))
  const agents = shown.map((agent) => ({
    name: agent.name,
    id: agent.id,
    status: agent.status,
    reason: agent.reason,
    activity: activityOf(core, agent),
    fence: agent.unfenced ? ('not fenced' as const) : undefined,
    tokens: agent.spent,
    time: duration(workedMs(agent, Date.now())),
    undelivered: pendingFor(core, agent).length,
    ...(recursive && { parent: tree.get(agent.parent)?.name ?? 'root', depth: agent.depth }),
  }))
  return { agents, archived: all.length - shown.length }
}

export function resultOf(
  core: Core,
  agent: AgentRecord,
  offset: number,
  size = core.kinds.of(agent).settings.resultMaxChars,
): Result {
  const answer = core.runs.get(agent.id)?.answer ?? core.store.answer(agent.id)
  const { name, status, reason } = agent
  return {
    name,
    status,
    reason,
    partial: status !== 'done',
    textSource: answer?.source === 'reasoning' ? 'reasoning' : undefined,
    ...page(answer?.text ?? '', offset, size),
    receipt: receiptFor(core, agent),
  }
}

export function markRead(core: Core, agent: AgentRecord): void {
  if (!agent.unread || core.trees.record(agent.id) !== agent) return
  agent.unread = false
  touch(core, agent)
}

/** What a parent must still know after a compaction. Rows that word their own notices word their own brief. */
export function briefFor(core: Core, parent: string): string | undefined {
  const tree = core.trees.around(parent) ?? core.trees.view(parent)
  const rank = (agent: AgentRecord): number => (isActive(agent) ? 0 : agent.unread ? 1 : 2)
  const lines = tree
    .reachable(parent)
    .filter(
      (agent) =>
        agent.parent === parent && !core.kinds.of(agent).notice && (agent.unread || !isArchived(core, agent)),
    )
    .sort((a, b) => rank(a) - rank(b))
    .map((agent) => {
      const { resultTool } = core.kinds.of(agent)
      const note =
        !resultTool || !agent.governed
          ? ` (id ${agent.id})`
          : agent.unread && !isActive(agent)
            ? `, unread result (${resultTool})`
            : ''
      return `- ${JSON.stringify(agent.name)}: ${agent.status}${note}`
    })
  return lines.length > 0
    ? `Your agents (${lines.length}). You are told when one ends.\n${lines.join('\n')}`
    : undefined
}
