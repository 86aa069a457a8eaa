import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ContentBlock } from '@deepseek-ai/dsh-llm'
import type { SessionId } from '@deepseek-ai/dsh-session'
import type { ContinuableStartSpec } from '@deepseek-ai/dsh-subagent'
import { NEVER } from '../never.ts'
import { isMissingLog } from './logs.ts'
import { wakeMessage } from './messages.ts'

type Request = ContinuableStartSpec['request'] & { cwd?: string }
type Replaced = 'startContinuable' | 'followup' | 'list'

/** The service in every shape that DSH has given it. A release has one way to start and one to send. */
export type Subagents = Omit<Context['subagents'], Replaced> &
  Partial<Pick<Context['subagents'], Replaced>> & {
    startActivation?: (
      spec: ContinuableStartSpec & Request & { delivery: 'parent' },
    ) => Promise<{ childId: string }>
    sendMessage?: (
      sender: Agent,
      id: string,
      content: ContentBlock[],
      options: { signal: AbortSignal },
    ) => Promise<unknown>
    resolveName?: (caller: Agent, name: string, signal: AbortSignal) => Promise<string>
    rootOf?: (member: Agent) => Agent
  }

export const subagentsOf = (ctx: Context): Subagents | undefined => ctx.get('subagents')

/** The tool with which a child tells its parent something before it ends. */
export const reportTool = (ctx: Context): string =>
  subagentsOf(ctx)?.sendMessage ? 'send_message' : 'report'

/** Starts a child with a wake message for its prompt. Returns the id that the host gave it. */
export async function startChild(
  subagents: Subagents,
  { id, provider, label }: { id: string; provider: string; label: string },
  options: Omit<Request, 'prompt'>,
): Promise<string | undefined> {
  const request = { ...options, prompt: wakeMessage(options.parent.session).content }
  let [reads, isTaken] = [0, false]
  const spec = {
    // Some releases read `request` and others its fields, under the same method name.
    ...(subagents.startActivation && { ...request, delivery: 'parent' as const }),
    provider,
    label,
    signal: NEVER,
    request,
    get childId() {
      reads++
      return isTaken ? undefined : (id as SessionId)
    },
  }
  const starting = subagents.startActivation
    ? subagents.startActivation(spec as Parameters<typeof subagents.startActivation>[0])
    : subagents.startContinuable?.(spec)
  // A host that still finds the id after it has taken it scans every workspace for a duplicate. One with `followup`
  // has taken it by now, and so has a later one that has both checked and read it.
  isTaken = subagents.followup !== undefined || reads > 1
  return (await starting)?.childId
}

/** Sends a child a wake message, loading it if need be. False if the host has no log of it. */
export async function wakeChild(subagents: Subagents, parent: Agent, id: string): Promise<boolean> {
  const { content, source } = wakeMessage(parent.session)
  try {
    await (subagents.followup
      ? subagents.followup(parent, id as SessionId, content, { source, signal: NEVER })
      : subagents.sendMessage?.(parent, id, content, { signal: NEVER }))
    return true
  } catch (error) {
    if (error instanceof Error && isMissingLog(error.cause)) return false
    throw error
  }
}
