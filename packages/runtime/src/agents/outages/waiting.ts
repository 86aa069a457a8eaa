import { detach } from '../../console.ts'
import { MusterError } from '../../errors.ts'
import type { Host } from '../../host/host.ts'
import type { Reason } from '../../phrases/reasons.ts'
import type { Topic } from '../../topic.ts'
import type { Alerts } from '../alerts.ts'
import type { Ownership } from '../ownership.ts'
import type { AgentRecord } from '../record.ts'
import type { Routes } from '../routes.ts'
import type { AgentTypes } from '../types.ts'
import type { Unattended } from '../unattended.ts'
import { keyOf, type Outage, type Outages } from './outages.ts'

const TICK_MS = 250

interface Needs {
  host: Pick<Host, 'sessions' | 'process'>
  ownership: Ownership
  types: AgentTypes
  routes: Routes
  outages: Outages
  unattended: Unattended
  alerts: Alerts
  activity: Topic
}

/** Holds back those whose provider is in trouble, lets one of them try from time to time, and at last gives up. */
export class Waiting {
  readonly #needs: Needs
  /** By root that waits, its model and the means to end its turn. */
  readonly #roots = new Map<string, { key: string; giveUp: AbortController }>()
  /** By agent whose request is held, its model. Another plugin may have changed that from its route's. */
  readonly #heldKeys = new Map<string, string>()
  /** It keeps a headless run alive, in which nothing else may be going on. */
  #ticks: NodeJS.Timeout | undefined

  constructor(needs: Needs) {
    this.#needs = needs
  }

  /** For the queue of one conversation: why an agent gets no slot, if its provider is the reason. */
  holdsIn(root: string): (agent: { id: string }) => Reason | undefined {
    const { host, ownership, routes, outages, unattended } = this.#needs
    let refusals: Record<string, Reason> | undefined
    return ({ id }) => {
      refusals ??= unattended.of(root).refusals ?? {}
      const agent = outages.open.size + Object.keys(refusals).length > 0 && ownership.record(id)
      if (!agent) return undefined
      // Only a person ends the hold on an account, so a call or a scripted run must not wait behind it.
      const refusal = !agent.oneShot && !host.process.isScripted && refusals[routes.of(agent)?.provider ?? '']
      return refusal || this.#holdOn(id, this.#keyOf(agent))
    }
  }

  /** Resolves when the agent has a slot and may ask. Returns whether it had to wait. */
  async holdAgent(agent: AgentRecord, key: string, signal: AbortSignal): Promise<boolean> {
    const { ownership, activity } = this.#needs
    const reason = this.#holdOn(agent.id, key)
    if (!reason) return false
    this.#heldKeys.set(agent.id, key)
    ownership.conversationOf(agent.id)?.dispatch({ type: 'waits', id: agent.id, reason })
    await activity
      .until(() => agent.status === 'running', signal)
      .finally(() => this.#heldKeys.delete(agent.id))
    signal.throwIfAborted()
    return true
  }

  /** Resolves when the root may ask, or a person has written to it. */
  async holdRoot(root: string, key: string, signal: AbortSignal): Promise<void> {
    const { host, alerts, activity } = this.#needs
    const reason = this.#holdOn(root, key)
    if (!reason) return
    const giveUp = new AbortController()
    this.#roots.set(root, { key, giveUp })
    alerts.rootWaits(root, reason)
    const isOver = () => !this.#holdOn(root, key) || host.sessions.hasPersonsInput(root)
    await activity
      .until(isOver, AbortSignal.any([signal, giveUp.signal]))
      .finally(() => this.#roots.delete(root))
  }

  /** Pauses the agents that wait for the provider that `isHeld` picks, or are queued for it. */
  pauseHeld(isHeld: (agent: AgentRecord) => boolean, reason: Reason): AgentRecord[] {
    const { ownership } = this.#needs
    const held = this.#heldAgents().filter(isHeld)
    for (const { id } of held)
      ownership.conversationOf(id)?.dispatch({ type: 'halted', id, outcome: { status: 'paused', reason } })
    return held
  }

  dispose(): void {
    clearInterval(this.#ticks)
    this.#ticks = undefined
  }

  #holdOn(id: string, key: string): Reason | undefined {
    const reason = this.#needs.outages.holdOn(id, key)
    if (reason)
      this.#ticks ??= setInterval(() => detach('waiting for a provider', () => this.#tick()), TICK_MS)
    return reason
  }

  #heldAgents(): AgentRecord[] {
    return this.#needs.ownership.held.flatMap(({ active }) =>
      active.filter(({ status, reason }) => status === 'queued' || reason?.code === 'waits-for-provider'),
    )
  }

  #keyOf(agent: AgentRecord): string {
    const route = this.#needs.routes.of(agent)
    return this.#heldKeys.get(agent.id) ?? (route ? keyOf(route) : '')
  }

  #tick(): void {
    const { host, outages, types } = this.#needs
    const held = this.#heldAgents().filter(({ reason }) => reason?.code === 'waits-for-provider')
    if (held.length + this.#roots.size === 0 || host.process.closing) return this.dispose()
    const hours = types.lowest('outageWaitHours')
    for (const [key, outage] of outages.open) {
      const agents = held.filter((agent) => this.#keyOf(agent) === key)
      const roots = [...this.#roots].flatMap(([id, root]) => (root.key === key ? [id] : []))
      const prober = nextProber(outage, agents, roots)
      if (prober === undefined) continue
      if (outages.waited(key, TICK_MS) >= hours * 3_600_000)
        this.#giveUp(key, roots, { code: 'outage-too-long', params: { hours, cause: outage.cause } })
      else if (Date.now() >= outage.nextTryAt) outages.letTry(key, prober)
    }
  }

  #giveUp(key: string, roots: string[], reason: Reason): void {
    const { outages, alerts } = this.#needs
    const paused = this.pauseHeld((agent) => this.#keyOf(agent) === key, reason)
    for (const root of new Set([...roots, ...paused.map((agent) => agent.root)]))
      alerts.agentsPaused(root, reason, false)
    for (const root of roots)
      this.#roots.get(root)?.giveUp.abort(new MusterError('not-requested', { reason }))
    outages.close(key)
  }
}

/**
 * The one that has failed least, so that a request which can never succeed does not pass for an outage. The queue is
 * left alone, unless no one else waits or only one request has failed so far.
 */
function nextProber({ failures }: Outage, agents: AgentRecord[], roots: string[]): string | undefined {
  const ids = (status: string): string[] =>
    agents.filter((agent) => agent.status === status).map(({ id }) => id)
  const waiting = [...ids('waiting'), ...roots]
  const candidates =
    waiting.length === 0 || Object.keys(failures).length < 2 ? [...waiting, ...ids('queued')] : waiting
  return candidates.sort((a, b) => (failures[a] ?? 0) - (failures[b] ?? 0))[0]
}
