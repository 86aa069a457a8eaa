import type { Context } from '@deepseek-ai/cordis'
import { type AgentRecord, detach, type Muster } from '@dsh-muster/runtime'
import { endpoint } from '@dsh-muster/runtime/endpoint'
import { Survey } from '@dsh-muster/runtime/survey'
import { detailsOf } from './details.ts'
import { Feed } from './feed.ts'
import { maybeId } from './fields.ts'
import { EMPTY, type Focus, type Snapshot } from './protocol.ts'
import { roomsOf } from './rooms.ts'
import { Roster } from './roster.ts'
import { standingOf } from './standing.ts'

/** A process that is killed commits nothing, so only its lock can tell. */
const PROBE_MS = 300

export function watching(muster: Muster, scope: Context, recentConversations: number) {
  const { agents, mail, ledger, foreign, rooms } = muster
  const roster = new Roster(muster, recentConversations)
  const survey = new Survey(muster)

  async function read({ conversation, agent, room }: Focus): Promise<Snapshot> {
    // A page may reconnect before the rows that own its agents and rooms have loaded.
    await muster.host.process.booted()
    const { root, ...ofAgents } = await ledger.patiently(() => {
      const root = conversation && agents.rootOf(conversation)
      const cards = roster.cards(root, agent && agents.rootOf(agent))
      const opened = agent === undefined ? undefined : roster.record(agent)
      return {
        root,
        agents: cards,
        ...standingOf(muster, survey, root),
        ...(opened && detailsOf(muster, opened)),
      }
    })
    return { ...EMPTY, ...ofAgents, ...(root && (await roomsOf(muster, root, room))) }
  }

  const feed = new Feed(read)

  function note(agent: AgentRecord | undefined): void {
    if (!agent) return
    roster.note(agent)
    feed.stir()
  }

  scope.effect(() => survey.follow())
  scope.effect(() => survey.changed.on(feed.stir))
  scope.effect(() => agents.conversations.spent.on(feed.stir))
  scope.effect(() =>
    rooms.changed.on((room) => {
      roster.noteRoom(room)
      feed.stir()
    }),
  )
  scope.effect(() => mail.changed.on((recipient) => note(agents.get(recipient))))
  scope.effect(() =>
    agents.events.on((event) => {
      if ('agent' in event) return note(event.agent)
      if (event.type !== 'conversation') roster.noteAll()
      feed.stir()
    }),
  )

  /** Other processes are followed only while a page waits. */
  function followOthers(): () => void {
    const off = foreign.on(feed.stir)
    const probe = setInterval(() => detach('the panel', () => roster.hasLostOwner && feed.stir()), PROBE_MS)
    return () => {
      off()
      clearInterval(probe)
    }
  }

  return endpoint(
    { cursor: maybeId, conversation: maybeId, agent: maybeId, room: maybeId },
    ({ cursor, ...focus }, signal) => feed.watch(focus, cursor, signal).finally(followOthers()),
  )
}
