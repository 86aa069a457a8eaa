import type { Context } from '@deepseek-ai/cordis'
import { disarm } from '../text.ts'
import { optional } from './context.ts'
import { SUBAGENT_TOOLS } from './delegation.ts'
import { textBlocks, textOf } from './messages.ts'
import { replaceArguments } from './tools.ts'

export interface NameHooks {
  /** The id of the caller's descendant of that name. */
  idOf: (caller: string, name: string) => string | undefined
  nameOf: (id: string) => string | undefined
}

const ADDRESSING_TOOLS = ['send_message', 'interrupt_agent']
const ID_ARGUMENTS = ['agent_id', 'subagent_id']

/** Lets the host's own tools, which know a child only by its id, go by the names that Muster's notices use. */
export function acceptNames(ctx: Context, { idOf, nameOf }: NameHooks): void {
  ctx.on('tools/execute', (exec, next) => {
    const { agent, name } = exec
    if (!agent || !ADDRESSING_TOOLS.includes(name) || optional(ctx, 'agentTeams')) return next()
    const args: Record<string, unknown> = { ...(exec.arguments as object) }
    const ids = ID_ARGUMENTS.flatMap((key) => {
      const id = typeof args[key] === 'string' && idOf(agent.id, args[key])
      return id ? [[key, id] as const] : []
    })
    if (ids.length > 0) replaceArguments(exec, { ...args, ...Object.fromEntries(ids) })
    return next()
  })

  // A name that was taken gets a number, and the one that was asked for then means another agent.
  ctx.on('tools/post-execute', async (exec, result, next) => {
    const decision = await next()
    if (!SUBAGENT_TOOLS.includes(exec.name) || result.isError) return decision
    if (decision.kind !== 'accept' || decision.value !== undefined) return decision
    const name = nameOf(String((result.value as { subagentId?: string } | null)?.subagentId))
    if (name === undefined || name === (exec.arguments as { description?: string }).description)
      return decision
    const text = `${textOf(decision.content ?? result.content)}, named ${disarm(JSON.stringify(name))}`
    return { kind: 'accept', additionalContexts: decision.additionalContexts, content: textBlocks(text) }
  })
}
