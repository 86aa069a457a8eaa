import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { asDenial } from '../denials.ts'
import { MusterError } from '../errors.ts'
import { subagentsOf } from './subagents.ts'
import { CODE_TOOL, toolNamesOf } from './toolset.ts'

const canGuard = (ctx: Context): boolean => typeof ctx.tools.guard === 'function'

export const canLeaveCodeMode = (ctx: Context): boolean => typeof ctx.tools.presentAs === 'function'

function lackOf(ctx: Context): string | undefined {
  const subagents = subagentsOf(ctx)
  if (!canGuard(ctx)) return 'tools.guard, which holds an agent to its tools'
  if (!subagents?.startContinuable && !subagents?.startActivation)
    return 'subagents.startContinuable or startActivation, which starts an agent'
  if (!subagents.followup && !subagents.sendMessage)
    return 'subagents.followup or sendMessage, which reaches an agent'
  return undefined
}

/** Why agents cannot be run on this host, if they cannot. */
export function unsupported(ctx: Context): MusterError | undefined {
  const lack = lackOf(ctx)
  if (lack === undefined) return undefined
  return new MusterError('host-unsupported', { lack })
}

export interface Guard {
  /** Whether the agent must not run at all unless the guard holds. */
  covers: (agent: Agent) => boolean
  refusal: (agent: Agent, tool: string) => string | undefined
}

/** Refuses tool calls. Where the host cannot, or would leave it no tool, a covered agent takes no step. */
export function guardTools(ctx: Context, { covers, refusal }: Guard): void {
  const guarded = canGuard(ctx)
  if (guarded)
    ctx.effect(() =>
      ctx.tools.guard(({ agent, name }) => {
        const reason = agent && refusal(agent, name)
        return reason && asDenial(reason)
      }),
    )
  if (guarded && canLeaveCodeMode(ctx)) return

  ctx.on('agent/pre-step', ({ agent }, next) => {
    if (!covers(agent)) return next()
    if (!guarded) throw unsupported(ctx)
    if (refusal(agent, CODE_TOOL) === undefined || !toolNamesOf(ctx, agent).includes(CODE_TOOL)) return next()
    throw new MusterError('host-unsupported/code-mode')
  })
}
