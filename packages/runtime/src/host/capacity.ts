import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { unbound } from './context.ts'
import { describe, type SessionInfo } from './sessions.ts'

interface Load {
  kind?: 'local' | 'external'
  childId: string
  /** `caller` where the parent waits for the child inside a tool call. */
  delivery?: 'parent' | 'caller'
  parent?: Agent
  create?: { parent?: Agent }
}

/** The part of the host that loads a child. It takes a place before its first `await`. */
interface Loader {
  materialize: (load: Load) => Promise<unknown>
  maxActiveSubagents?: () => number
}

interface Service {
  manager?: Loader
  continuations?: { activations?: Loader }
}

/**
 * From 0.1.7 the host refuses to load more than `maxActiveSubagents` children of a conversation, and counts those that
 * only wait. Muster's queue holds its agents to that number at work, so the host is kept from refusing them.
 */
export class Capacity {
  readonly #ctx: Context
  readonly #awaited = new Set<string>()

  constructor(ctx: Context) {
    this.#ctx = ctx
  }

  /** How many children of one conversation may work at once. A person can change it on a running host. */
  get limit(): number {
    return this.#loader?.maxActiveSubagents?.() ?? Infinity
  }

  /** Whether the parent of a child that is being created waits for it inside a tool call. */
  isAwaited(id: string): boolean {
    return this.#awaited.has(id)
  }

  /** `isQueued` says whether Muster's queue decides when this child works. */
  leaveToQueue(isQueued: (id: string, parent: SessionInfo | undefined) => boolean): void {
    const wrapped = new WeakSet<Loader>()
    const wrapOnce = (): void => {
      const loader = this.#loader
      if (!loader?.maxActiveSubagents || wrapped.has(loader)) return
      wrapped.add(loader)
      this.#ctx.effect(() => this.#wrap(loader, isQueued))
    }
    wrapOnce()
    // The host may make its loader after Muster has loaded, but does so before any conversation.
    this.#ctx.on('agent/created', wrapOnce)
  }

  get #loader(): Loader | undefined {
    const subagents = this.#ctx.get('subagents')
    const service = subagents && (unbound(subagents) as unknown as Service)
    return service?.manager ?? service?.continuations?.activations
  }

  #wrap(loader: Loader, isQueued: Parameters<Capacity['leaveToQueue']>[0]): () => void {
    const { materialize, maxActiveSubagents } = loader
    loader.materialize = (load) => {
      const parent = load.parent ?? load.create?.parent
      if (load.delivery === 'caller') this.#awaited.add(load.childId)
      if (load.kind !== 'external' && isQueued(load.childId, parent && describe(parent)))
        loader.maxActiveSubagents = () => Infinity
      try {
        return materialize.call(loader, load).finally(() => this.#awaited.delete(load.childId))
      } finally {
        loader.maxActiveSubagents = maxActiveSubagents
      }
    }
    return () => void (loader.materialize = materialize)
  }
}
