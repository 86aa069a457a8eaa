import { detach } from '../console.ts'
import type { Core } from './core.ts'
import { move } from './lifecycle.ts'
import type { AgentRecord } from './record.ts'
import type { Tree } from './tree.ts'

/** Room can also fall free with no event that Muster sees. */
const RETRY_MS = 10_000

/**
 * Agents that have a slot, but for which the host had no room. They stay queued and try again one at a
 * time, since each try loads the agent's ancestors, which take room too.
 */
export class Overflow {
  readonly #core: Core
  readonly #held = new WeakSet<AgentRecord>()
  readonly #timers = new WeakMap<Tree, NodeJS.Timeout>()

  constructor(core: Core) {
    this.#core = core
    core.moved.on((agent) => agent.status !== 'queued' && this.#held.delete(agent))
    core.host.events.released.on((id) => {
      const tree = core.trees.around(id)
      // The room that an ancestor gives up is needed for that ancestor again.
      if (tree && !tree.active.some((each) => this.holds(each) && tree.isBelow(each, id))) this.retry(tree)
    })
  }

  holds(agent: AgentRecord): boolean {
    return this.#held.has(agent)
  }

  hold(agent: AgentRecord, reason: string): void {
    const tree = this.#core.trees.of(agent)
    this.#held.add(agent)
    move(this.#core, agent, 'queued', reason)
    this.#retryLater(tree)
  }

  /** Lets the oldest try again. */
  retry(tree: Tree): void {
    const [next] = tree.active.filter((each) => this.holds(each)).sort((a, b) => a.createdAt - b.createdAt)
    if (!next) return
    this.#held.delete(next)
    this.#retryLater(tree)
    this.#core.thawed.emit(tree)
  }

  #retryLater(tree: Tree): void {
    clearTimeout(this.#timers.get(tree))
    this.#timers.set(tree, setTimeout(() => detach('a launch', () => this.retry(tree)), RETRY_MS).unref())
  }
}
