import { isDeepStrictEqual } from 'node:util'
import type { Reason } from '../../phrases/reasons.ts'
import type { NextState } from './next-state.ts'
import { type AgentState, type Limits, waitsForProvider } from './state.ts'

/** How many agents of a pool have that status. */
export const countInPool = (
  agents: AgentState[],
  poolOf: Limits['poolOf'],
  pool: string | undefined,
  status: string,
): number => agents.filter((agent) => agent.status === status && poolOf(agent)?.name === pool).length

function setReason(next: NextState, agent: AgentState, reason: Reason | undefined): void {
  if (!isDeepStrictEqual(agent.reason, reason)) next.set(agent.id, { reason })
}

/** Queues those that waited for their provider and may ask it again, and keeps the others' reasons up to date. */
function followProviders(next: NextState, { holdOf }: Limits): void {
  for (const agent of next.active.filter(waitsForProvider)) {
    const hold = holdOf(agent)
    if (hold?.code === 'waits-for-provider') setReason(next, agent, hold)
    else next.move(agent.id, 'queued')
  }
}

const isInTurn = ({ phase }: AgentState): number => Number(phase.name === 'in-turn')

/** Gives free slots to queued agents: to those in the middle of a turn, then first come first served. */
export function giveOutSlots(next: NextState, limits: Limits): void {
  followProviders(next, limits)
  const { poolOf, holdOf, hostCap, maxWorking } = limits
  const { active } = next
  const taken = new Map<string | undefined, number>()
  let working = 0
  const take = (pool: string | undefined): void => {
    taken.set(pool, (taken.get(pool) ?? 0) + 1)
    working++
  }
  for (const agent of active) if (agent.status === 'running') take(poolOf(agent)?.name)

  const queue = active.filter(({ status }) => status === 'queued').sort((a, b) => isInTurn(b) - isInTurn(a))
  for (const agent of queue) {
    const { id, managed, oneShot, phase } = agent
    const [pool, hold] = [poolOf(agent), holdOf(agent)]
    if (hold || (pool && (taken.get(pool.name) ?? 0) >= pool.max)) setReason(next, agent, hold)
    else if (pool && working - (taken.get(undefined) ?? 0) >= hostCap)
      setReason(next, agent, { code: 'host-is-full', params: { limit: hostCap } })
    else if (working >= maxWorking)
      setReason(next, agent, { code: 'too-many-working', params: { limit: maxWorking } })
    else {
      take(pool?.name)
      next.move(id, 'running')
      if (!managed && !oneShot) next.set(id, { hostWillReport: true })
      // One that is in its turn comes to its next step by itself.
      if (phase.name !== 'in-turn') next.emit({ type: 'inspect', id })
    }
  }
}
