// What the host tells a child about its parent, where Muster has made that untrue.
import type { Context } from '@deepseek-ai/cordis'
import type { UserMessage } from '@deepseek-ai/dsh-session'
import { SUBAGENT_TOOLS } from './delegation.ts'
import { withDescription, withParameter } from './prompt.ts'
import { describe, type SessionInfo } from './sessions.ts'

const SEND_YOUR_RESULT = /^Your parent agent id is "[^"]+"\. Before you finish, send your result/

type Block = UserMessage['content'][number]

/** The host adds this block to a child's task. */
const isGuidance = (block: Block, nth: number): block is Extract<Block, { type: 'text' }> =>
  nth > 0 && block.type === 'text' && SEND_YOUR_RESULT.test(block.text)

/** For a child whose last message is its result. */
export function withoutGuidance(message: UserMessage): UserMessage {
  const content = message.content.filter((block, nth) => !isGuidance(block, nth))
  return content.length === message.content.length ? message : Object.freeze({ ...message, content })
}

const unshared = (text: string): string => text.replace(' shares your workspace but ', ' ')

function withoutSharing(message: UserMessage): UserMessage {
  if (!message.content.some(isGuidance)) return message
  const content = message.content.map((block, nth) =>
    isGuidance(block, nth) ? { ...block, text: unshared(block.text) } : block,
  )
  return Object.freeze({ ...message, content })
}

/** Keeps the host from telling a child with a copy of its own that it works in its parent's workspace. */
export function correctForCopies(ctx: Context, hasCopy: (session: SessionInfo) => boolean): void {
  ctx.on('system-prompt/assemble', async (_assembly, { agent }, next) => {
    const assembly = await next()
    if (!agent || !hasCopy(describe(agent))) return assembly
    const corrected = {
      ...withDescription(assembly, 'report', unshared),
      sections: assembly.sections.map((section) =>
        section.name === 'tool:report' ? { ...section, text: unshared(section.text) } : section,
      ),
    }
    // Its own workers cannot start in another directory.
    return SUBAGENT_TOOLS.map((tool) => ({ tool, name: 'cwd', schema: undefined })).reduce(
      withParameter,
      corrected,
    )
  })
  ctx.on('agent/pre-step', async ({ agent }, next) => {
    const decision = await next()
    if (decision.kind !== 'enter' || !hasCopy(describe(agent))) return decision
    return { ...decision, messages: decision.messages.map(withoutSharing) }
  })
}
