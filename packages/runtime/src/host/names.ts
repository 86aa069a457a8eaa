import type { Context } from '@deepseek-ai/cordis'
import { disarm } from '../text.ts'
import { optional } from './context.ts'
import { SUBAGENT_TOOLS } from './delegation.ts'
import { textBlocks, textOf } from './messages.ts'
import { replaceArguments } from './tools.ts'

interface Start {
  name: string
  isQueued: boolean
}

export interface NameHooks {
  /** The id of the caller's descendant of that name. */
  idOf: (caller: string, name: string) => string | undefined
  /** Undefined for a child that its parent has waited for. */
  startOf: (id: string) => Start | undefined
}

const ADDRESSING_TOOLS = ['send_message', 'interrupt_agent']
const ID_ARGUMENTS = ['agent_id', 'subagent_id']

/** What the host's "started subagent" leaves out. */
function unsaid({ name, isQueued }: Start, askedName: string | undefined): string {
  // A name that was taken gets a number, and the one that was asked for then means another agent.
  const named = name === askedName ? '' : `, named ${disarm(JSON.stringify(name))}`
  return isQueued ? `${named}. It is queued, and begins by itself when a slot is free.` : named
}

/** Lets the host's own tools, which know a child only by its id, go by the names that Muster's notices use. */
export function acceptNames(ctx: Context, { idOf, startOf }: NameHooks): void {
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

  ctx.on('tools/post-execute', async (exec, result, next) => {
    const decision = await next()
    if (!SUBAGENT_TOOLS.includes(exec.name) || result.isError) return decision
    if (decision.kind !== 'accept' || decision.value !== undefined) return decision
    const start = startOf(String((result.value as { subagentId?: string } | null)?.subagentId))
    const more = start && unsaid(start, (exec.arguments as { description?: string }).description)
    if (!more) return decision
    const text = textOf(decision.content ?? result.content) + more
    return { kind: 'accept', additionalContexts: decision.additionalContexts, content: textBlocks(text) }
  })
}
