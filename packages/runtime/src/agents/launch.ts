import { detach } from '../console.ts'
import { messageOf, MusterError } from '../errors.ts'
import type { Core } from './core.ts'
import { failToStart } from './lifecycle.ts'
import { maskOf } from './permissions.ts'
import type { AgentRecord } from './record.ts'

/** A parent's turn can end under a launch and take the parent with it. The next try loads it again. */
const NESTED_TRIES = 3

/** Runs `work` while `id` is loaded. An agent is held at a step that makes no model request. */
async function whileLoaded(core: Core, id: string, work: () => Promise<void>): Promise<void> {
  const agent = core.trees.record(id)
  if (!agent) return core.host.sessions.open(id).then(work)
  core.pins.set(id, (core.pins.get(id) ?? 0) + 1)
  try {
    if (!core.host.sessions.isRunning(id) || core.cancelling.has(id)) await reach(core, agent)
    await work()
  } finally {
    const left = (core.pins.get(id) ?? 1) - 1
    if (left > 0) core.pins.set(id, left)
    else core.pins.delete(id)
    core.pulse.emit()
  }
}

function reach(core: Core, agent: AgentRecord): Promise<void> {
  const { id, parent, name, policy } = agent
  return whileLoaded(core, parent, async () => {
    if (agent.launched && (await core.host.children.wake(parent, id))) return
    // A crash can come between storing an agent and the host's first write of its log.
    if (!core.courier.due(id).some(({ kind }) => kind === 'task')) {
      throw new MusterError('log-missing', 'the host has no log of it; start a new agent')
    }
    agent.launched = true
    core.store.save(agent)
    const { provider = 'spawn', model, persona } = policy
    await core.host.children.start({
      id,
      parent,
      label: name,
      provider,
      model,
      persona,
      mask: maskOf(core, agent),
      directory: agent.directory,
    })
  })
}

/** Has agents take a step, starting or loading them first if need be. */
export class Launcher {
  readonly #core: Core
  readonly #launching = new Map<string, Promise<void>>()

  constructor(core: Core) {
    this.#core = core
  }

  /** One launch at a time per agent. */
  launch(agent: AgentRecord): void {
    const launch = (this.#launching.get(agent.id) ?? Promise.resolve())
      .then(() => this.#launch(agent))
      .finally(() => this.#launching.get(agent.id) === launch && this.#launching.delete(agent.id))
    this.#launching.set(agent.id, launch)
    detach(`the launch of ${agent.name}`, () => launch)
  }

  async #launch(agent: AgentRecord): Promise<void> {
    const wanted = (): boolean => agent.status === 'running' && !this.#core.host.process.closing
    for (let tries = agent.depth > 1 ? NESTED_TRIES : 1; wanted();) {
      try {
        return await reach(this.#core, agent)
      } catch (error) {
        if (--tries === 0 && wanted()) failToStart(this.#core, agent, messageOf(error))
      }
    }
  }
}
