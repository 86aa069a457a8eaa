import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { settledChildOf } from './messages.ts'
import { wake } from './sessions.ts'

/** The tool in which an agent of a later host waits for its children. */
export const WAIT_TOOL = 'wait_agent'

/**
 * Drops the host's own notice that a child has settled, where Muster tells the parent by mail.
 * On later hosts that notice also ends a `wait_agent` call, so there a wake message takes its place.
 */
export function silenceSettlements(ctx: Context, silences: (child: string) => boolean): void {
  const missedOne = new WeakSet<Agent>()
  const waiting = new WeakSet<Agent>()

  ctx.on('agent/inbox/inserted', ({ agent, message }) => {
    const child = settledChildOf(message)
    if (child === undefined || !silences(child)) return
    agent.inbox.remove(message.id)
    missedOne.add(agent)
    if (waiting.has(agent)) wake(agent)
  })

  // The step takes its mail straight after this.
  ctx.on('agent/pre-step', async ({ agent }, next) => {
    const decision = await next()
    missedOne.delete(agent)
    return decision
  })

  ctx.on('tools/execute', async ({ agent, name }, next) => {
    if (!agent || name !== WAIT_TOOL) return next()
    waiting.add(agent)
    if (missedOne.has(agent)) wake(agent)
    try {
      return await next()
    } finally {
      waiting.delete(agent)
    }
  })
}
