import type { Context } from '@deepseek-ai/cordis'
import { detach } from '../console.ts'
import {
  type ChildPrompt,
  type PromptAdditions,
  toolsAtDepthLimit,
  withChildPrompt,
  withParameter,
  withSection,
  withTools,
} from './prompt.ts'
import { describe, type SessionInfo } from './sessions.ts'
import { canLeaveCodeMode, guardTools } from './support.ts'
import { CODE_TOOL, hideByRestriction } from './toolset.ts'

/** The host's tools that start a child. */
export const DELEGATING_TOOLS: readonly string[] = ['subagent', 'subagent_fork', 'workflow', 'ralph']

/** The host's tools that fail for any caller but a root. */
export const isForRootsOnly = (tool: string): boolean =>
  tool.startsWith('schedule_') || tool.endsWith('_goal') || tool === 'exit_plan_mode'

export interface PolicyHooks {
  /** Whether the agent is outside a turn that Muster has admitted. None of its calls runs then. */
  isHalted: (id: string) => boolean
  /** Why this agent may not use the tool, if it may not. Such a tool is neither offered nor run. */
  refusal: (id: string, tool: string) => string | undefined
  /** Whether the agent is not offered a tool that it may use, because another does the same. */
  isRedundant: (id: string, tool: string) => boolean
  /** Whether it is a child whose ending Muster reports. */
  isManaged: (id: string) => boolean
  /** Set for such a child. */
  prompt: (id: string) => ChildPrompt | undefined
  /** What any conversation is told of roles, given which tools it `has`. */
  additions: (session: SessionInfo, has: (tool: string) => boolean) => Promise<PromptAdditions>
}

export function hookPolicy(ctx: Context, hooks: PolicyHooks): void {
  const refused = (id: string, tool: string): boolean => hooks.refusal(id, tool) !== undefined
  const hidden = (id: string, tool: string): boolean => refused(id, tool) || hooks.isRedundant(id, tool)

  guardTools(ctx, {
    covers: ({ id }) => hooks.isManaged(id),
    refusal: ({ id }, tool) => (hooks.isHalted(id) ? 'This agent was halted.' : hooks.refusal(id, tool)),
  })
  hideByRestriction(ctx, ({ id }, tool) => hidden(id, tool))

  // In Code Mode every tool is called through `run_code`, so an agent that is refused it would have none.
  ctx.on('agent/created', ({ agent }) => {
    if (canLeaveCodeMode(ctx) && refused(agent.id, CODE_TOOL))
      detach('leaving Code Mode', () => agent.ctx.tools.presentAs('native'))
  })

  ctx.on('system-prompt/assemble', async (_assembly, { agent }, next) => {
    const assembly = await next()
    if (!agent) return assembly
    const prompt = hooks.prompt(agent.id)
    const tooDeep = prompt ? toolsAtDepthLimit(assembly) : []
    const allowed = (tool: string): boolean => !hidden(agent.id, tool) && !tooDeep.includes(tool)
    const worded = prompt ? withChildPrompt(ctx, agent, assembly, prompt, allowed) : assembly
    const has = (tool: string): boolean => allowed(tool) && ctx.tools.get(tool, agent) !== undefined
    const { text, parameters } = await hooks.additions(describe(agent), has)
    return parameters.reduce(withParameter, withSection(withTools(worded, allowed), 'roles', text))
  })
}
