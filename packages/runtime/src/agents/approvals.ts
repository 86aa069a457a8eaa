import type { ApprovalRequest } from '../host/people.ts'
import { codeBlock } from '../text.ts'
import type { Core } from './core.ts'
import { move, requeue } from './lifecycle.ts'
import type { AgentRecord } from './record.ts'

export const asksForApproval = (core: Core, agent: AgentRecord): boolean =>
  agent.governed && core.kinds.of(agent).settings.approvals === 'ask'

/** The agent is `waiting` and holds no slot while `ask` runs, which is for `approvalTimeoutMs` at most. */
export async function whileAsking<T>(
  core: Core,
  agent: AgentRecord,
  reason: string,
  ask: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const run = core.runs.get(agent.id)
  const timeout = new AbortController()
  const timer = setTimeout(() => timeout.abort(), core.kinds.of(agent).settings.approvalTimeoutMs)
  if (run) run.questions++
  if (run) move(core, agent, 'waiting', reason)
  try {
    return await ask(timeout.signal)
  } finally {
    clearTimeout(timer)
    if (run && --run.questions === 0 && core.runs.get(agent.id) === run && agent.status === 'waiting') {
      requeue(core, agent)
      await core.pulse.until(() => agent.status !== 'queued', new AbortController().signal)
    }
  }
}

async function askPerson(core: Core, agent: AgentRecord, request: ApprovalRequest): Promise<boolean> {
  const call = core.runs.get(agent.id)?.calls.get(request.callId ?? '')
  // No one can approve a call that cannot be shown.
  if (!call || !asksForApproval(core, agent)) return false
  const question = {
    header: 'Approval',
    question: `Agent ${JSON.stringify(agent.name)} asks to call ${request.tool}. Allow it?`,
    detail: codeBlock(
      JSON.stringify({ tool: call.tool, arguments: call.args, reason: request.reason }, null, 2),
      'json',
    ),
  }
  return whileAsking(core, agent, `for a person to approve ${request.tool}`, (timeout) =>
    core.host.people.confirm(agent.root, question, AbortSignal.any([timeout, request.signal ?? timeout])),
  )
}

export function relayApprovals(core: Core): void {
  core.host.people.decideApprovals((id, request) => {
    const agent = core.trees.record(id)
    return agent?.governed ? askPerson(core, agent, request) : undefined
  })
}
