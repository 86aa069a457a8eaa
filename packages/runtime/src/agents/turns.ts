import type { TurnEnd } from '../host/events.ts'
import type { Core } from './core.ts'
import { Launcher } from './launch.ts'
import { conclude, end, finishRun, keepInput, move, requeue, stop } from './lifecycle.ts'
import { type AgentRecord, isActive } from './record.ts'
import { fillSlots } from './slots.ts'
import type { Tree } from './tree.ts'

/** Moves agents on as their turns end, their mail comes and slots fall free. */
export class Turns {
  readonly #core: Core
  readonly #launcher: Launcher
  /** How each agent's last turn with a model request ended. */
  readonly #ends = new Map<string, TurnEnd>()
  readonly #filling = new Map<Tree, { again: boolean }>()

  constructor(core: Core) {
    this.#core = core
    this.#launcher = new Launcher(core)
    const { events } = core.host
    events.turnEnded.on((id, how) => {
      if (core.cancelling.delete(id) || !core.trees.record(id)) return
      if (how.kind !== 'completed' || !this.#ends.has(id)) this.#ends.set(id, how)
    })
    // The host would hold such a message until the turn ends, and discard it at a shutdown.
    events.inputArrived.on((id, input) => {
      const agent = core.trees.record(id)
      if (!agent?.governed || agent.oneShot || !agent.stepped || !isActive(agent) || input.from === 'host')
        return
      keepInput(core, agent, input, true)
      core.host.sessions.dropInput(id, input)
    })
    events.idle.on((id) => this.#settle(id))
    events.unloaded.on((id) => this.#settle(id))
    events.released.on((id) => {
      const agent = core.trees.record(id)
      if (!agent || isActive(agent) || !core.unannounced.delete(id)) return
      core.pulse.emit()
      if (!core.host.sessions.isRunning(agent.parent)) this.advance(core.trees.of(agent))
    })
    core.moved.on((agent) => this.#moved(agent))
    core.thawed.on((tree) => this.advance(tree))
  }

  /** The agent is about to make a request, so its last turn no longer speaks for it. */
  admitted(id: string): void {
    this.#ends.delete(id)
  }

  /** Mail that wakes continues an agent that is done, and never one that was halted. */
  rang(agent: AgentRecord): void {
    if (agent.oneShot || this.#core.runs.has(agent.id)) return
    if (agent.status === 'done' || agent.status === 'waiting') requeue(this.#core, agent)
  }

  /** Gives out free slots, and ends the agents that waited for children which have all ended quietly. */
  advance(tree: Tree): void {
    const core = this.#core
    const current = this.#filling.get(tree)
    if (current) current.again = true
    if (current || core.frozen.has(tree) || core.host.process.closing) return
    const pass = { again: true }
    this.#filling.set(tree, pass)
    try {
      while (pass.again) {
        pass.again = false
        fillSlots(core, this.#launcher, tree)
        for (const agent of tree.active) if (this.#waitsForNothing(tree, agent)) this.#awaitCommit(agent)
      }
    } finally {
      this.#filling.delete(tree)
    }
  }

  #waitsForNothing(tree: Tree, agent: AgentRecord): boolean {
    const core = this.#core
    return (
      agent.status === 'waiting' &&
      !core.runs.has(agent.id) &&
      (agent.governed || !core.host.sessions.isRunning(agent.id)) &&
      !tree.active.some(({ parent }) => parent === agent.id) &&
      ![...core.unannounced].some((id) => tree.get(id)?.parent === agent.id)
    )
  }

  /** The notice of its last child may still be on its way to the ledger. */
  #awaitCommit(agent: AgentRecord): void {
    const core = this.#core
    core.ledger.afterBacklog(() => {
      if (!this.#waitsForNothing(core.trees.of(agent), agent)) return
      if (core.courier.wakes(agent.id)) requeue(core, agent)
      else conclude(core, agent)
    })
  }

  #moved(agent: AgentRecord): void {
    const core = this.#core
    if (!agent.governed && !agent.oneShot && agent.status === 'running') core.unannounced.add(agent.id)
    if (!isActive(agent) && !core.host.sessions.isLoaded(agent.id)) core.unannounced.delete(agent.id)
    // A parent that waits inside a tool call must not keep the slot that its child needs.
    const parent = core.trees.record(agent.parent)
    if (agent.oneShot && isActive(agent) && parent?.status === 'running')
      move(core, parent, 'waiting', 'for its own agents')
    this.advance(core.trees.of(agent))
  }

  #settle(id: string): void {
    const core = this.#core
    const how = this.#ends.get(id)
    this.#ends.delete(id)
    core.cancelling.delete(id)
    const agent = core.trees.record(id)
    if (!agent || !isActive(agent) || core.host.process.closing) return
    const run = core.runs.get(id)
    // The host loses the end of a turn that its own interrupt cuts off before the response headers.
    if (run && !how) stop(core, agent, 'its turn was interrupted')
    else if (how?.kind === 'cancelled') stop(core, agent, how.why)
    // The host calls a whole turn cut off even if a complete reply followed.
    else if (how?.kind === 'failed' || (how?.kind === 'cut-off' && run?.cutOff))
      end(core, agent, 'failed', how.why)
    else if (core.host.sessions.hasInput(id)) return
    else if (!agent.oneShot && core.courier.wakes(id)) this.#goOn(agent)
    else if (run || agent.status !== 'waiting') conclude(core, agent)
  }

  /** Mail came too late for the turn that has just ended. */
  #goOn(agent: AgentRecord): void {
    finishRun(this.#core, agent)
    if (agent.status === 'running') this.#launcher.launch(agent)
    else if (agent.status === 'waiting') requeue(this.#core, agent)
  }
}
