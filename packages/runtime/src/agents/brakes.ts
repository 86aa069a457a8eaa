// What keeps an agent from its next request. Each function takes the agent's lineage: itself, then its ancestors.
import { existsSync } from 'node:fs'
import type { Reason } from '../phrases/reasons.ts'
import type { Outcome } from './machine/state.ts'
import { maxDepthOf } from './policy.ts'
import type { AgentRecord } from './record.ts'
import type { Repeats } from './repeats.ts'
import type { AgentTypes } from './types.ts'

export const budgetOf = (types: AgentTypes, agent: AgentRecord): number =>
  agent.policy.budget ?? types.of(agent).settings.tokenBudget

/** The agent itself, or the ancestor, whose budget is used up. */
export function outOfTokens(
  types: AgentTypes,
  lineage: AgentRecord[],
): { holder: AgentRecord; reason: Reason } | undefined {
  const holder = lineage.findLast((each) => each.managed && each.spent >= budgetOf(types, each))
  if (!holder) return undefined
  const params = { spent: holder.spent, budget: budgetOf(types, holder) }
  if (holder === lineage[0]) return { holder, reason: { code: 'out-of-tokens', params } }
  return { holder, reason: { code: 'ancestor-out-of-tokens', params: { ...params, name: holder.name } } }
}

/** How the agent ends if it must not make another model request. */
export function brakeOn(
  types: AgentTypes,
  lineage: AgentRecord[],
  repeats: Repeats | undefined,
): Outcome | undefined {
  const [agent] = lineage
  if (!agent?.managed) return undefined
  const { depth, directory: path } = agent
  const maxDepth = maxDepthOf(lineage)
  if (depth > maxDepth)
    return { status: 'failed', reason: { code: 'too-deep', params: { depth, limit: maxDepth } } }
  // The host would move it to the workspace, and it would go on in files that it was not asked to work on.
  if (path !== undefined && !existsSync(path))
    return { status: 'failed', reason: { code: 'directory-gone', params: { path } } }

  const { brake, whyRetired, settings } = types.of(agent)
  const retirement = whyRetired?.(agent)
  if (retirement) return { status: 'stopped', reason: retirement }
  const reason = brake?.(agent) ?? outOfTokens(types, lineage)?.reason
  if (reason) return { status: 'paused', reason }
  const limit = settings.maxRepeatedCalls
  const cycle = repeats?.cycle(limit)
  return cycle === undefined
    ? undefined
    : { status: 'paused', reason: { code: 'repeats', params: { cycle, limit } } }
}
