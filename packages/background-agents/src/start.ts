import {
  type Caller,
  CHECK_PARAMETER,
  type Mask,
  type Muster,
  MusterError,
  ROLE_PARAMETER,
  type Tool,
  tool,
} from '@dsh-muster/runtime'
import { oneLine, preview, required } from '@dsh-muster/runtime/text'
import type { Config } from './config.ts'

export const ROW = 'background-agents'

/** Resolves names as typed to those in `known`, or fails with that list. */
function knownTools(
  names: string[],
  known: string[],
  refusal: 'unknown-tool' | 'unknown-tool/setting',
): string[] {
  return names.map((name) => {
    const match =
      known.find((tool) => tool === name) ??
      known.find((tool) => tool.toLowerCase() === name.trim().toLowerCase())
    if (match) return match
    throw new MusterError(refusal, { typed: name, known })
  })
}

/** Models often fill an unused list with `[]`, which must not take every tool away. */
function checkMask({ host }: Muster, config: Config, caller: Caller, filter: Mask = {}): Mask {
  const check = (names: string[] = []): string[] | undefined => {
    if (names.length === 0) return undefined
    const known = knownTools(names, host.sessions.toolNames(caller.id), 'unknown-tool')
    const { allowedChildTools } = config
    return allowedChildTools.length > 0 ? knownTools(known, allowedChildTools, 'unknown-tool/setting') : known
  }
  return { allow: check(filter.allow), deny: check(filter.deny) }
}

function checkDepth({ maxChildDepth }: Config, asked: number | undefined): number | undefined {
  if (asked !== undefined && maxChildDepth !== undefined && asked > maxChildDepth) {
    throw new MusterError('too-deep/setting', { depth: asked, limit: maxChildDepth })
  }
  return asked ?? maxChildDepth
}

export function startTool(muster: Muster, config: Config): Tool {
  const names = { type: 'array', items: { type: 'string' } } as const
  return tool({
    name: 'background_agent',
    description:
      'Start an agent that works while you go on. Returns its name at once. You are told when it ends, so do not poll: end your turn if you have nothing else to do.',
    parameters: {
      task: {
        type: 'string',
        required: true,
        description: 'The whole job. It sees none of this conversation.',
      },
      label: { type: 'string', description: 'A short name.' },
      role: ROLE_PARAMETER,
      check: CHECK_PARAMETER,
      tool_filter: {
        type: 'object',
        additionalProperties: false,
        properties: { allow: names, deny: names },
        description: 'Narrows its tools.',
      },
      persona: { type: 'string', description: 'Replaces its persona.' },
      max_depth: {
        type: 'integer',
        description: "Deepest level for it and its descendants. A root's agent is at 1.",
      },
      token_budget: { type: 'integer', description: 'Pauses it at this total.' },
      workspace: {
        type: 'string',
        enum: ['shared', 'own'],
        description: 'Default shared. own: it works in its own copy of the project, which you merge.',
      },
    },
    title: ({ label, task }) => `Start agent: ${preview(label || task, 80)}`,
    async run(args, caller) {
      const label = oneLine(args.label ?? '')
      const ownFolder = args.workspace === 'own'
      const mask = checkMask(muster, config, caller, args.tool_filter)
      const model = { provider: config.childProvider, model: config.childModel }
      const role = args.role?.trim()
        ? await muster.roles.resolve(caller, args.role, { defaultModel: model })
        : undefined
      if (ownFolder || role?.ownFolder) mask.allow?.push('workspace_checkout')
      const { name, id, status } = await muster.agents.starter.start(caller, {
        row: ROW,
        task: args.task,
        label: label && required('label', label, config.maxLabelChars),
        mask,
        ownFolder,
        check: args.check,
        persona: args.persona,
        maxDepth: checkDepth(config, args.max_depth),
        model,
        role,
        provider: config.provider,
        budget: args.token_budget,
      })
      return { name, id, status }
    },
  })
}
