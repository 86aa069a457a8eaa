import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { PromptAssembly } from '@deepseek-ai/dsh-system-prompt'
import type { Model } from './models.ts'
import { subagentsOf } from './subagents.ts'

export interface ChildPrompt {
  persona?: string
  /** Follows the persona that it has. */
  addedPersona?: string
  asksForApproval: boolean
  /** False for one that speaks through tools, and is told so by its own persona. */
  endsWithResult: boolean
  model?: Model
}

export interface PromptAdditions {
  /** For the end of the system prompt. */
  text: string
  /** One without a schema is left out, unless its tool requires it. */
  parameters: ParameterChange[]
}

interface ParameterChange {
  tool: string
  name: string
  schema: object | undefined
}

const RESULT = 'Your last message is your result, and reaches the agent that started you: make it complete.'
const REPORT =
  'Send interim news to the agent that started you, such as a finding that changes what it should do next. It does not end your turn. Your result is your last message, so do not report that as well.'
const ASKING =
  'You are a delegated subagent. A call that needs approval waits for a person. If it is refused, do not repeat it; say so in your result.'

/** A host without `report` says how to answer in the child's first prompt, which Muster replaces. */
function ending({ session }: Agent, maySend: boolean): { name: string; text: string } {
  const news = `Do not send it as well. Use \`send_message\` to "${session.header.parentSession}" only for interim news.`
  return { name: 'muster:ending', text: maySend ? `${RESULT} ${news}` : RESULT }
}

/** Replaces a part of the runtime context. It gets a new name, or later hosts would put their own text back. */
export function withContext(assembly: PromptAssembly, name: string, text: string): PromptAssembly {
  const contexts = assembly.contexts.map((part) =>
    part.name === name ? { name: `muster:${name}`, text } : part,
  )
  return { ...assembly, contexts }
}

/** Adds a section through a variable, so that braces in it stay text. */
export function withSection(
  assembly: PromptAssembly,
  name: string,
  text: string | undefined,
): PromptAssembly {
  if (!text) return assembly
  const section = { name: `muster:${name}`, text: `{{muster_${name}}}`, interpolate: true }
  return {
    ...assembly,
    sections: [...assembly.sections, section],
    variables: { ...assembly.variables, [`muster_${name}`]: text },
  }
}

export function withParameter(
  assembly: PromptAssembly,
  { tool, name, schema }: ParameterChange,
): PromptAssembly {
  if (!Array.isArray(assembly.tools)) return assembly
  const tools = assembly.tools.map((each) => {
    const { properties, required = [] } = each.parameters as { properties?: object; required?: string[] }
    if (each.name !== tool || (!schema && required.includes(name))) return each
    const entries = Object.entries({ ...properties, [name]: schema }).filter(([, value]) => value)
    return { ...each, parameters: { ...each.parameters, properties: Object.fromEntries(entries) } }
  })
  return { ...assembly, tools }
}

export function withDescription(
  assembly: PromptAssembly,
  tool: string,
  reword: (description: string) => string,
): PromptAssembly {
  if (!Array.isArray(assembly.tools)) return assembly
  const tools = assembly.tools.map((each) =>
    each.name === tool ? { ...each, description: reword(each.description) } : each,
  )
  return { ...assembly, tools }
}

/** Puts in a managed child's persona and tells it how its work ends. */
export function withChildPrompt(
  ctx: Context,
  agent: Agent,
  assembly: PromptAssembly,
  prompt: ChildPrompt,
  allowed: (tool: string) => boolean,
): PromptAssembly {
  const { model } = prompt
  // Through a variable, so that braces in a persona stay text.
  const persona = prompt.persona !== undefined && '{{muster_persona}}'
  const rewritten: Record<string, string | false> = {
    'deployment:persona': persona,
    'deployment:persona-prefix': persona,
    'tool:report': `${RESULT} Use \`report\` only for interim news.`,
  }
  const sections = assembly.sections.map((section) => {
    const text = rewritten[section.name]
    return text ? { ...section, text, interpolate: true } : section
  })
  const { contexts } = prompt.asksForApproval
    ? withContext(assembly, 'subagent:delegation', ASKING)
    : assembly
  const added =
    prompt.endsWithResult && subagentsOf(ctx)?.sendMessage ? [ending(agent, allowed('send_message'))] : []
  const worded = {
    ...withDescription(assembly, 'report', () => REPORT),
    sections,
    contexts: [...contexts, ...added],
    variables: {
      ...assembly.variables,
      ...(model && { provider: model.provider, model: model.model }),
      muster_persona: prompt.persona,
    },
  }
  return withSection(worded, 'role', prompt.addedPersona)
}

/** The host's tools that would refuse to start a child this deep. Later hosts say so in a context named for each. */
export const toolsAtDepthLimit = ({ contexts }: PromptAssembly): string[] =>
  contexts.flatMap(({ name, text }) => (text && /^tool:(.+):depth$/.exec(name)?.[1]) || [])

/** Guidance that is not named after the tool that it is about. */
const GUIDES: Record<string, string> = { create_goal: 'goal', job_output: 'jobs' }

/** Leaves out the tools that an agent may not use, and the guidance on them, where the assembly has its tools. */
export function withTools(assembly: PromptAssembly, allowed: (tool: string) => boolean): PromptAssembly {
  if (!Array.isArray(assembly.tools)) return assembly
  const hidden = assembly.tools.map(({ name }) => name).filter((name) => !allowed(name))
  const guides = new Set(hidden.flatMap((name) => [`tool:${GUIDES[name] ?? name}`, `tool:${name}:depth`]))
  return {
    ...assembly,
    sections: assembly.sections.filter(({ name }) => !guides.has(name)),
    contexts: assembly.contexts.filter(({ name }) => !guides.has(name)),
    tools: assembly.tools.filter(({ name }) => !hidden.includes(name)),
  }
}
