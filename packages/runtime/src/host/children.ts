import type { Context } from '@deepseek-ai/cordis'
import type { SessionId } from '@deepseek-ai/dsh-session'
import type {} from '@deepseek-ai/dsh-session-persistence'
import type { ContinuableStartSpec } from '@deepseek-ai/dsh-subagent'
import { messageOf, MusterError } from '../errors.ts'
import { toTurnEnd, type TurnEnd } from './events.ts'
import { BELL, textOf } from './messages.ts'
import type { Model, Sessions } from './sessions.ts'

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
}

export interface StoredChild {
  id: string
  parent: string
  depth: number
  label: string
}

const NEVER = new AbortController().signal

/** Starts and wakes children. Each is only ever sent a bell; what it should read comes by mail. */
export class Children {
  readonly #ctx: Context
  readonly #sessions: Sessions

  constructor(ctx: Context, sessions: Sessions) {
    this.#ctx = ctx
    this.#sessions = sessions
  }

  assertReachable(): void {
    this.#service()
  }

  assertProvider(name: string): void {
    const subagents = this.#service()
    const provider = subagents.getProvider(name)
    if (provider?.prepareContinuable) return
    const usable = subagents
      .list()
      .filter((each) => subagents.getProvider(each)?.prepareContinuable !== undefined)
    throw new MusterError(
      'bad-provider',
      `The subagent provider "${name}" ${provider ? 'cannot continue its children' : 'is not loaded'}. Set \`provider\` to one of: ${usable.join(', ')}.`,
    )
  }

  async start({ id, parent, label, provider, model, persona, mask }: ChildSpec): Promise<void> {
    const toolFilter = mask && this.#toolFilter(parent, mask)
    const spec: { -readonly [Key in keyof ContinuableStartSpec]: ContinuableStartSpec[Key] } = {
      provider,
      label,
      childId: id as SessionId,
      signal: NEVER,
      request: {
        parent: this.#sessions.require(parent),
        prompt: BELL.content,
        // Muster applies these itself. The host's copies outlast an uninstall; its persona is a template.
        ...(persona !== undefined && { persona: persona.replaceAll(/\{(?=\{)/g, '{ ') }),
        ...(toolFilter && { toolFilter }),
        ...(model && { agentOptions: model }),
      },
    }
    const started = this.#service().startContinuable(spec)
    // The host has read the id. Were it still there, the host would scan every session for a duplicate.
    delete spec.childId
    const { childId } = await started
    if (childId !== id) {
      this.#sessions.cancel(childId)
      throw new MusterError(
        'host-unsupported',
        'This DSH release does not start a child under a reserved id.',
      )
    }
  }

  /** Loads the child if need be and has it take a step. False if the host has no log of it. */
  async wake(parent: string, id: string): Promise<boolean> {
    try {
      await this.#service().followup(this.#sessions.require(parent), id as SessionId, BELL.content, {
        source: BELL.source,
        signal: NEVER,
      })
      return true
    } catch (error) {
      if (error instanceof Error && messageOf(error.cause).endsWith('not found')) return false
      throw error
    }
  }

  /** Every continuable descendant, parents first. The host scans its whole home for this. */
  async stored(root: string): Promise<StoredChild[]> {
    const entries = await this.#service().listDescendants(root as SessionId, NEVER)
    return entries.flatMap((entry) =>
      entry.kind === 'child' && entry.mode === 'continuable'
        ? [{ id: entry.id, parent: entry.parentId, depth: entry.depth, label: entry.label }]
        : [],
    )
  }

  /** How a child's last turn ended, from its log on disk. */
  async lastTurn(id: string): Promise<{ end: TurnEnd | undefined; text: string; at: number }> {
    const log = await this.#ctx.get('sessionPersistence')?.inspect(id as SessionId, NEVER)
    const events = log?.events.slice(log.meta.seedLength ?? 0) ?? []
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
    const { tools } = this.#sessions.require(parent).ctx
    const inherited = (name: string): boolean => {
      try {
        tools.restrict({ deny: [name] })()
        return true
      } catch {
        return false
      }
    }
    if (!allow && deny.length === 0) return undefined
    return { ...(allow && { allow: allow.filter(inherited) }), deny: deny.filter(inherited) }
  }

  #service(): Context['subagents'] {
    const subagents = this.#ctx.get('subagents')
    const missing = (['startContinuable', 'followup'] as const).find(
      (method) => typeof subagents?.[method] !== 'function',
    )
    if (!subagents || missing) {
      throw new MusterError(
        'host-unsupported',
        `This host has no subagents.${missing}, which Muster needs to start and reach agents. Use a DSH release that Muster supports.`,
      )
    }
    return subagents
  }
}
