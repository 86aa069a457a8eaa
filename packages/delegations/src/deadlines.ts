import { type AgentRecord, detach, type Muster } from '@dsh-muster/runtime'
import { dataOf } from './results.ts'

/** Fails a run that has worked for too long. Time in the queue, or with the host down, does not count. */
export class Deadlines {
  readonly #agents: Muster['agents']
  readonly #timeoutMs: number
  readonly #timers = new Map<string, NodeJS.Timeout>()

  constructor(agents: Muster['agents'], timeoutMs: number) {
    this.#agents = agents
    this.#timeoutMs = timeoutMs
  }

  follow(agent: AgentRecord): void {
    clearTimeout(this.#timers.get(agent.id))
    this.#timers.delete(agent.id)
    if (agent.status !== 'running') return
    const worked = agent.workedMs - dataOf(agent).workedBefore + (Date.now() - agent.since)
    const expire = (): void =>
      this.#agents.halt(agent.id, {
        status: 'failed',
        reason: { code: 'timed-out', params: { ms: this.#timeoutMs } },
      })
    const timer = setTimeout(() => detach('a timeout', expire), Math.max(0, this.#timeoutMs - worked))
    this.#timers.set(agent.id, timer.unref())
  }

  dispose(): void {
    for (const timer of this.#timers.values()) clearTimeout(timer)
  }
}
