import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-system-prompt'
import { detach } from '../console.ts'

/** The host's tools that start a child. */
export const DELEGATING_TOOLS: readonly string[] = ['subagent', 'subagent_fork', 'workflow', 'ralph']

/** The host's means of answering and of calling other tools. An allow list need not name them. */
export const PLUMBING_TOOLS: readonly string[] = ['report', 'structured_output', 'run_code']

export interface ChildPrompt {
  persona?: string
  asksForApproval: boolean
}

export interface PolicyHooks {
  /** Why this agent may not use the tool, if it may not. Such a tool is neither offered nor run. */
  refusal: (id: string, tool: string) => string | undefined
  /** Set for a child whose ending Muster reports. */
  prompt: (id: string) => ChildPrompt | undefined
}

const PERSONA = 'deployment:persona'
const ENDING =
  'Your last message is your result, and reaches the agent that started you: make it complete. Use `report` only for interim news.'
const ASKING =
  'You are a delegated subagent. A call that needs approval waits for a person. If it is refused, do not repeat it; say so in your result.'

export function hookPolicy(ctx: Context, hooks: PolicyHooks): void {
  ctx.effect(() => ctx.tools.guard(({ agent, name }) => agent && hooks.refusal(agent.id, name)))

  // In Code Mode every tool is called through `run_code`, so an agent that is refused it would have none.
  ctx.on('agent/created', ({ agent }) => {
    if (hooks.refusal(agent.id, 'run_code') === undefined) return
    detach('leaving Code Mode', () => agent.ctx.tools.presentAs('native'))
  })

  ctx.on('system-prompt/assemble', async (_assembly, { agent }, next) => {
    const assembly = await next()
    if (!agent) return assembly
    const allowed = (tool: string): boolean => hooks.refusal(agent.id, tool) === undefined
    const prompt = hooks.prompt(agent.id)
    const rewritten: Record<string, string | false | undefined> = {
      // Through a variable, so that braces in a persona stay text.
      [PERSONA]: prompt?.persona !== undefined && '{{muster_persona}}',
      'tool:report': prompt && ENDING,
      'subagent:delegation': prompt?.asksForApproval && ASKING,
    }
    const rewrite = <Part extends { name: string; text: string }>(part: Part): Part => ({
      ...part,
      text: rewritten[part.name] || part.text,
    })
    const hidden = new Set(
      assembly.tools.filter(({ name }) => !allowed(name)).map(({ name }) => `tool:${name}`),
    )
    return {
      sections: assembly.sections.filter(({ name }) => !hidden.has(name)).map(rewrite),
      contexts: assembly.contexts.map(rewrite),
      tools: assembly.tools.filter(({ name }) => !hidden.has(`tool:${name}`)),
      variables: { ...assembly.variables, muster_persona: prompt?.persona },
    }
  })
}
