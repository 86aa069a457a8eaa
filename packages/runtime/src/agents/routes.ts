import { isSameModel, type Model, type Models, type Route } from '../host/models.ts'
import type { Ownership } from './ownership.ts'
import type { AgentRecord } from './record.ts'

/** Which model an agent asks, and how hard that thinks. */
export class Routes {
  readonly #models: Models
  readonly #ownership: Pick<Ownership, 'record'>

  constructor(models: Models, ownership: Pick<Ownership, 'record'>) {
    this.#models = models
    this.#ownership = ownership
  }

  /** The effort is its parent's at each step, as long as both ask the same model. */
  of(agent: AgentRecord): Route | undefined {
    const above = this.#ofParent(agent)
    // A turn stays on the model that it began with, whose cache holds its context.
    const model = (agent.phase.name === 'in-turn' && agent.model) || this.#choose(agent, above)
    if (!model) return undefined
    const inherited = isSameModel(model, above) ? above?.effort : undefined
    return { ...model, effort: agent.policy.model?.effort ?? inherited }
  }

  /** The model for a turn that begins now. */
  next(agent: AgentRecord): Model | undefined {
    return this.#choose(agent, this.#ofParent(agent))
  }

  #ofParent({ parent }: AgentRecord): Route | undefined {
    const agent = this.#ownership.record(parent)
    return agent ? this.of(agent) : this.#models.of(parent)
  }

  #choose({ policy: { model: own }, model: last }: AgentRecord, above: Route | undefined): Model | undefined {
    const provider = own?.provider || (above ?? last)?.provider
    const model = own?.model || (above ?? last)?.model
    return provider && model ? { provider, model } : undefined
  }
}
