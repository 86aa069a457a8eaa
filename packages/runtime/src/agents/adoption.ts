import type { SessionInfo } from '../host/sessions.ts'
import { preview } from '../text.ts'
import { saidOnly } from './answer.ts'
import { asksForApproval } from './approvals.ts'
import type { Core } from './core.ts'
import { BUILT_IN } from './kinds.ts'
import { announce } from './lifecycle.ts'
import { type AgentRecord, newRecord } from './record.ts'
import type { Tree } from './tree.ts'

const NAME_CHARS = 120

function governance(
  core: Core,
  child: SessionInfo,
  parent: AgentRecord | undefined,
): Pick<AgentRecord, 'row' | 'governed' | 'policy'> {
  if (parent?.governed) return { row: parent.row, governed: true, policy: {} }
  for (const { row, governs } of core.kinds.loaded) {
    const policy = governs?.(child)
    if (policy) return { row, governed: true, policy }
  }
  return { row: BUILT_IN, governed: false, policy: {} }
}

/** A one-shot child has no label until its first step, so until then it takes that of its parent's last open call. */
function nameOf(core: Core, tree: Tree, label: string | undefined, parent: string): string {
  if (label !== undefined) return tree.freeName(preview(label, NAME_CHARS) || 'subagent')
  const call = [...(core.runs.get(parent)?.calls.values() ?? [])].at(-1)
  return preview(call?.subject || 'subagent', NAME_CHARS)
}

/** Gives a record to a child that the host's own tools have started or loaded. */
function adopt(core: Core, child: SessionInfo, parent: string): void {
  const tree = core.trees.hold(core.trees.rootOf(child))
  let agent = tree.get(child.id)
  if (!agent) {
    const label = core.host.sessions.continuableLabel(child.id)
    const oneShot = label === undefined || core.host.capacity.isAwaited(child.id)
    agent = newRecord({
      id: child.id,
      root: tree.root,
      parent,
      depth: child.depth,
      name: nameOf(core, tree, label, parent),
      oneShot,
      directory: core.host.sessions.directory(child.id),
      launched: true,
      ...governance(core, child, tree.get(parent)),
    })
    core.trees.add(agent)
    core.store.save(agent)
    announce(core, agent)
  }
  if (asksForApproval(core, agent)) core.host.people.letChildAsk(agent.id)
}

/** Returns, for a child that has no record and may need one, the error with which to refuse its steps. */
export function adoptChildren(core: Core): (id: string) => unknown {
  const refused = new Map<string, unknown>()
  core.host.capacity.leaveToQueue((id, parent) => {
    if (core.trees.record(id)) return true
    const child = parent && { ...parent, id, parent: parent.id, depth: parent.depth + 1 }
    return child !== undefined && governance(core, child, core.trees.record(child.parent)).governed
  })
  core.host.events.unloaded.on((id) => refused.delete(id))
  core.host.events.labelled.on((id, label) => {
    const agent = core.trees.record(id)
    if (agent?.oneShot) agent.name = preview(label, NAME_CHARS)
  })
  core.host.events.loaded.on((child) => {
    if (child.parent === undefined) return
    try {
      adopt(core, child, child.parent)
    } catch (error) {
      // A child with a past may have a policy that cannot be read now.
      const ungoverned = !governance(core, child, core.trees.record(child.parent)).governed
      if (!ungoverned || core.host.sessions.loggedMail(child.id).length > 0) refused.set(child.id, error)
    }
  })
  return (id) => refused.get(id)
}

const searched = new WeakSet<Tree>()

/** Finds the children that the host's tools started before Muster was there. Looks once, and only if there may be some. */
export async function adoptEarlier(core: Core, root: string): Promise<void> {
  const { sessions, children } = core.host
  const known = core.trees.view(root)
  if (searched.has(known) || !sessions.isLoaded(root) || core.trees.isOwnedElsewhere(root)) return
  searched.add(known)
  const adopted = known.records.filter(
    ({ parent, policy }) => parent === root && policy.provider === undefined,
  )
  if (sessions.delegationCount(root) <= adopted.length) return
  for (const { id, parent, depth, label } of await children.stored(root)) {
    if (core.trees.hold(root).get(id)) continue
    const { end, text, at } = await children.lastTurn(id)
    const tree = core.trees.hold(root)
    if (tree.get(id) || sessions.isRunning(id)) continue
    const status = !end
      ? 'interrupted'
      : end.kind === 'cancelled'
        ? 'stopped'
        : end.kind === 'completed' && text
          ? 'done'
          : 'failed'
    const reason = end && 'why' in end ? end.why : undefined
    const name = nameOf(core, tree, label, parent)
    const past = {
      status,
      reason,
      launched: true,
      stepped: true,
      answered: text !== '',
      createdAt: at,
      since: at,
      activeAt: at,
    } as const
    const agent = newRecord({
      id,
      root,
      parent,
      depth,
      name,
      row: BUILT_IN,
      governed: false,
      policy: {},
      ...past,
    })
    core.trees.add(agent)
    core.store.save(agent)
    if (text) core.store.saveSaid(id, saidOnly(text))
    core.changed.emit(agent)
  }
}
