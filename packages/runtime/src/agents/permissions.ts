import type { Mask } from '../host/children.ts'
import { DELEGATING_TOOLS, isForRootsOnly } from '../host/policy.ts'
import { CODE_TOOL } from '../host/toolset.ts'
import type { Core } from './core.ts'
import type { AgentRecord } from './record.ts'

/** The host's own limit, for an agent whose policy sets none. */
const DEFAULT_MAX_DEPTH = 3

const lineageOf = (core: Core, id: string): AgentRecord[] => core.trees.around(id)?.lineage(id) ?? []

/** The deepest level at which this agent or a descendant may run. */
export function maxDepthOf(core: Core, id: string): number {
  const limits = lineageOf(core, id).flatMap(({ policy }) => policy.maxDepth ?? [])
  return limits.length > 0 ? Math.min(...limits) : DEFAULT_MAX_DEPTH
}

export function mayDelegate(core: Core, id: string): boolean {
  return (core.trees.record(id)?.depth ?? 0) < maxDepthOf(core, id)
}

export const hasOwnFolder = (core: Core, id: string): boolean =>
  lineageOf(core, id).some(({ policy }) => policy.ownFolder)

/** The agent's mask joined with those of its ancestors. */
export function maskOf(core: Core, agent: AgentRecord): Mask {
  const policies = lineageOf(core, agent.id).map(({ policy }) => policy)
  const [first, ...others] = policies.flatMap(({ allow }) => (allow ? [allow] : []))
  return {
    allow: first?.filter((tool) => others.every((allow) => allow.includes(tool))),
    deny: policies.flatMap(({ deny }) => deny ?? []),
  }
}

export function refusalOf(core: Core, id: string, tool: string): string | undefined {
  const lineage = lineageOf(core, id)
  if (!core.fenced && hasOwnFolder(core, id)) return NO_FENCE
  // An allow list need not name the means of answering. `report` stands for whichever tool the host has for it.
  const answers = (deny: string[] = []): boolean =>
    tool === 'structured_output' || (tool === core.host.children.reportTool && !deny.includes('report'))
  const masked = lineage.some(
    ({ policy: { allow, deny } }) =>
      deny?.includes(tool) ||
      (allow ? !allow.includes(tool) && !answers(deny) : tool === CODE_TOOL && deny?.length),
  )
  if (masked)
    return `The tool ${tool} is not available to this agent. Do without it, or say in your result what you needed.`
  if (lineage[0]?.governed && isForRootsOnly(tool)) return `Only the root conversation can use ${tool}.`
  if (lineage[0]?.governed && DELEGATING_TOOLS.includes(tool) && !mayDelegate(core, id)) return TOO_DEEP
  return undefined
}

const NO_FENCE = 'This agent must keep to its own folder, and the package that enforces that is switched off.'

export const TOO_DEEP = 'This agent is at the depth limit and cannot start agents. Do the work yourself.'
