import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { detach } from '../console.ts'
import type {} from '@deepseek-ai/dsh-tools'

/** Runs a program that can do what any tool can, so a mask holds only without it. */
export const CODE_TOOL = 'run_code'

type Tools = Context['tools'] & { getAll?: (agent: Agent) => readonly { name: string }[] }

export function toolNamesOf(ctx: Context, agent: Agent): string[] {
  const tools: Tools = ctx.tools
  return (tools.getAll?.(agent) ?? tools.schemas(agent)).map(({ name }) => name)
}

/** Whether a restriction on this agent may name the tool. The host throws on one that it does not inherit. */
export function isRestrictable(agent: Agent, name: string): boolean {
  try {
    agent.ctx.tools.restrict({ deny: [name] })()
    return true
  } catch {
    return false
  }
}

/** These hosts fix a step's tools before the prompt is assembled, where others let Muster leave some out. */
export const fixesToolsEarly = (ctx: Context): boolean => 'resolve' in ctx.tools || 'getAll' in ctx.tools

/** Runs `work` before each step, early enough on every host to change that step's tools. */
export function beforeToolsAreFixed(ctx: Context, what: string, work: (agent: Agent) => unknown): void {
  // Every step follows either a message or a tool's result.
  const beforeStep = ({ agent }: { agent?: Agent }): undefined => {
    if (agent) detach(what, () => work(agent))
  }
  ctx.on('agent/inbox/claimed', beforeStep)
  ctx.on('tools/result', beforeStep)
}

/**
 * Keeps an agent restricted to the tools that it may use, where they cannot be left out afterwards:
 * on such a host, and in Code Mode, which declares them in the system prompt.
 */
export function hideByRestriction(ctx: Context, refused: (agent: Agent, tool: string) => boolean): void {
  const [{ tools }, isEarly] = [ctx, fixesToolsEarly(ctx)]
  const needsIt = (agent: Agent): boolean => isEarly || tools.get(CODE_TOOL, agent) !== undefined
  const hidden = new Map<Agent, { names: string[]; lift?: () => void }>()

  function update(agent: Agent): void {
    const before = hidden.get(agent) ?? { names: [] }
    const known = new Set([...before.names, ...toolNamesOf(ctx, agent)])
    const names = [...known].filter((name) => refused(agent, name))
    if (names.join() === before.names.join()) return
    before.lift?.()
    const deny = names.filter((name) => isRestrictable(agent, name))
    hidden.set(agent, { names, lift: deny.length > 0 ? agent.ctx.tools.restrict({ deny }) : undefined })
  }

  beforeToolsAreFixed(ctx, 'hiding tools', (agent) => needsIt(agent) && update(agent))
  ctx.on('agent/disposed', ({ agent }) => void hidden.delete(agent))
  ctx.effect(() => () => hidden.forEach(({ lift }) => lift?.()))
}
