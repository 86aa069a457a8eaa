import type { Failure } from '../../host/failures.ts'
import type { Host } from '../../host/host.ts'
import type { ModelRequest, RequestWatcher } from '../../host/requests.ts'
import type { Reason } from '../../phrases/reasons.ts'
import type { Alerts } from '../alerts.ts'
import type { Ownership } from '../ownership.ts'
import type { Routes } from '../routes.ts'
import type { AgentTypes } from '../types.ts'
import type { Unattended } from '../unattended.ts'
import { keyOf, type Outages } from './outages.ts'
import type { Waiting } from './waiting.ts'

/** Holds even where the host is set to retry for ever. */
const MAX_HOST_RETRIES = 10

/** How often a request may fail again though the model has answered others since. A rate limit hits at random. */
const MAX_STRIKES = { passing: 4, 'rate-limit': 10 }

/** The tries of one step's request. */
interface Tries {
  request: ModelRequest
  failures: number
  stalls: number
  strikes: number
  brokeOff: boolean
  /** When it last began to wait for the provider. */
  waitedAt?: number
}

interface Needs {
  host: Pick<Host, 'sessions' | 'events' | 'process' | 'models'>
  ownership: Ownership
  types: AgentTypes
  routes: Routes
  outages: Outages
  waiting: Waiting
  unattended: Unattended
  alerts: Alerts
}

/** Decides what follows a failed request: the host's own retry, a wait for the provider, a pause or a failure. */
export class Retries {
  readonly #needs: Needs
  readonly #tries = new Map<string, Tries>()

  constructor(needs: Needs) {
    this.#needs = needs
    needs.host.events.settled.on((id) => this.#tries.delete(id))
  }

  isRetry(id: string): boolean {
    return this.#tries.has(id)
  }

  /** Any conversation's request shows whether its provider works. */
  watch(request: ModelRequest): RequestWatcher {
    const { outages } = this.#needs
    const { session: id, purpose } = request
    const [key, requestedAt] = [keyOf(request), Date.now()]
    let hasBegun = false
    return {
      output() {
        if (!hasBegun) outages.answered(key, requestedAt, false)
        hasBegun = true
      },
      ended: ({ completed }) => {
        if (completed) outages.answered(key, requestedAt, true)
        if (purpose !== 'step') return
        const earlier = this.#tries.get(id) ?? { failures: 0, stalls: 0, strikes: 0 }
        if (completed) this.#cameThrough(id, key)
        else this.#tries.set(id, { ...earlier, request, brokeOff: hasBegun, failures: earlier.failures + 1 })
      },
    }
  }

  async decide(id: string, failure: Failure, askHost: () => Promise<boolean>): Promise<boolean> {
    const { host, ownership, types, unattended } = this.#needs
    const agent = ownership.record(id)
    const root = agent?.root ?? id
    const tries = this.#tries.get(id)
    if (!tries || !unattended.covers(root)) return askHost()
    const hostRetries = async (): Promise<boolean> => tries.failures < MAX_HOST_RETRIES && askHost()
    const { kind, cause } = failure
    switch (kind) {
      case 'passing':
      case 'rate-limit':
        // A person's next message must not stay behind a turn that waits.
        if (!agent && host.sessions.hasPersonsInput(id)) return false
        return this.#waitsOut(id, tries, failure, MAX_STRIKES[kind], hostRetries)
      case 'stall':
        if (++tries.stalls > 1 && agent)
          this.#pause(id, { code: 'stalled', params: { ms: types.of(agent).settings.stallTimeoutMs } })
        return tries.stalls === 1
      case 'no-credit':
      case 'bad-key':
        if (agent)
          this.#refused(id, root, tries.request.provider, {
            code: kind,
            params: { provider: tries.request.provider, cause },
          })
        this.#needs.outages.answered(keyOf(tries.request), Date.now(), true)
        return false
      case 'own':
        return hostRetries()
    }
  }

  /** A request that fails and then comes through shows that failures hit at random, so they count against no one. */
  #cameThrough(id: string, key: string): void {
    if (!this.#tries.delete(id)) return
    for (const tries of this.#tries.values()) if (keyOf(tries.request) === key) tries.strikes = 0
  }

  async #waitsOut(
    id: string,
    tries: Tries,
    failure: Failure,
    maxStrikes: number,
    hostRetries: () => Promise<boolean>,
  ): Promise<boolean> {
    const { outages } = this.#needs
    const key = keyOf(tries.request)
    const isAlone = !outages.open.has(key) && failure.retryAfterMs === undefined
    // The host does not retry a reply that broke off, and one such is no outage yet.
    if (isAlone && ((await hostRetries()) || tries.failures === 1)) return true
    if (outages.hasAnsweredSince(key, tries.waitedAt ?? Infinity) && ++tries.strikes >= maxStrikes)
      return false
    tries.waitedAt = Date.now()
    outages.failed(id, key, failure, tries.brokeOff)
    return true
  }

  /** The queue is held first, or the slot that the pause frees would start the next agent. */
  #refused(id: string, root: string, provider: string, reason: Reason): void {
    const { host, routes, waiting, unattended, alerts } = this.#needs
    const { refusals } = unattended.of(root)
    unattended.note(root, { refusals: { ...refusals, [provider]: reason } })
    if (!refusals?.[provider])
      alerts.agentsPaused(root, reason, host.process.headless || host.models.of(root)?.provider !== provider)
    // No one would lift a hold in a scripted run.
    if (host.process.isScripted) waiting.pauseHeld((each) => routes.of(each)?.provider === provider, reason)
    this.#pause(id, reason)
  }

  #pause(id: string, reason: Reason): void {
    this.#needs.ownership
      .conversationOf(id)
      ?.dispatch({ type: 'halted', id, outcome: { status: 'paused', reason } })
  }
}
