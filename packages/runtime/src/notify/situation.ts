// What the `notify` command is told of a conversation.
import { wordReason } from '../phrases/reasons.ts'
import { boardOf } from '../rooms/tasks.ts'
import { quoted } from '../text.ts'
import { type Need, unmergedIn } from './need.ts'
import { holdsOf, latest, type Sources } from './needs.ts'
import { asLine, type Situation, type WordedNeed } from './notification.ts'

function wordAsk({ kind, agent, asked }: Need): string {
  if (!agent) return kind === 'approval' ? `The root asks to call ${asked}.` : 'The root has a question.'
  const who = `Agent ${JSON.stringify(agent.name)}`
  return kind === 'approval' ? `${who} asks to call ${asked}. Allow it?` : `${who} asks: ${asked}`
}

function worded(need: Need): WordedNeed {
  const { kind, agent, room, reason } = need
  const paused = `paused, because ${wordReason(reason)}.`
  switch (kind) {
    case 'approval':
    case 'question':
      return { kind, text: wordAsk(need) }
    case 'ceiling':
      return { kind, text: `Paused, because ${wordReason(reason)}.` }
    case 'provider':
      return { kind, text: `Agents are ${paused}` }
    case 'wakes':
      return {
        kind: 'brake',
        text: 'Notices wait for your next message, because maxUnattendedWakes is reached.',
      }
    default:
      return {
        kind: 'brake',
        text: `${room ? 'Room' : 'Agent'} ${quoted((room ?? agent)?.name ?? '')} is ${paused}`,
      }
  }
}

/** What holds the conversation up, by the key of each need. */
export const wordedHolds = (sources: Sources, root: string): Map<string, WordedNeed> =>
  new Map(
    holdsOf(sources, sources.agents.view(root)).map((need) => {
      const { kind, text } = worded(need)
      return [need.key, { kind, text: asLine(text) }]
    }),
  )

export function situationOf(sources: Sources, root: string): Situation {
  const { host, agents } = sources
  const tree = agents.view(root)
  const workers = tree.records.map((agent) => ({
    id: agent.id,
    parent: agent.parent,
    work: agents.views.work(agent),
  }))
  const unmerged = new Set(unmergedIn(workers).map(({ id }) => id))
  return {
    conversation: root,
    workspace: host.sessions.info(root)?.cwd ?? null,
    needs: [...wordedHolds(sources, root).values()],
    agents: tree
      .reachable(root)
      .map(({ id, name, status }) => ({ name, status, unmerged: unmerged.has(id) })),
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
  return all.length > 0 ? `ended ${latest(all)}` : undefined
}
