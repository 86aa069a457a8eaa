import type { Context } from '@deepseek-ai/cordis'
import { MusterError } from '../errors.ts'
import { subagentsOf } from './subagents.ts'

export const canGuard = (ctx: Context): boolean => typeof ctx.tools.guard === 'function'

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
  return new MusterError(
    'host-unsupported',
    `Muster's agents are off: this host has no ${lack}. Use a DSH release that Muster supports.`,
  )
}
