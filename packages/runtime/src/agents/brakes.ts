import { number } from '../text.ts'
import type { Core } from './core.ts'
import type { AgentRecord } from './record.ts'

export const budgetOf = (core: Core, agent: AgentRecord): number =>
  agent.policy.budget ?? core.kinds.of(agent).settings.tokenBudget

/** The agent itself, or the ancestor, whose budget is used up. */
export function outOfTokens(core: Core, agent: AgentRecord): AgentRecord | undefined {
  return core.trees
    .of(agent)
    .lineage(agent.id)
    .findLast((each) => each.governed && each.spent >= budgetOf(core, each))
}

export function budgetReason(core: Core, agent: AgentRecord, holder: AgentRecord): string {
  const whose = holder === agent ? 'its token budget' : `the token budget of ${JSON.stringify(holder.name)}`
  return `${whose} is used up (${number(holder.spent)} of ${number(budgetOf(core, holder))})`
}

/** Why the agent must not make another model request, if it must not. */
export function brakeOn(core: Core, agent: AgentRecord): string | undefined {
  if (!agent.governed) return undefined
  const ofRow = core.kinds.of(agent).brake?.(agent)
  if (ofRow) return ofRow
  const holder = outOfTokens(core, agent)
  if (holder) return budgetReason(core, agent, holder)
  const { maxRepeatedCalls } = core.kinds.of(agent).settings
  const cycle = core.runs.get(agent.id)?.repeats.cycle(maxRepeatedCalls)
  if (cycle === undefined) return undefined
  return `it repeated ${cycle === 1 ? 'the same call' : `a cycle of ${cycle} calls`} with the same results (limit ${maxRepeatedCalls} calls)`
}
