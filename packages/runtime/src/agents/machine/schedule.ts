import type { NextState } from './next-state.ts'
import type { AgentState, Limits } from './state.ts'

/** How many agents of a pool have that status. */
export const countInPool = (
  agents: AgentState[],
  poolOf: Limits['poolOf'],
  pool: string | undefined,
  status: string,
): number => agents.filter((agent) => agent.status === status && poolOf(agent)?.name === pool).length

/** Gives free slots to queued agents, first come first served. An agent that waits holds none. */
export function giveOutSlots(next: NextState, { poolOf, perConversation }: Limits): void {
  const { active } = next
  const taken = new Map<string, number>()
  let atWork = 0
  const take = (pool: string | undefined): void => {
    if (pool === undefined) return
    taken.set(pool, (taken.get(pool) ?? 0) + 1)
    atWork++
  }
  for (const agent of active) if (agent.status === 'running') take(poolOf(agent)?.name)

  for (const agent of active.filter(({ status }) => status === 'queued')) {
    const { id, managed, oneShot, phase, reason } = agent
    const pool = poolOf(agent)
    if (pool && (taken.get(pool.name) ?? 0) >= pool.max) {
      if (reason) next.set(id, { reason: undefined })
    } else if (pool && atWork >= perConversation) {
      if (!reason) next.set(id, { reason: { code: 'host-is-full', params: { limit: perConversation } } })
    } else {
      take(pool?.name)
      next.move(id, 'running')
      if (!managed && !oneShot) next.set(id, { hostWillReport: true })
      // One that is in its turn comes to its next step by itself.
      if (phase.name !== 'in-turn') next.emit({ type: 'inspect', id })
    }
  }
}
