import type { Context } from '@deepseek-ai/cordis'
import type { SessionId } from '@deepseek-ai/dsh-session'
import { detach } from '../console.ts'
import { MusterError } from '../errors.ts'
import { toTurnEnd, type TurnEnd } from './events.ts'
import { isMissingLog, ownEvents, storedEvents } from './logs.ts'
import { isWakeMessage, textOf } from './messages.ts'
import type { Model } from './models.ts'
import type { Sessions } from './sessions.ts'
import { reportTool, startChild, type Subagents, subagentsOf, wakeChild } from './subagents.ts'
import { unsupported } from './support.ts'
import { isRestrictable } from './toolset.ts'

/** Later hosts do not list their providers. */
const STOCK_PROVIDERS = ['spawn', 'fork']

export interface Mask {
  allow?: string[]
  deny?: string[]
}

export interface ChildSpec {
  id: string
  parent: string
  label: string
  provider: string
  model?: Model
  persona?: string
  mask?: Mask
  directory?: string
}

export interface StoredChild {
  id: string
  parent: string
  depth: number
  label: string
}

/** Starts and wakes children. Each is only ever sent a wake message; what it should read comes by mail. */
export class Children {
  readonly #ctx: Context
  readonly #sessions: Sessions

  constructor(ctx: Context, sessions: Sessions) {
    this.#ctx = ctx
    this.#sessions = sessions
  }

  get reportTool(): string {
    return reportTool(this.#ctx)
  }

  assertReachable(): void {
    this.#service()
  }

  assertProvider(name: string): void {
    const subagents = this.#service()
    const provider = subagents.getProvider(name)
    if (provider?.prepareContinuable) return
    const names = subagents.list?.() ?? STOCK_PROVIDERS
    const usable = names.filter((each) => subagents.getProvider(each)?.prepareContinuable !== undefined)
    throw new MusterError('bad-provider', { typed: name, known: usable, loaded: provider !== undefined })
  }

  async start({ id, parent, label, provider, model, persona, mask, directory }: ChildSpec): Promise<void> {
    const subagents = this.#service()
    const toolFilter = mask && this.#toolFilter(parent, mask)
    const childId = await startChild(
      subagents,
      { id, provider, label },
      {
        parent: this.#sessions.require(parent),
        // Muster applies these itself. Where the host keeps copies, they outlast an uninstall; its persona is a template.
        ...(persona !== undefined && { persona: persona.replaceAll(/\{(?=\{)/g, '{ ') }),
        ...(toolFilter && { toolFilter }),
        ...(directory !== undefined && subagents.startActivation && { cwd: directory }),
        ...(model && { agentOptions: { provider: model.provider, model: model.model } }),
      },
    )
    if (childId !== id) {
      if (childId !== undefined) this.#sessions.cancel(childId)
      throw new MusterError('host-unsupported/id')
    }
    // After a crash these hosts load only a child that its parent's log lists.
    if (subagents.startActivation) detach('saving a log', () => this.#sessions.flush(parent))
  }

  /** Loads the child if need be and has it take a step. False if the host has no log of it. */
  async wake(parent: string, id: string): Promise<boolean> {
    return wakeChild(this.#service(), this.#sessions.require(parent), id)
  }

  /** Throws the cause if the host could not load this child again. One that has no log yet can still be started. */
  async assertLoadable(id: string): Promise<void> {
    if (this.#sessions.isLoaded(id)) return
    try {
      await storedEvents(this.#ctx, id)
    } catch (error) {
      if (!isMissingLog(error)) throw error
    }
  }

  /** Every continuable descendant, parents first. The host scans its whole home for this. */
  async stored(root: string): Promise<StoredChild[]> {
    const entries = await this.#service().listDescendants(root as SessionId)
    return entries.flatMap((entry) =>
      entry.kind === 'child' && entry.mode === 'continuable'
        ? [{ id: entry.id, parent: entry.parentId, depth: entry.depth, label: entry.label }]
        : [],
    )
  }

  /** A child's first prompt. It reads the whole log, so it stays off hot paths. */
  async task(id: string): Promise<string | undefined> {
    const session = this.#sessions.agent(id)?.session
    const events = session ? ownEvents(session) : await storedEvents(this.#ctx, id)
    const prompt = events
      .flatMap((event) => (event.type === 'user/message' ? [event.data] : []))
      .find((message) => message.source.kind === 'user' && !isWakeMessage(message))
    // The host adds its own words in further blocks.
    return prompt && textOf(prompt.content.slice(0, 1))
  }

  /** How a child's last turn ended, from its log on disk. */
  async lastTurn(id: string): Promise<{ end: TurnEnd | undefined; text: string; at: number }> {
    const events = await storedEvents(this.#ctx, id)
    const turn = events.findLast(({ type }) => type === 'turn/start' || type === 'turn/end')
    const reply = events.findLast((event) => event.type === 'assistant/message')
    return {
      end:
        turn?.type === 'turn/end' && turn.data.reason.kind !== 'interrupted'
          ? toTurnEnd(turn.data.reason)
          : undefined,
      text: textOf(reply?.data.message.content ?? []),
      at: events.at(-1)?.time ?? Date.now(),
    }
  }

  /** The host throws on an empty filter, and on any name that a child does not inherit. */
  #toolFilter(parent: string, { allow, deny = [] }: Mask): Mask | undefined {
    const inherited = (name: string): boolean => isRestrictable(this.#sessions.require(parent), name)
    if (!allow && deny.length === 0) return undefined
    return {
      ...(allow && { allow: [...new Set([...allow, this.reportTool])].filter(inherited) }),
      deny: deny.filter(inherited),
    }
  }

  #service(): Subagents {
    const refusal = unsupported(this.#ctx)
    if (refusal) throw refusal
    return subagentsOf(this.#ctx) as Subagents
  }
}
