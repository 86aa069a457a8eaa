// The transitions by which an agent ends.
import type { Reason } from '../../phrases/reasons.ts'
import type { NextState } from './next-state.ts'
import { type AgentState, type DoNotWake, isActive, isPausedWithOthers, type Outcome } from './state.ts'

export const FOR_CHILDREN: Reason = { code: 'waits-for-agents' }

export function end(
  next: NextState,
  id: string,
  outcome: Outcome,
  { doNotWake = [] as DoNotWake, cancel = true } = {},
): void {
  const { phase, hostWillReport } = next.get(id)
  if (phase.name === 'in-turn') next.emit({ type: 'close-turn', id })
  next.move(id, outcome.status, outcome.reason)
  next.set(id, { phase: { name: 'ended' } })
  next.emit({ type: 'report-ending', id, worked: phase.name !== 'continued', doNotWake })
  next.emit({ type: 'save-inbox', id, cancel })
  if (hostWillReport) next.emit({ type: 'inspect', id })
}

/** One that was paused with others would go on with them, so a stop reaches it too. */
function stopOne(next: NextState, agent: AgentState, reason: Reason, doNotWake: DoNotWake): void {
  if (isActive(agent)) end(next, agent.id, { status: 'stopped', reason }, { doNotWake })
  else if (isPausedWithOthers(agent)) next.move(agent.id, 'stopped', reason)
}

/** Stops an agent and all its descendants. The parent hears of them through that agent. */
export function stop(next: NextState, agent: AgentState, reason: Reason, doNotWake: DoNotWake): void {
  stopOne(next, agent, reason, doNotWake)
  const below = [...next.agents.values()]
    .filter((each) => next.isBelow(each, agent.id))
    .sort((a, b) => a.depth - b.depth)
  const withAncestor: Reason = { code: 'ancestor-stopped', params: { name: agent.name } }
  for (const each of below) stopOne(next, each, withAncestor, 'everyone')
}

export function stopAll(next: NextState, reason: Reason): void {
  for (const agent of [...next.agents.values()].sort((a, b) => a.depth - b.depth))
    stopOne(next, agent, reason, 'everyone')
}

export function awaitCheck(next: NextState, id: string): void {
  next.move(id, 'waiting', { code: 'waits-for-check' })
  next.emit({ type: 'run-check', id })
}

/** Settles an agent that is between turns and has nothing to read. */
export function conclude(next: NextState, id: string): void {
  const { phase, status, hasCheck } = next.get(id)
  if (phase.name === 'continued') {
    next.move(id, phase.earlierOutcome.status, phase.earlierOutcome.reason)
    next.set(id, { phase: { name: 'ended' }, hostWillReport: undefined })
  } else if (next.hasActiveChild(id)) {
    if (status !== 'waiting') next.move(id, 'waiting', FOR_CHILDREN)
  } else {
    // Its answer so far lacks that child's work, so it is not done.
    const paused = [...next.agents.values()].find(
      (each) => each.parent === id && !each.oneShot && isPausedWithOthers(each),
    )
    const neverStarted: Outcome = { status: 'stopped', reason: { code: 'never-started' } }
    const own = phase.name === 'finished' ? phase.pendingOutcome : neverStarted
    if (paused) end(next, id, { status: 'paused', reason: paused.reason }, { cancel: false })
    else if (hasCheck && own.status === 'done') awaitCheck(next, id)
    else end(next, id, own, { cancel: false })
  }
}
