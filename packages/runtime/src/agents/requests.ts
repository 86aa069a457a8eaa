// How each request to a model, a root's or an agent's, is admitted, counted and retried.
import { MusterError } from '../errors.ts'
import type { Host } from '../host/host.ts'
import type { ModelRequest, RequestHooks, RequestWatcher } from '../host/requests.ts'
import type { Alerts } from './alerts.ts'
import { outOfTokens } from './brakes.ts'
import type { Gate } from './gate.ts'
import { keyOf, type Outages } from './outages/outages.ts'
import type { Retries } from './outages/retries.ts'
import type { Waiting } from './outages/waiting.ts'
import type { Ownership } from './ownership.ts'
import type { AgentRecord } from './record.ts'
import type { Tracker } from './tracker.ts'
import type { AgentTypes } from './types.ts'
import type { Unattended } from './unattended.ts'

interface Needs {
  host: Pick<Host, 'events'>
  ownership: Ownership
  types: AgentTypes
  gate: Gate
  tracker: Tracker
  outages: Outages
  waiting: Waiting
  retries: Retries
  unattended: Unattended
  alerts: Alerts
}

export function requestHooks(needs: Needs): RequestHooks {
  const { host, ownership, types, gate, tracker, outages, waiting, retries, unattended, alerts } = needs
  const rootOf = (id: string): string => ownership.record(id)?.root ?? id
  host.events.settled.on((id) => alerts.rootWaitsNoMore(id))

  /** The gate has seen to the first try of a step. A reply that breaks off costs tokens too, so each retry is checked. */
  async function admitAgent(agent: AgentRecord, key: string, signal: AbortSignal): Promise<void> {
    let isChecked = !retries.isRetry(agent.id)
    while (agent.phase.name === 'in-turn' && (await waiting.holdAgent(agent, key, signal))) isChecked = false
    if (!isChecked) gate.applyBrakes(agent)
    // Another plugin can overrule the refusal of a step, but gets no request.
    if (agent.phase.name !== 'in-turn') throw new MusterError('not-in-turn')
  }

  /** A person who has just written should learn at once whether the provider is back. */
  async function admitRoot(root: string, key: string, signal: AbortSignal): Promise<void> {
    const isAttended = !retries.isRetry(root) && unattended.of(root).usage === undefined
    const waits = outages.open.has(key) && !isAttended && unattended.covers(root)
    if (waits) await waiting.holdRoot(root, key, signal)
    const reason = (waits || retries.isRetry(root)) && unattended.ceilingOn(root)
    if (reason) throw new MusterError('not-requested', { reason })
  }

  /** One reply can make many calls, each with a request of its own. */
  function admitCall(id: string): void {
    const reason = outOfTokens(types, ownership.lineage(id))?.reason ?? unattended.ceilingOn(rootOf(id))
    if (reason) throw new MusterError('not-requested', { reason })
  }

  const spending = ({ session, provider, model, purpose }: ModelRequest): RequestWatcher => ({
    ended(outcome) {
      const root = rootOf(session)
      unattended.spend(root, model, outcome)
      if (!outcome.completed || purpose !== 'step' || session !== root) return
      alerts.rootWaitsNoMore(root)
      unattended.accountWorks(root, provider)
    },
  })

  return {
    async admit(request, signal) {
      const { session: id, purpose } = request
      if (purpose === 'call') admitCall(id)
      if (purpose !== 'step') return
      const [agent, key] = [ownership.record(id), keyOf(request)]
      await (agent ? admitAgent(agent, key, signal) : admitRoot(id, key, signal))
      outages.requested(id, key)
    },
    watch: (request) =>
      [tracker.watchRequest(request) ?? [], spending(request), retries.watch(request)].flat(),
    patienceMs(id) {
      const agent = ownership.record(id)
      return agent?.managed ? types.of(agent).settings.stallTimeoutMs : undefined
    },
    retries: (...args) => retries.decide(...args),
  }
}
