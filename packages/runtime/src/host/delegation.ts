import { AsyncLocalStorage } from 'node:async_hooks'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import { lenient, type Shape } from '../arguments.ts'
import { MusterError } from '../errors.ts'
import { withDescription, withParameter } from './prompt.ts'
import { describe, type SessionInfo, type Sessions } from './sessions.ts'
import { forHost, replaceArguments } from './tools.ts'

export const SUBAGENT_TOOLS = ['subagent', 'subagent_fork']

const NAME_PARAMETER = {
  type: 'string',
  description: 'A short name for it, by which your other tools and its notices know it.',
}

/** A child that Muster manages answers with its last message. */
const withItsEnding = (description: string): string =>
  description.replace(
    'The child reports results with `send_message`; use',
    'That notice has its answer and a receipt. Use',
  )

/** Parameters that Muster adds to the host's tools which start a child. */
export interface ExtraParameters<Terms> {
  /** Their schemas, if this conversation has any. */
  offeredTo: (parent: SessionInfo) => Record<string, object> | undefined
  /** All that `termsOf` reads, offered or not. */
  read: Record<string, Shape>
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
      const parameters = Object.entries({ description: NAME_PARAMETER, ...added })
      return SUBAGENT_TOOLS.reduce(
        (worded, tool) =>
          parameters
            .map(([name, schema]) => ({ tool, name, schema }))
            .reduce(withParameter, withDescription(worded, tool, withItsEnding)),
        assembly,
      )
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
    const shape: Shape = this.#ctx.tools.get(exec.name, agent)?.parameters ?? {}
    const offered = shape.properties ?? {}
    if (extra.offeredTo(describe(agent)))
      replaceArguments(exec, lenient({ ...shape, properties: { ...offered, ...extra.read } }, exec.arguments))
    const args: Record<string, unknown> = { ...(exec.arguments as object) }
    const starting = { parent: agent.id, terms: await extra.termsOf(describe(agent), args) }
    if (starting.terms && args.run_in_background === false && 'run_in_background' in offered)
      throw new MusterError('bad-request/foreground')
    const result = await this.#starting.run(starting, next)
    if (result.isError || starting.terms === undefined) return result
    this.#sessions.cancel(String((result.value as { subagentId?: string }).subagentId))
    throw new MusterError('host-unsupported/terms')
  }
}
