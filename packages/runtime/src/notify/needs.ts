// What a conversation needs a person for, read from its state. So a crash loses nothing that is still true.
import type { Agents } from '../agents/agents.ts'
import { isActive, isPausedWithOthers } from '../agents/machine/state.ts'
import type { WorkStatus } from '../agents/work.ts'
import type { AgentRecord } from '../agents/record.ts'
import type { Tree } from '../agents/tree.ts'
import type { Host } from '../host/host.ts'
import type { Reason } from '../phrases/reasons.ts'
import type { Rooms } from '../rooms/rooms.ts'
import { type Need, redoneAmong, unmergedIn } from './need.ts'

export interface Sources {
  host: Pick<Host, 'people' | 'sessions'>
  agents: Agents
  rooms: Rooms
}

/** Pauses that someone has asked for, or that the room tells of itself. */
const WANTED: Reason['code'][] = ['paused-by-person', 'paused-by-chair', 'room-paused', 'group-work-off']

export const isBrake = (reason: Reason | null | undefined): reason is Reason =>
  !!reason && !WANTED.includes(reason.code)

/** When the last of them changed its status. */
export const latest = (agents: AgentRecord[]): number =>
  agents.reduce((last, { since }) => Math.max(last, since), 0)

function ofAgent({ agents }: Sources, tree: Tree, agent: AgentRecord, kind: Need['kind']): Need {
  const { id, root, name, since, reason } = agent
  const next = agents.steering.nextStepFor(tree, agent)
  return { key: `${id} ${since}`, root, kind, stamp: since, reason, agent: { id, name }, next }
}

function ofConversation({ host, agents }: Sources, tree: Tree): Need[] {
  const { root } = tree
  const needs = host.people
    .openAsks(root)
    .map(({ id, kind, agent, asked }): Need => ({ key: id, root, kind, stamp: 0, agent, asked }))
  const reason = agents.views.ceiling(root)
  if (reason) {
    const count = tree.records.filter((agent) => agent.reason?.code === 'ceiling').length
    const stamp = agents.conversations.spending(root).tokens
    needs.push({ key: 'ceiling', root, kind: 'ceiling', stamp, reason, count })
  }
  if (agents.conversations.isOutOfWakes(root))
    needs.push({ key: 'wakes', root, kind: 'wakes', stamp: latest(tree.records) })
  return needs
}

function ofPauses(sources: Sources, tree: Tree): Need[] {
  const { root, records } = tree
  const paused = records.filter(
    ({ status, reason, oneShot }) =>
      status === 'paused' && !oneShot && isBrake(reason) && reason.code !== 'ceiling',
  )
  const shared = Map.groupBy(paused.filter(isPausedWithOthers), ({ reason }) => String(reason?.code))
  return [
    ...[...shared].map(([key, held]): Need => {
      const reason = held.at(-1)?.reason
      return { key, root, kind: 'provider', stamp: latest(held), reason, count: held.length }
    }),
    ...paused
      .filter((agent) => !isPausedWithOthers(agent))
      .map((agent) => ofAgent(sources, tree, agent, 'brake')),
  ]
}

/** A room stands once, with the conversation that owns it. */
const ofRooms = ({ rooms }: Sources, root: string): Need[] =>
  rooms.of(root).flatMap((room): Need[] => {
    const { id, name, kind, owner, state, reason } = room.stored
    if (owner !== root || state !== 'paused' || !isBrake(reason)) return []
    const pause = room.timeline.findLast(({ line }) => line.code === 'held' || line.code === 'paused')
    const need = { key: id, root, stamp: pause?.at ?? 0, reason, room: { id, name } }
    if (kind === 'team') return [{ ...need, kind: 'held-room' }]
    return [{ ...need, kind: 'paused-group', next: reason.code === 'out-of-tokens' ? undefined : 'resume' }]
  })

/** What holds work up until a person acts. */
export const holdsOf = (sources: Sources, tree: Tree): Need[] => [
  ...ofConversation(sources, tree),
  ...ofPauses(sources, tree),
  ...ofRooms(sources, tree.root),
]

function ofOutage({ host, agents }: Sources, { root, active }: Tree): Need[] {
  const waiting = active.filter(({ reason }) => reason?.code === 'waits-for-provider')
  // The one that is making a try is running, and has not left the outage by that.
  const atWork = [...active.map(({ id }) => id), ...(host.sessions.isRunning(root) ? [root] : [])]
  const outage = agents.conversations.outageOf(atWork)
  const reason = outage?.reason ?? waiting[0]?.reason ?? agents.conversations.whyRootWaits(root)
  if (!reason) return []
  const count = new Set([...waiting.map(({ id }) => id), ...(outage?.hit ?? []).filter((id) => id !== root)])
    .size
  return [{ key: 'outage', root, kind: 'outage', stamp: outage?.beganAt ?? latest(waiting), reason, count }]
}

function ofFailures(sources: Sources, tree: Tree): Need[] {
  const hasFailed = ({ status, oneShot }: AgentRecord): boolean =>
    !oneShot && (status === 'failed' || status === 'interrupted')
  const families = Map.groupBy(tree.records, ({ parent }) => parent)
  return [...families.values()]
    .filter((siblings) => siblings.some(hasFailed))
    .flatMap((siblings) => {
      const wasRedone = redoneAmong(siblings)
      return siblings.filter((agent) => hasFailed(agent) && !wasRedone(agent))
    })
    .map((agent) => {
      const failure = agent.reason?.code.startsWith('check-') ? 'check' : 'failed'
      return ofAgent(sources, tree, agent, agent.status === 'interrupted' ? 'interrupted' : failure)
    })
}

/** Work is left to a person once whoever would merge it, or build on it, has stopped working. */
function isLookedAfter({ host, rooms }: Sources, tree: Tree): (agent: AgentRecord) => boolean {
  const members = rooms
    .of(tree.root, 'group')
    .filter(({ stored }) => stored.state !== 'closed')
    .flatMap((room) => room.members.flatMap(({ id }) => tree.get(id) ?? []))
  const inBusyGroup = new Set(members.some(isActive) ? members : [])
  return (agent) => {
    const parent = tree.get(agent.parent)
    return inBusyGroup.has(agent) || (parent ? isActive(parent) : host.sessions.isRunning(tree.root))
  }
}

/** Everything, with one entry at most for an agent that has ended. `workOf` may answer from a cache. */
export function needsOf(
  sources: Sources,
  tree: Tree,
  workOf: (agent: AgentRecord) => WorkStatus | undefined,
): Need[] {
  const workers = tree.records.map((agent) => ({
    agent,
    id: agent.id,
    parent: agent.parent,
    work: workOf(agent),
  }))
  const unmerged = new Map(unmergedIn(workers).map((worker) => [worker.id, worker]))
  const isSettled = ({ agent, kind, reason }: Need): boolean => {
    const [record, ...above] = tree.lineage(agent?.id ?? '')
    if (!record || kind === 'approval' || kind === 'question') return false
    // It goes on with the ancestor whose budget is raised.
    const goesOnWithAncestor =
      reason?.code === 'ancestor-out-of-tokens' && above.some((each) => each.reason?.code === 'out-of-tokens')
    return goesOnWithAncestor || workOf(record) === 'discarded'
  }
  const troubles = [...holdsOf(sources, tree), ...ofOutage(sources, tree), ...ofFailures(sources, tree)]
    .filter((need) => !isSettled(need))
    .map((need) => (need.agent && unmerged.delete(need.agent.id) ? { ...need, hasWork: true } : need))
  if (unmerged.size === 0) return troubles

  const isInHand = isLookedAfter(sources, tree)
  const left = [...unmerged.values()].filter(({ agent }) => !isInHand(agent))
  return [
    ...troubles,
    ...left.map(({ agent: { id, root, name, since }, work }): Need => {
      const kind = work === 'in conflict' ? 'conflict' : 'unmerged'
      return { key: `${id} ${since} ${kind}`, root, kind, stamp: since, agent: { id, name }, hasWork: true }
    }),
  ]
}
