import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { optional } from './context.ts'
import { describe, type SessionInfo } from './sessions.ts'
import type { Tool } from './tools.ts'
import { beforeToolsAreFixed } from './toolset.ts'

/**
 * Gives some conversations these tools in place of the host's of the same names, for as long as `ctx` lives.
 * An agent's own tools escape its mask, so `wants` has to say which of them it may use.
 */
export function replaceTools(
  ctx: Context,
  tools: Tool[],
  wants: (session: SessionInfo, tool: string) => boolean,
): void {
  const lent = new Map<Agent, (() => void)[]>()
  beforeToolsAreFixed(ctx, 'replacing tools', (agent) => {
    // DSH's agent-team bundle has replaced them already.
    if (lent.has(agent) || optional(ctx, 'agentTeams')) return
    const session = describe(agent)
    const wanted = tools.filter(({ name }) => wants(session, name) && ctx.tools.get(name, agent))
    if (wanted.length > 0)
      lent.set(
        agent,
        wanted.map((tool) => agent.ctx.tools.register(tool)),
      )
  })
  ctx.on('agent/disposed', ({ agent }) => void lent.delete(agent))
  ctx.effect(() => () => [...lent.values()].flat().forEach((undo) => undo()))
}
