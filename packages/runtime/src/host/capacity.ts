import type { Context } from '@deepseek-ai/cordis'
import type { JsonValue } from '@deepseek-ai/dsh-session'
import type { ToolRunContext } from '@deepseek-ai/dsh-tools'
import { Topic } from '../topic.ts'
import { codeOf } from './context.ts'
import { describe, type SessionInfo } from './sessions.ts'
import { NO_ROOM } from './subagents.ts'

/** Room also falls free with no event, as when a person raises the limit. */
const RETRY_MS = 10_000

/**
 * Has a root's call to the host's own tools wait for room instead of failing. The host refuses before it
 * changes anything, so the call can be repeated. A child takes room itself, and could wait for ever.
 */
export function waitForRoom(ctx: Context, covers: (root: SessionInfo) => boolean): void {
  const freed = new Topic()
  let chances = 0
  const giveChance = (): void => {
    chances++
    freed.emit()
  }
  ctx.on('subagent/end', giveChance)

  ctx.on('tools/execute', async (exec, next) => {
    let used = chances
    const result = await next()
    if (!result.isError || result.error.info?.code !== NO_ROOM || !exec.agent) return result
    const caller = describe(exec.agent)
    const tool = ctx.tools.get(exec.name, exec.agent)
    if (!tool || caller.parent !== undefined || !covers(caller)) return result

    const timer = setInterval(giveChance, RETRY_MS)
    try {
      for (;;) {
        await freed.until(() => chances > used, exec.signal)
        used = chances
        try {
          const value = (await tool.execute(exec.arguments, exec as ToolRunContext)) as JsonValue
          return { isError: false, value, content: [] }
        } catch (error) {
          if (codeOf(error) !== NO_ROOM) throw error
        }
      }
    } finally {
      clearInterval(timer)
    }
  })
}
