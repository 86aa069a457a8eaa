import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { describe, type SessionInfo } from '../sessions.ts'
import { guardTools } from '../support.ts'

/** Lets the children that `covers` picks neither take a step nor call a tool. */
export function refuseChildren(
  ctx: Context,
  covers: (child: SessionInfo) => boolean,
  reason: () => string,
): void {
  const isRefused = (agent: Agent | undefined): boolean => {
    const session = agent && describe(agent)
    return session?.parent !== undefined && covers(session)
  }
  guardTools(ctx, { covers: isRefused, refusal: (agent) => (isRefused(agent) ? reason() : undefined) })
  ctx.on('agent/pre-step', ({ agent }, next) =>
    isRefused(agent) ? Promise.reject(new Error(reason())) : next(),
  )
}

/** Has any conversation wait for `work` before its prompt and its tools are settled. */
export function beforeEachStep(ctx: Context, work: () => Promise<void>): void {
  ctx.on('system-prompt/assemble', (_assembly, { agent }, next) => (agent ? work().then(next) : next()), {
    prepend: true,
  })
}
