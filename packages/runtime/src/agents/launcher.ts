import { setTimeout as sleep } from 'node:timers/promises'
import { detach } from '../console.ts'
import { causesOf, MusterError } from '../errors.ts'
import type { Host } from '../host/host.ts'
import type { Delivery } from '../mail/delivery.ts'
import type { Topic } from '../topic.ts'
import type { Conversation } from './conversation.ts'
import { maskOf } from './policy.ts'
import type { AgentRecord } from './record.ts'
import type { Routes } from './routes.ts'

/**
 * The pause before each further try. The host can fail for a moment to open a log that it has just closed, and a
 * parent's turn can end under a launch and take the parent with it.
 */
const RETRY_MS = [0, 100, 500, 1500]

/** Has agents take a step, starting or loading them first if need be. */
export class Launcher {
  readonly #host: Pick<Host, 'sessions' | 'children' | 'process'>
  readonly #delivery: Delivery
  readonly #activity: Topic
  readonly #routes: Routes
  readonly #launching = new Map<string, Promise<void>>()
  /** By agent, how many launches below it are under way. The host reaches a child only through its loaded parent. */
  readonly #keptLoaded = new Map<string, number>()

  constructor(
    host: Pick<Host, 'sessions' | 'children' | 'process'>,
    delivery: Delivery,
    activity: Topic,
    routes: Routes,
  ) {
    this.#routes = routes
    this.#host = host
    this.#delivery = delivery
    this.#activity = activity
  }

  mustStayLoaded(id: string): boolean {
    return this.#keptLoaded.has(id)
  }

  /** One launch at a time for each agent. */
  launch(conversation: Conversation, agent: AgentRecord): void {
    const launch = (this.#launching.get(agent.id) ?? Promise.resolve())
      .then(() => this.#launch(conversation, agent))
      .finally(() => this.#launching.get(agent.id) === launch && this.#launching.delete(agent.id))
    this.#launching.set(agent.id, launch)
    detach(`the launch of ${agent.name}`, () => launch)
  }

  async #launch(conversation: Conversation, agent: AgentRecord): Promise<void> {
    const wanted = (): boolean => agent.status === 'running' && !this.#host.process.closing
    for (let failures = 0; wanted(); failures++) {
      try {
        return await this.#wake(conversation, agent)
      } catch (error) {
        const pause = RETRY_MS[failures]
        if (pause !== undefined) await sleep(pause)
        else if (wanted())
          return conversation.dispatch({ type: 'launch-failed', id: agent.id, cause: causesOf(error) })
      }
    }
  }

  #wake(conversation: Conversation, agent: AgentRecord): Promise<void> {
    const { id, parent, name: label, directory, policy } = agent
    const { children } = this.#host
    return this.#whileLoaded(conversation, parent, async () => {
      if (agent.launched && (await children.wake(parent, id))) return
      // A crash can come between storing an agent and the host's first write of its log.
      if (!this.#delivery.due(id).some(({ kind }) => kind === 'task')) throw new MusterError('log-missing')
      conversation.save(agent, { launched: true })
      const { provider = 'spawn', persona } = policy
      await children.start({
        id,
        parent,
        label,
        provider,
        model: this.#routes.of(agent),
        persona,
        directory,
        mask: maskOf(conversation.lineage(id)),
      })
    })
  }

  /** Runs `work` while `id` is loaded. An agent is held for that at a step that makes no model request. */
  async #whileLoaded(conversation: Conversation, id: string, work: () => Promise<void>): Promise<void> {
    const { sessions } = this.#host
    const agent = conversation.get(id)
    if (!agent) return sessions.open(id).then(work)
    this.#keptLoaded.set(id, (this.#keptLoaded.get(id) ?? 0) + 1)
    try {
      if (!sessions.isRunning(id) || sessions.isBeingCancelled(id)) await this.#wake(conversation, agent)
      await work()
    } finally {
      const left = (this.#keptLoaded.get(id) ?? 1) - 1
      if (left > 0) this.#keptLoaded.set(id, left)
      else this.#keptLoaded.delete(id)
      this.#activity.emit()
    }
  }
}
