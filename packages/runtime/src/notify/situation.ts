// What a conversation has to tell a person, read from its state. So a crash loses nothing that is still true.
import type { Agents } from '../agents/agents.ts'
import { isPausedWithOthers } from '../agents/machine/state.ts'
import type { AgentRecord } from '../agents/record.ts'
import type { Host } from '../host/host.ts'
import { type Reason, wordReason } from '../phrases/reasons.ts'
import type { Rooms } from '../rooms/rooms.ts'
import { boardOf } from '../rooms/tasks.ts'
import { quoted } from '../text.ts'
import { asLine, type Need, type Situation } from './notification.ts'

export interface Sources {
  host: Pick<Host, 'people' | 'sessions'>
  agents: Agents
  rooms: Rooms
}

/** Pauses that someone has asked for, or that the room tells of itself. */
const WANTED: Reason['code'][] = ['paused-by-person', 'paused-by-chair', 'room-paused', 'group-work-off']

export const isBrake = (reason: Reason | null | undefined): reason is Reason =>
  !!reason && !WANTED.includes(reason.code)

/** By a key that stays the same for as long as the need lasts. */
export function needsOf({ host, agents, rooms }: Sources, root: string): Map<string, Need> {
  const needs = new Map<string, Need>()
  const add = (key: string, kind: Need['kind'], text: string) => needs.set(key, { kind, text: asLine(text) })
  const addPause = (agent: AgentRecord, reason: Reason) =>
    isPausedWithOthers(agent)
      ? add(reason.code, 'provider', `Agents are paused, because ${wordReason(reason)}.`)
      : add(
          `${agent.id} ${agent.since}`,
          'brake',
          `Agent ${quoted(agent.name)} is paused, because ${wordReason(reason)}.`,
        )

  for (const { id, kind, text } of host.people.openAsks(root)) add(id, kind, text)
  const ceiling = agents.views.ceiling(root)
  if (ceiling) add('ceiling', 'ceiling', `Paused, because ${wordReason(ceiling)}.`)
  if (agents.conversations.isOutOfWakes(root))
    add('wakes', 'brake', 'Notices wait for your next message, because maxUnattendedWakes is reached.')
  for (const agent of agents.view(root).reachable(root))
    if (agent.status === 'paused' && isBrake(agent.reason) && agent.reason.code !== 'ceiling')
      addPause(agent, agent.reason)
  for (const { id, name, owner, state, reason } of rooms.of(root).map(({ stored }) => stored))
    if (owner === root && state === 'paused' && isBrake(reason))
      add(id, 'brake', `Room ${quoted(name)} is paused, because ${wordReason(reason)}.`)
  return needs
}

export function situationOf(sources: Sources, root: string): Situation {
  const { host, agents } = sources
  return {
    conversation: root,
    workspace: host.sessions.info(root)?.cwd ?? null,
    needs: [...needsOf(sources, root).values()],
    agents: agents
      .view(root)
      .reachable(root)
      .map((agent) => ({
        name: agent.name,
        status: agent.status,
        unmerged: ['unmerged', 'in conflict'].includes(agents.views.work(agent) ?? ''),
      })),
  }
}

/** A room works by itself while it closes, and while it checks a task. */
export const isAtRest = ({ agents, rooms }: Pick<Sources, 'agents' | 'rooms'>, root: string): boolean =>
  agents.conversations.isAtRest(root) &&
  !rooms.of(root, 'group').some((room) => {
    const { state } = room.stored
    return (
      state === 'closing' || (state === 'open' && boardOf(room).tasks.some(({ completing }) => completing))
    )
  })

/** Names the latest stretch of work, or is undefined if there has been none. */
export function workKey({ agents }: Sources, root: string): string | undefined {
  const all = agents.view(root).reachable(root)
  return all.length > 0 ? `ended ${all.reduce((last, { since }) => Math.max(last, since), 0)}` : undefined
}
