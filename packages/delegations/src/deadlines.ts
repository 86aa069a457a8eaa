import { type AgentRecord, AwakeTimer, type Muster } from '@dsh-muster/runtime'
import { dataOf } from './results.ts'

/** Fails a run that has worked for too long. Time in the queue or in an outage, or with the host down or asleep, does not count. */
export class Deadlines {
  readonly #agents: Muster['agents']
  readonly #timeoutMs: number
  readonly #timers = new Map<string, AwakeTimer>()

  constructor(agents: Muster['agents'], timeoutMs: number) {
    this.#agents = agents
    this.#timeoutMs = timeoutMs
  }

  follow(agent: AgentRecord): void {
    this.#timers.get(agent.id)?.clear()
    this.#timers.delete(agent.id)
    if (agent.status !== 'running') return
    const worked = agent.workedMs - dataOf(agent).workedBefore + (Date.now() - agent.since)
    const expire = (): void =>
      this.#agents.halt(agent.id, {
        status: 'failed',
        reason: { code: 'timed-out', params: { ms: this.#timeoutMs } },
      })
    this.#timers.set(agent.id, new AwakeTimer(this.#timeoutMs - worked, expire))
  }

  dispose(): void {
    for (const timer of this.#timers.values()) timer.clear()
  }
}
