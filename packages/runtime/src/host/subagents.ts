import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ContentBlock } from '@deepseek-ai/dsh-llm'
import type { SessionId } from '@deepseek-ai/dsh-session'
import type { ContinuableStartSpec } from '@deepseek-ai/dsh-subagent'
import { messageOf } from '../errors.ts'
import { codeOf } from './context.ts'
import { bell } from './messages.ts'

type Request = ContinuableStartSpec['request']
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

const NEVER = new AbortController().signal

export const NO_ROOM = 'ACTIVATION_LIMIT_REACHED'

/** The host keeps only so many children of one conversation loaded, and has no room for another. */
export class HostFull extends Error {
  readonly limit: number

  constructor(cause: unknown) {
    const limit = /limit: (\d+)/.exec(messageOf(cause))?.[1]
    super(`DSH's maxActiveSubagents${limit ? ` of ${limit}` : ''} leaves no room for it`, { cause })
    this.limit = Number(limit ?? Infinity)
  }
}

async function withRoom<T>(loading: Promise<T> | undefined): Promise<T | undefined> {
  try {
    return await loading
  } catch (error) {
    throw codeOf(error) === NO_ROOM ? new HostFull(error) : error
  }
}

/** Starts a child with a bell for its prompt. Returns the id that the host gave it. */
export async function startChild(
  subagents: Subagents,
  { id, provider, label }: { id: string; provider: string; label: string },
  options: Omit<Request, 'prompt'>,
): Promise<string | undefined> {
  const request = { ...options, prompt: bell(options.parent.session).content }
  const spec: { -readonly [Key in keyof ContinuableStartSpec]: ContinuableStartSpec[Key] } = {
    provider,
    label,
    childId: id as SessionId,
    signal: NEVER,
    request,
  }
  // Some releases read `request` and others its fields, under the same method name.
  const starting = subagents.startActivation
    ? subagents.startActivation({ ...request, ...spec, delivery: 'parent' })
    : subagents.startContinuable?.(spec)
  // A host with `followup` has read the id by now. Were it still there, it would scan every session for a duplicate.
  if (subagents.followup) delete spec.childId
  return (await withRoom(starting))?.childId
}

/** Sends a child a bell, loading it if need be. False if the host has no log of it. */
export async function ringChild(subagents: Subagents, parent: Agent, id: string): Promise<boolean> {
  const { content, source } = bell(parent.session)
  try {
    await withRoom(
      subagents.followup
        ? subagents.followup(parent, id as SessionId, content, { source, signal: NEVER })
        : subagents.sendMessage?.(parent, id, content, { signal: NEVER }),
    )
    return true
  } catch (error) {
    const cause = error instanceof Error ? error.cause : undefined
    if (codeOf(cause) === 'SESSION_QUERY_SESSION_NOT_FOUND' || messageOf(cause).endsWith('not found'))
      return false
    throw error
  }
}
