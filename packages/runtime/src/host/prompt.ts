import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { PromptAssembly } from '@deepseek-ai/dsh-system-prompt'
import { subagentsOf } from './subagents.ts'

export interface ChildPrompt {
  persona?: string
  asksForApproval: boolean
}

const RESULT = 'Your last message is your result, and reaches the agent that started you: make it complete.'
const ASKING =
  'You are a delegated subagent. A call that needs approval waits for a person. If it is refused, do not repeat it; say so in your result.'

/** A host without `report` says how to answer in the child's first prompt, which Muster replaces. */
function ending({ session }: Agent, maySend: boolean): { name: string; text: string } {
  const news = `Use \`send_message\` to "${session.header.parentSession}" only for interim news.`
  return { name: 'muster:ending', text: maySend ? `${RESULT} ${news}` : RESULT }
}

/** Puts in a governed child's persona and tells it how its work ends. */
export function withChildPrompt(
  ctx: Context,
  agent: Agent,
  assembly: PromptAssembly,
  prompt: ChildPrompt,
  allowed: (tool: string) => boolean,
): PromptAssembly {
  // Through a variable, so that braces in a persona stay text.
  const persona = prompt.persona !== undefined && '{{muster_persona}}'
  const rewritten: Record<string, string | false> = {
    'deployment:persona': persona,
    'deployment:persona-prefix': persona,
    'tool:report': `${RESULT} Use \`report\` only for interim news.`,
    'subagent:delegation': prompt.asksForApproval && ASKING,
  }
  const rewrite = <Part extends { name: string; text: string }>(part: Part): Part => {
    const text = rewritten[part.name]
    return text ? { ...part, text, interpolate: true } : part
  }
  const added = subagentsOf(ctx)?.sendMessage ? [ending(agent, allowed('send_message'))] : []
  return {
    ...assembly,
    sections: assembly.sections.map(rewrite),
    contexts: [...assembly.contexts.map(rewrite), ...added],
    variables: { ...assembly.variables, muster_persona: prompt.persona },
  }
}

/** Leaves out the tools that an agent may not use, and the guidance on them. */
export function withTools(assembly: PromptAssembly, allowed: (tool: string) => boolean): PromptAssembly {
  const hidden = new Set(
    assembly.tools.filter(({ name }) => !allowed(name)).map(({ name }) => `tool:${name}`),
  )
  return {
    ...assembly,
    sections: assembly.sections.filter(({ name }) => !hidden.has(name)),
    tools: assembly.tools.filter(({ name }) => !hidden.has(`tool:${name}`)),
  }
}
