import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { detach } from '../console.ts'
import { MusterError } from '../errors.ts'
import { type ChildPrompt, withChildPrompt, withTools } from './prompt.ts'
import { canGuard, unsupported } from './support.ts'
import { fixesToolsEarly, hideByRestriction, toolNamesOf } from './toolset.ts'

/** The host's tools that start a child. */
export const DELEGATING_TOOLS: readonly string[] = ['subagent', 'subagent_fork', 'workflow', 'ralph']

/** The host's means of answering. An allow list need not name them. */
export const PLUMBING_TOOLS: readonly string[] = ['report', 'structured_output']

/** Runs a program that can do what any tool can, so a mask holds only without it. */
export const CODE_TOOL = 'run_code'

export interface PolicyHooks {
  /** Why this agent may not use the tool, if it may not. Such a tool is neither offered nor run. */
  refusal: (id: string, tool: string) => string | undefined
  /** Set for a child whose ending Muster reports. */
  prompt: (id: string) => ChildPrompt | undefined
}

export function hookPolicy(ctx: Context, hooks: PolicyHooks): void {
  const refused = (id: string, tool: string): boolean => hooks.refusal(id, tool) !== undefined
  const guarded = canGuard(ctx)
  const canLeaveCodeMode = typeof ctx.tools.presentAs === 'function'

  if (guarded) ctx.effect(() => ctx.tools.guard(({ agent, name }) => agent && hooks.refusal(agent.id, name)))
  if (fixesToolsEarly(ctx)) hideByRestriction(ctx, refused)

  // In Code Mode every tool is called through `run_code`, so an agent that is refused it would have none.
  ctx.on('agent/created', ({ agent }) => {
    if (canLeaveCodeMode && refused(agent.id, CODE_TOOL))
      detach('leaving Code Mode', () => agent.ctx.tools.presentAs('native'))
  })

  function whyNotRun(agent: Agent): MusterError | undefined {
    if (!guarded) return unsupported(ctx)
    if (canLeaveCodeMode || !refused(agent.id, CODE_TOOL) || !toolNamesOf(ctx, agent).includes(CODE_TOOL))
      return undefined
    return new MusterError(
      'host-unsupported',
      'This agent may not use run_code, and this DSH release cannot take it out of Code Mode. Start it from a preset with native tools.',
    )
  }

  ctx.on('agent/pre-step', ({ agent }, next) => {
    const refusal = hooks.prompt(agent.id) && whyNotRun(agent)
    if (refusal) throw refusal
    return next()
  })

  ctx.on('system-prompt/assemble', async (_assembly, { agent }, next) => {
    const assembly = await next()
    if (!agent) return assembly
    const allowed = (tool: string): boolean => !refused(agent.id, tool)
    const prompt = hooks.prompt(agent.id)
    const worded = prompt ? withChildPrompt(ctx, agent, assembly, prompt, allowed) : assembly
    return Array.isArray(worded.tools) ? withTools(worded, allowed) : worded
  })
}
