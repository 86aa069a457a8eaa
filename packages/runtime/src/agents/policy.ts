// What an agent may do. Each function takes the agent's lineage: itself, then its ancestors.
import type { Mask } from '../host/children.ts'
import type { Host } from '../host/host.ts'
import { DELEGATING_TOOLS, isForRootsOnly } from '../host/policy.ts'
import { CODE_TOOL } from '../host/toolset.ts'
import type { Ownership } from './ownership.ts'
import type { AgentRecord, Policy } from './record.ts'

/** For an agent whose policy sets none. */
const DEFAULT_MAX_DEPTH = 3

export const TOO_DEEP = 'This agent is at the depth limit and cannot start agents. Do the work yourself.'
const NO_FENCE = 'This agent must keep to its own folder, and the package that enforces that is switched off.'

/** The deepest level at which the agent or a descendant may run. */
export function maxDepthOf(lineage: AgentRecord[]): number {
  const limits = lineage.flatMap(({ policy }) => policy.maxDepth ?? [])
  return limits.length > 0 ? Math.min(...limits) : DEFAULT_MAX_DEPTH
}

export const mayDelegate = (lineage: AgentRecord[]): boolean => (lineage[0]?.depth ?? 0) < maxDepthOf(lineage)

export const hasOwnFolder = (lineage: AgentRecord[]): boolean =>
  lineage.some(({ policy }) => policy.ownFolder)

/** The agent's mask joined with those of its ancestors. */
export function maskOf(lineage: AgentRecord[]): Mask {
  const [first, ...others] = lineage.flatMap(({ policy: { allow } }) => (allow ? [allow] : []))
  return {
    allow: first?.filter((tool) => others.every((allow) => allow.includes(tool))),
    deny: lineage.flatMap(({ policy }) => policy.deny ?? []),
  }
}

/** In a deny list, `report` means whichever tool the host has for it. An allow list need not name the means of answering. */
function isMasked({ allow, deny = [] }: Policy, tool: string, reportTool: string): boolean {
  if (deny.includes(tool) || (tool === reportTool && deny.includes('report'))) return true
  if (allow) return ![...allow, reportTool, 'structured_output'].includes(tool)
  return tool === CODE_TOOL && deny.length > 0
}

/** Which tools an agent may use. */
export class ToolAccess {
  /** Whether a package has loaded the fence. */
  hasFence = false
  readonly #host: Pick<Host, 'sessions' | 'children'>
  readonly #ownership: Pick<Ownership, 'lineage'>

  constructor(host: Pick<Host, 'sessions' | 'children'>, ownership: Pick<Ownership, 'lineage'>) {
    this.#host = host
    this.#ownership = ownership
  }

  toolsOf(id: string): string[] {
    return this.#host.sessions.toolNames(id).filter((tool) => this.refusal(id, tool) === undefined)
  }

  refusal(id: string, tool: string): string | undefined {
    const lineage = this.#ownership.lineage(id)
    if (lineage.length === 0) return undefined
    if (!this.hasFence && hasOwnFolder(lineage)) return NO_FENCE
    // This runs for each tool at each step, and asking the host for its report tool is slow.
    const restricted = lineage.filter(({ policy }) => policy.allow || policy.deny?.length)
    if (restricted.some(({ policy }) => isMasked(policy, tool, this.#host.children.reportTool)))
      return `The tool ${tool} is not available to this agent. Do without it, or say in your result what you needed.`
    if (!lineage[0]?.managed) return undefined
    if (isForRootsOnly(tool)) return `Only the root conversation can use ${tool}.`
    return DELEGATING_TOOLS.includes(tool) && !mayDelegate(lineage) ? TOO_DEEP : undefined
  }
}
