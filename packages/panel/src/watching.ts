import type { Context } from '@deepseek-ai/cordis'
import type { Muster } from '@dsh-muster/runtime'
import { type AgentRecord, detach, endpoint } from '@dsh-muster/runtime/oversight'
import * as z from 'zod/mini'
import { detailsOf } from './cards.ts'
import { Feed } from './feed.ts'
import { EMPTY, type Focus, type Snapshot } from './protocol.ts'
import { Roster } from './roster.ts'
import { id } from './steering.ts'

/** A process that is killed commits nothing, so only its lock can tell. */
const PROBE_MS = 300

export function watching(muster: Muster, scope: Context, recentConversations: number) {
  const { agents, mail, ledger, foreign } = muster
  const roster = new Roster(muster, recentConversations)

  function read(focus: Focus): Snapshot {
    const cards = roster.cards(focus.conversation)
    const opened = focus.agent === undefined ? undefined : roster.record(focus.agent)
    return { ...EMPTY, agents: cards, ...(opened && detailsOf(muster, opened)) }
  }

  const feed = new Feed((focus) => ledger.patiently(() => read(focus)))

  function note(agent: AgentRecord | undefined): void {
    if (!agent) return
    roster.note(agent)
    feed.stir()
  }

  scope.effect(() => agents.core.changed.on(note))
  scope.effect(() => mail.changed.on((recipient) => note(agents.get(recipient))))
  scope.effect(() =>
    agents.core.kinds.added.on(() => {
      roster.noteAll()
      feed.stir()
    }),
  )

  /** Other processes are followed only while a page waits. */
  function followOthers(): () => void {
    const off = foreign.on(feed.stir)
    const probe = setInterval(() => detach('the panel', () => roster.hasLostKeeper && feed.stir()), PROBE_MS)
    return () => {
      off()
      clearInterval(probe)
    }
  }

  const maybe = z.optional(id)
  return endpoint({ cursor: maybe, conversation: maybe, agent: maybe }, ({ cursor, ...focus }, signal) =>
    feed.watch(focus, cursor, signal).finally(followOthers()),
  )
}
