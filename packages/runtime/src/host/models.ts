// Which model a conversation uses, and what the host knows of its price.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ReasoningEffortId } from '@deepseek-ai/dsh-llm'
import { optional } from './context.ts'
import { parentOf, type Sessions } from './sessions.ts'

export interface Model {
  provider: string
  model: string
}

/** A model with how hard it thinks. `null` is the provider's default, and without the key the effort stays as it is. */
export interface Route extends Model {
  effort?: string | null
}

/** For a million tokens. */
export interface Price {
  input: number
  cached: number
  /** By default, that of other input. */
  cacheWrite?: number
  output: number
  currency: string
}

type Choice = Partial<Model> & { reasoningEffort?: string }

interface Projections {
  stateOf?: (session: Agent['session'], key: string) => { pending?: Choice | null } | undefined
}

/** pi-ai's adapter has a catalogue with prices in dollars, which the host itself never reads. */
interface Adapter {
  current?: () => {
    models: {
      getModel: (
        provider: string,
        model: string,
      ) => { cost?: Record<'input' | 'output' | 'cacheRead' | 'cacheWrite', number> } | undefined
    }
  }
}

export const isSameModel = (a: Partial<Model> | undefined, b: Partial<Model> | undefined): boolean =>
  a?.provider === b?.provider && a?.model === b?.model

const toRoute = ({ provider, model, reasoningEffort }: Choice): Route | undefined =>
  provider && model ? { provider, model, effort: reasoningEffort ?? null } : undefined

export class Models {
  readonly #ctx: Context
  readonly #sessions: Sessions
  /** Asking the host is slow, and each step of a child asks for its parent's. The answer changes only with the log. */
  readonly #routes = new WeakMap<Agent, { logLength: number; route: Route | undefined }>()

  constructor(ctx: Context, sessions: Sessions) {
    this.#ctx = ctx
    this.#sessions = sessions
  }

  /** What a loaded conversation is set to. An early host shows a switch made in the page only with the next request. */
  of(id: string): Route | undefined {
    const agent = this.#sessions.agent(id)
    if (!agent) return undefined
    const { session, options } = agent
    const known = this.#routes.get(agent)
    if (known?.logLength === session.seq) return known.route
    const selection = optional<Projections>(this.#ctx, 'sessionProjections')?.stateOf?.(
      session,
      'modelSelection',
    )
    const route = toRoute(selection?.pending ?? session.requestHeader()?.config ?? options)
    this.#routes.set(agent, { logLength: session.seq, route })
    return route
  }

  /** What a child of the host's own tools was given in place of its parent's model or effort. */
  chosenFor(id: string): Route | undefined {
    const child = this.#sessions.require(id)
    const parent = this.#sessions.agent(parentOf(child) ?? '')
    const given: Choice = child.options
    const isCopyOf = (choice: Choice | undefined): boolean =>
      isSameModel(given, choice) && [undefined, choice?.reasoningEffort].includes(given.reasoningEffort)
    return isCopyOf(parent?.options) || isCopyOf(parent?.session.requestHeader()?.config)
      ? undefined
      : toRoute(given)
  }

  /** Has each request of a conversation take the route that `routeOf` gives, if it gives one. */
  steer(routeOf: (id: string) => Route | undefined): void {
    this.#ctx.on('agent/request', async ({ agent }, next) => {
      const config = await next()
      const route = routeOf(agent.id)
      if (!route || (route.effort === undefined && isSameModel(route, config))) return config
      const { provider, model, effort } = route
      const { reasoningEffort: _replaced, ...rest } = config
      return { ...rest, provider, model, ...(effort && { reasoningEffort: effort as ReasoningEffortId }) }
    })
  }

  /** Every model that a provider lists. One whose list cannot be had has none. */
  async listed(): Promise<Model[]> {
    const llm = this.#ctx.get('llm')
    const lists = llm?.listProviders().map(({ id }) => llm.listModels(id).catch(() => [])) ?? []
    return (await Promise.all(lists)).flat().map(({ provider, id }) => ({ provider, model: id }))
  }

  async effortsOf({ provider, model }: Model): Promise<string[]> {
    const info = await this.#ctx
      .get('llm')
      ?.resolveModelInfo(provider, model)
      .catch(() => undefined)
    return info?.reasoning?.efforts.map(({ id }) => id) ?? []
  }

  listPrice({ provider, model }: Model): Price | undefined {
    const llm = optional<{ adapters?: Map<string, { adapter: Adapter }> }>(this.#ctx, 'llm')
    const cost = llm?.adapters?.get(provider)?.adapter.current?.().models.getModel(provider, model)?.cost
    // A model that the catalogue lacks has zeros, as has a cache write that costs no more than other input.
    if (!cost?.input) return undefined
    const { input, output, cacheRead, cacheWrite } = cost
    return { input, cached: cacheRead || input, cacheWrite: cacheWrite || undefined, output, currency: 'USD' }
  }
}
