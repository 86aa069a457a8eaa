import { type Core, touch } from './core.ts'
import type { Launcher } from './launch.ts'
import { conclude, move } from './lifecycle.ts'
import type { AgentRecord } from './record.ts'
import type { Tree } from './tree.ts'

type Seat = Pick<AgentRecord, 'row' | 'parent' | 'root' | 'governed' | 'oneShot'>

/** Agents with the same pool share one cap. The host's own foreground calls have none. */
function poolOf(core: Core, agent: Seat): string | undefined {
  if (agent.oneShot && !agent.governed) return undefined
  const { row, slots } = core.kinds.of(agent)
  return `${row} ${slots.per === 'root' ? agent.root : agent.parent}`
}

export function occupancy(core: Core, tree: Tree, seat: Seat): { running: number; queued: number } {
  const pool = poolOf(core, seat)
  const peers = pool === undefined ? [] : tree.active.filter((each) => poolOf(core, each) === pool)
  const count = (status: string): number => peers.filter((each) => each.status === status).length
  return { running: count('running'), queued: count('queued') }
}

const atWork = (core: Core, tree: Tree): number =>
  tree.active.filter((each) => each.status === 'running' && poolOf(core, each) !== undefined).length

/** Gives free slots to queued agents, first come first served. An agent that waits holds none. */
export function fillSlots(core: Core, launcher: Launcher, tree: Tree): void {
  if (core.host.process.closing || core.frozen.has(tree)) return
  const full = new Set<string | undefined>()
  for (const agent of tree.active) {
    const pool = poolOf(core, agent)
    if (agent.status !== 'queued' || full.has(pool)) continue
    if (occupancy(core, tree, agent).running >= core.kinds.of(agent).slots.max) {
      full.add(pool)
      continue
    }
    const { limit } = core.host.capacity
    if (pool !== undefined && atWork(core, tree) >= limit) {
      const reason = `DSH's maxActiveSubagents of ${limit} leaves no room for it`
      if (agent.reason !== reason) touch(core, Object.assign(agent, { reason }))
      continue
    }
    move(core, agent, 'running')
    // One that is in a turn, or that the host is about to start, comes to its step by itself.
    if (core.host.sessions.isRunning(agent.id)) continue
    if (core.courier.wakes(agent.id)) launcher.launch(agent)
    else if (agent.standing || !core.host.sessions.isLoaded(agent.id)) launchOrConclude(core, launcher, agent)
  }
}

/** Its mail may still be on its way to a locked ledger, so having none counts only once that has caught up. */
function launchOrConclude(core: Core, launcher: Launcher, agent: AgentRecord): void {
  core.ledger.afterBacklog(() => {
    if (agent.status !== 'running' || core.host.sessions.isRunning(agent.id) || core.host.process.closing)
      return
    if (core.courier.wakes(agent.id)) launcher.launch(agent)
    else conclude(core, agent)
  })
}
