import { AsyncLocalStorage } from 'node:async_hooks'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import { MusterError } from '../errors.ts'
import { withParameter } from './prompt.ts'
import { describe, type SessionInfo, type Sessions } from './sessions.ts'
import { forHost } from './tools.ts'

export const SUBAGENT_TOOLS = ['subagent', 'subagent_fork']

/** Parameters that Muster adds to the host's tools which start a child. */
export interface ExtraParameters<Terms> {
  /** Their schemas, if this conversation has any. */
  offeredTo: (parent: SessionInfo) => Record<string, object> | undefined
  /** What a call's arguments bind its child to. Throws to refuse the call. */
  termsOf: (parent: SessionInfo, args: Record<string, unknown>) => Promise<Terms | undefined>
}

interface Starting {
  parent: string
  terms: unknown
}

/** Carries Muster's own arguments from a call of the host's `subagent` to the child that it starts. */
export class Delegation {
  readonly #ctx: Context
  readonly #sessions: Sessions
  readonly #starting = new AsyncLocalStorage<Starting>()

  constructor(ctx: Context, sessions: Sessions) {
    this.#ctx = ctx
    this.#sessions = sessions
  }

  /** Returns the means to ask, while the host creates a child of `parent`, for the terms of that call. */
  extend<Terms>(extra: ExtraParameters<Terms>): (parent: string) => Terms | undefined {
    this.#ctx.on('system-prompt/assemble', async (_assembly, { agent }, next) => {
      const assembly = await next()
      const added = agent && extra.offeredTo(describe(agent))
      if (!added) return assembly
      return SUBAGENT_TOOLS.flatMap((tool) =>
        Object.entries(added).map(([name, schema]) => ({ tool, name, schema })),
      ).reduce(withParameter, assembly)
    })
    this.#ctx.on('tools/execute', (exec, next) =>
      exec.agent && SUBAGENT_TOOLS.includes(exec.name)
        ? forHost(() => this.#start(extra, exec.agent as Agent, exec, next))
        : next(),
    )
    return (parent) => {
      const starting = this.#starting.getStore()
      if (starting?.parent !== parent) return undefined
      const { terms } = starting
      // All that the child does later runs in this context too.
      starting.terms = undefined
      return terms as Terms | undefined
    }
  }

  async #start<Terms>(
    extra: ExtraParameters<Terms>,
    agent: Agent,
    exec: ToolExecution,
    next: () => Promise<ToolExecutionResult>,
  ): Promise<ToolExecutionResult> {
    const args: Record<string, unknown> = { ...(exec.arguments as object) }
    const starting = { parent: agent.id, terms: await extra.termsOf(describe(agent), args) }
    const offered = this.#ctx.tools.get(exec.name, agent)?.parameters.properties ?? {}
    if (starting.terms && args.run_in_background === false && 'run_in_background' in (offered as object))
      throw new MusterError('bad-request/foreground')
    const result = await this.#starting.run(starting, next)
    if (result.isError || starting.terms === undefined) return result
    this.#sessions.cancel(String((result.value as { subagentId?: string }).subagentId))
    throw new MusterError('host-unsupported/terms')
  }
}
