// The transitions after a time in which the host did not run.
import { awaitCheck, end } from './endings.ts'
import type { NextState } from './next-state.ts'
import { type AgentEvent, isBeingChecked, waitsForProvider, workedMs } from './state.ts'

const MAX_CRASHES = 3

export function hostWentDown(
  next: NextState,
  { root, lastSeen, crashed, notResumed }: Extract<AgentEvent, { type: 'host-went-down' }>,
): void {
  for (const { id, hostWillReport } of next.agents.values())
    if (hostWillReport) next.set(id, { hostWillReport: undefined })
  const resumed: string[] = []
  // Those that had a slot get one back first.
  for (const agent of next.active.sort(
    (a, b) => Number(b.status === 'running') - Number(a.status === 'running'),
  )) {
    const { id, status, reason, oneShot, since } = agent
    const midTurn = agent.phase.name === 'in-turn' || agent.phase.name === 'cut-off'
    const wasAtWork =
      status === 'running' ||
      isBeingChecked(agent) ||
      (status === 'waiting' && midTurn && !waitsForProvider(agent))
    const crashes = agent.crashes + Number(crashed && wasAtWork)
    next.set(id, {
      crashes,
      // The time that the host was down is not time worked.
      workedMs: workedMs(agent, lastSeen),
      since: next.at,
      history: [...agent.history, [Math.max(since, lastSeen), 'interrupted']],
      ...(midTurn && { phase: { name: 'cut-off' } }),
    })
    if (midTurn && !oneShot) next.emit({ type: 'tell-of-cut-off', id })
    const why = notResumed.get(id)
    if (why?.code === 'archived') end(next, id, { status: 'stopped', reason: why }, { doNotWake: 'everyone' })
    else if (why) end(next, id, { status: 'interrupted', reason: why }, { doNotWake: [root] })
    else if (crashes >= MAX_CRASHES)
      end(next, id, {
        status: 'interrupted',
        reason: { code: 'crash-loop', params: { times: MAX_CRASHES } },
      })
    else {
      resumed.push(id)
      if (isBeingChecked(agent)) awaitCheck(next, id)
      else if (status === 'waiting' && !midTurn) next.move(id, 'waiting', reason)
      else next.move(id, 'queued')
    }
  }
  if (resumed.length > 0) next.emit({ type: 'report-resumed', ids: resumed })
}

/** The time that the machine slept is not time worked. */
export function hostSlept(next: NextState, since: number): void {
  for (const agent of next.active.filter(({ status }) => status !== 'queued'))
    next.set(agent.id, { workedMs: workedMs(agent, since), since: next.at })
}
