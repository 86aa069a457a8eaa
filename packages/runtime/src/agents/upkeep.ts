import { detach } from '../console.ts'
import type { Host } from '../host/host.ts'
import type { Conversation } from './conversation.ts'
import { waitsForProvider } from './machine/state.ts'
import type { Ownership } from './ownership.ts'
import { hasOwnFolder } from './policy.ts'
import type { AgentRecord } from './record.ts'
import type { AgentStore } from './store.ts'
import type { AgentTypes } from './types.ts'
import type { Views } from './views.ts'

/** After a crash, time worked counts up to the last heartbeat. */
const HEARTBEAT_MS = 1000
/** A longer gap between two heartbeats means that the machine slept. */
const SLEEP_MS = 5000

interface Needs {
  host: Pick<Host, 'sessions'>
  store: AgentStore
  ownership: Ownership
  types: AgentTypes
  views: Views
}

/** Notes in the ledger that this host is alive or has left, and lets go of conversations that have gone quiet. */
export class Upkeep {
  readonly #needs: Needs
  readonly #heartbeat = setInterval(() => detach('a heartbeat', () => this.#beat()), HEARTBEAT_MS).unref()
  #beatAt = Date.now()
  #sweptAt = Date.now()

  constructor(needs: Needs) {
    this.#needs = needs
  }

  /** Starts the agents that a change of a cap, or of a provider's state, has made room for. */
  applyLimits(): void {
    for (const conversation of this.#needs.ownership.held)
      if (conversation.records.some((agent) => agent.status === 'queued' || waitsForProvider(agent)))
        conversation.dispatch({ type: 'limits-changed' })
  }

  /** Leaves working agents for the next start to take up. */
  leave(): void {
    clearInterval(this.#heartbeat)
    for (const conversation of this.#noteAlive({ leavingInOrder: true })) {
      for (const agent of conversation.active) {
        const { id, managed, status } = agent
        conversation.save(agent)
        if (managed || status === 'queued' || hasOwnFolder(conversation.lineage(id)))
          this.#needs.host.sessions.cancel(id)
      }
    }
  }

  /** Returns the conversations that have an agent at work. */
  #noteAlive(how?: { leavingInOrder: boolean }): Conversation[] {
    const atWork = this.#needs.ownership.held.filter(({ active }) => active.length > 0)
    this.#needs.store.noteAlive(
      atWork.map(({ root }) => root),
      how,
    )
    return atWork
  }

  #beat(): void {
    const { host, ownership, types, views } = this.#needs
    const [since, now] = [this.#beatAt, (this.#beatAt = Date.now())]
    for (const conversation of this.#noteAlive())
      if (now - since > SLEEP_MS) conversation.dispatch({ type: 'host-slept', since })
    // The host has no event for a change of its own cap.
    this.applyLimits()
    if (Date.now() - this.#sweptAt < types.lowest('idleSweepIntervalMs')) return
    this.#sweptAt = Date.now()
    const isQuiet = (agent: AgentRecord): boolean =>
      views.isArchived(agent) && !host.sessions.isLoaded(agent.id)
    for (const conversation of ownership.held)
      if (conversation.records.every(isQuiet)) ownership.release(conversation)
  }
}
