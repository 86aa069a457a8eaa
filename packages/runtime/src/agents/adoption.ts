import { SUBAGENT_TOOLS } from '../host/delegation.ts'
import type { Host } from '../host/host.ts'
import type { SessionInfo } from '../host/sessions.ts'
import { preview } from '../text.ts'
import { saidOnly } from './answer.ts'
import type { Asking } from './asking.ts'
import { CHECK_PARAMETER, checkedCommand, termsFor } from './checks/terms.ts'
import type { Outcome } from './machine/state.ts'
import type { Notices } from './notices.ts'
import type { Ownership } from './ownership.ts'
import type { ToolAccess } from './policy.ts'
import { type AgentRecord, newRecord, type Policy } from './record.ts'
import { narrowed, ROLE_PARAMETER, type RoleSource } from './role.ts'
import type { AgentStore } from './store.ts'
import type { Tracker } from './tracker.ts'
import { Tree } from './tree.ts'
import { type AgentTypes, BUILT_IN } from './types.ts'

const NAME_CHARS = 120

interface Needs {
  host: Pick<Host, 'sessions' | 'children' | 'capacity' | 'events' | 'people' | 'models' | 'delegation'>
  store: AgentStore
  ownership: Ownership
  types: AgentTypes
  tracker: Tracker
  asking: Asking
  notices: Notices
  access: ToolAccess
  roles: RoleSource
}

type Management = Pick<AgentRecord, 'row' | 'managed' | 'policy'>

export const nameFrom = (label: string | undefined): string => preview(label ?? '', NAME_CHARS) || 'subagent'

/** Gives records to the children that the host's own tools start. */
export class Adoption {
  readonly #needs: Needs
  readonly #refusals = new Map<string, unknown>()
  readonly #searchedRoots = new Set<string>()
  readonly #termsOfCall: (parent: string) => Policy | undefined

  constructor(needs: Needs) {
    this.#needs = needs
    const { host, ownership } = needs
    const managesChildOf = (parent: SessionInfo): boolean => this.#managementBelow(parent).managed
    host.capacity.leaveToQueue(
      (id, parent) => ownership.record(id) !== undefined || (parent !== undefined && managesChildOf(parent)),
    )
    this.#termsOfCall = host.delegation.extend<Policy>({
      offeredTo: (parent) => (managesChildOf(parent) ? { check: CHECK_PARAMETER } : undefined),
      read: { check: CHECK_PARAMETER, role: ROLE_PARAMETER },
      termsOf: (parent, args) => this.#termsOf(parent, args),
    })
    for (const tool of SUBAGENT_TOOLS)
      needs.roles.offer({ tool, parameter: 'role', schema: ROLE_PARAMETER, to: managesChildOf })
    host.events.loaded.on((child) => child.parent !== undefined && this.#adopt(child, child.parent))
    host.events.unloaded.on((id) => [this.#refusals, this.#searchedRoots].forEach((each) => each.delete(id)))
  }

  /** For a child that needs a record and could not be given one, the error with which to refuse its steps. */
  refusalOf(id: string): unknown {
    return this.#refusals.get(id)
  }

  /** Records the children that ended before Muster was there. It looks once, and only if there may be some. */
  async findEarlier(tree: Tree): Promise<boolean> {
    const { host, store, ownership } = this.#needs
    const { root } = tree
    if (this.#searchedRoots.has(root) || !host.sessions.isLoaded(root) || ownership.isOwnedElsewhere(root))
      return false
    this.#searchedRoots.add(root)
    const adopted = tree.records.filter(
      ({ parent, policy }) => parent === root && policy.provider === undefined,
    )
    if (host.sessions.delegationCount(root) <= adopted.length) return false

    for (const { id, parent, depth, label } of await host.children.stored(root)) {
      if (store.rootOf(id) !== undefined) continue
      const { end, text, at } = await host.children.lastTurn(id)
      if (store.rootOf(id) !== undefined || host.sessions.isRunning(id)) continue
      const outcome: Outcome =
        end?.kind === 'completed'
          ? { status: text ? 'done' : 'failed' }
          : {
              status: !end ? 'interrupted' : end.kind === 'cancelled' ? 'stopped' : 'failed',
              reason: end?.reason,
            }
      const held = ownership.heldIfOwner(root)
      const name = (held ?? new Tree(root, store.load(root))).freeName(nameFrom(label))
      const past = {
        ...outcome,
        phase: { name: 'ended' },
        launched: true,
        hasNewAnswer: text !== '',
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
        managed: false,
        policy: {},
        ...past,
      })
      if (text) store.saveSaid(id, saidOnly(text))
      // A look at the list claims nothing, and an agent that has ended needs no owner.
      if (held) ownership.addAgents(held, [agent])
      else store.insert(agent)
    }
    return true
  }

  /** What Muster's own arguments of a `subagent` call add to the child's policy. */
  async #termsOf(parent: SessionInfo, args: Record<string, unknown>): Promise<Policy | undefined> {
    const { roles, access, types } = this.#needs
    const { row, managed, policy } = this.#managementBelow(parent)
    if (!managed) return undefined
    const tools = access.toolsOf(parent.id)
    const check = checkedCommand(args.check, tools)
    const name = args.role ?? ''
    if (typeof name === 'string' && name.trim() === '') return check ? { check } : undefined
    const role = await roles.resolve(parent, typeof name === 'string' ? name : JSON.stringify(name))
    const terms = narrowed({ ...policy, check }, role, types.of({ row }).settings.tokenBudget)
    return { ...terms, addedPersona: role.persona, check: checkedCommand(terms.check, tools, terms) }
  }

  #managementBelow(parent: SessionInfo): Management {
    return this.#managementOf({ ...parent, parent: parent.id, depth: parent.depth + 1 })
  }

  #managementOf(child: SessionInfo): Management {
    const parent = this.#needs.ownership.record(child.parent ?? '')
    if (parent?.managed) return { row: parent.row, managed: true, policy: {} }
    for (const { row, manages } of this.#needs.types.loaded) {
      const policy = manages?.(child)
      if (policy) return { row, managed: true, policy }
    }
    return { row: BUILT_IN, managed: false, policy: {} }
  }

  #adopt(child: SessionInfo, parent: string): void {
    const { host, ownership, tracker, asking, notices } = this.#needs
    const { id, depth } = child
    try {
      const conversation = ownership.take(ownership.rootOf(child))
      if (!conversation.get(id)) {
        const label = host.sessions.continuableLabel(id)
        const oneShot = label === undefined || host.capacity.isAwaited(id)
        // Before 0.2.1 a one-shot child has no label until its first step, so it takes that of its parent's last call.
        const call = [...(tracker.turnOf(parent)?.calls.values() ?? [])].at(-1)
        const name = oneShot ? nameFrom(label ?? call?.subject) : conversation.freeName(nameFrom(label))
        const where = { root: conversation.root, parent, depth, directory: host.sessions.directory(id) }
        const management = this.#managementOf(child)
        const terms = this.#termsOfCall(parent)
        const policy = { ...management.policy, ...terms, model: host.models.chosenFor(id) ?? terms?.model }
        const agent = newRecord({ id, name, oneShot, launched: true, ...where, ...management, policy })
        ownership.addAgents(conversation, [agent])
        for (const draft of termsFor(agent)) notices.send(draft)
      }
      if (asking.asksForApproval(conversation.require(id))) host.people.letChildAsk(id)
    } catch (error) {
      // A child with a past may have a policy that cannot be read now.
      if (this.#managementOf(child).managed || host.sessions.loggedMail(id).length > 0)
        this.#refusals.set(id, error)
    }
  }
}
