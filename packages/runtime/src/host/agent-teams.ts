import type { Context } from '@deepseek-ai/cordis'
import type { SessionId } from '@deepseek-ai/dsh-session'
import { optional } from './context.ts'
import { resultWith, textBlocks } from './messages.ts'
import { subagentsOf } from './subagents.ts'
import * as z from 'zod/mini'

export interface Child {
  id: string
  name: string
  working: boolean
}

export interface TeamHooks {
  childrenOf: (id: string) => Child[]
  /** One of those, by its name or id. */
  childNamed: (id: string, name: string) => Child | undefined
}

const Args = z.object({
  target: z.optional(z.string()),
  agent_id: z.optional(z.string()),
  message: z.optional(z.string()),
})
const Roster = z.array(z.looseObject({ target: z.string() }))

const SHADOWED = ['send_message', 'interrupt_agent', 'list_agents']

const statusOf = ({ working }: Child): string => (working ? 'running' : 'inactive')

/** DSH's agent-team bundle gives each root three tools of these names that know only teammates. This adds its other children. */
export function reachPastTeams(ctx: Context, hooks: TeamHooks): void {
  ctx.on('tools/execute', async ({ agent, name, arguments: args, signal }, next) => {
    const teams =
      SHADOWED.includes(name) && optional<{ tryMembership: (agent: unknown) => unknown }>(ctx, 'agentTeams')
    const result = await next()
    if (!teams || !agent || !teams.tryMembership(agent)) return result

    if (name === 'list_agents') {
      const roster = result.isError ? undefined : Roster.safeParse(result.value).data
      if (!roster) return result
      const others = hooks
        .childrenOf(agent.id)
        .filter((child) => !roster.some(({ target }) => target === child.name))
        .map((child) => ({ target: child.name, role: 'teammate', status: statusOf(child), diagnostics: [] }))
      return resultWith([...roster, ...others])
    }

    const { agent_id, target = agent_id, message } = Args.safeParse(args).data ?? {}
    const child = result.isError && target !== undefined && hooks.childNamed(agent.id, target)
    if (!child) return result
    if (name === 'interrupt_agent') {
      subagentsOf(ctx)?.interrupt(child.id as SessionId, { kind: 'ancestor', agent })
      return resultWith({ previousStatus: statusOf(child) })
    }
    if (message === undefined) return result
    await subagentsOf(ctx)?.sendMessage?.(agent, child.id, textBlocks(message), { signal })
    return resultWith({ sent: true })
  })
}
