import { notification } from '@dsh-muster/delegation-core'
import { type AgentType, detach, type Given, type Muster } from '@dsh-muster/runtime'
import { type Config, ROW } from './config.ts'
import { dataOf, type Results } from './results.ts'

/** What sets a delegation apart from the runtime's other agents. */
export function agentTypeOf(
  { agents }: Muster,
  results: Results,
  { maxConcurrent, ...settings }: Config & Given,
): AgentType {
  return {
    row: ROW,
    settings: { ...settings, approvals: 'deny', approvalTimeoutMs: 0 },
    slots: { max: maxConcurrent, maxQueued: Infinity, per: 'root' },
    resultTool: 'delegation_read',
    notice({ agent }) {
      const { name: id, status, parent } = agent
      dataOf(agent).workedBefore = agent.workedMs
      // Before the notice is stored. If this fails, the next read takes the result from the ledger.
      detach(`saving ${id}`, () => results.save(agent))
      const pending = agents
        .view(agent.root)
        .active.some((each) => each.row === ROW && each.parent === parent)
      return { summary: `Delegation ${id}: ${status}`, body: notification({ id, status }), wake: !pending }
    },
  }
}
