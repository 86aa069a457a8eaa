// How the host's events and hooks reach the agents.
import type { Hooks, Host } from '../host/host.ts'
import { WAIT_TOOL } from '../host/settlements.ts'
import type { Step } from '../host/steps.ts'
import type { Delivery } from '../mail/delivery.ts'
import type { Mail } from '../mail/mail.ts'
import { type Adoption, nameFrom } from './adoption.ts'
import type { Asking } from './asking.ts'
import type { Conversation } from './conversation.ts'
import type { Gate } from './gate.ts'
import type { Inputs } from './inputs.ts'
import { FOR_CHILDREN } from './machine/endings.ts'
import { isActive, isPausedWithOthers } from './machine/state.ts'
import type { Ownership } from './ownership.ts'
import type { ToolAccess } from './policy.ts'
import type { AgentRecord } from './record.ts'
import type { Recovery } from './recovery.ts'
import type { RoleSource } from './role.ts'
import type { Roots } from './roots.ts'
import type { Routes } from './routes.ts'
import type { Tracker } from './tracker.ts'
import type { Tree } from './tree.ts'
import type { AgentTypes } from './types.ts'
import type { Unattended } from './unattended.ts'
import type { Wakes } from './wakes.ts'

interface Needs {
  host: Pick<Host, 'sessions' | 'events' | 'people' | 'process' | 'models'>
  mail: Mail
  delivery: Delivery
  ownership: Ownership
  types: AgentTypes
  gate: Gate
  roots: Roots
  tracker: Tracker
  inputs: Inputs
  asking: Asking
  adoption: Adoption
  recovery: Recovery
  access: ToolAccess
  routes: Routes
  roles: RoleSource
  unattended: Unattended
  wakes: Wakes
}

/** Whether to drop the host's own notice that this child has settled, because another will come or has come. */
function silencesHost(tree: Tree, child: AgentRecord): boolean {
  if (child.managed || isPausedWithOthers(child)) return true
  if (child.status !== 'waiting') return isActive(child) || !child.hostWillReport
  // Some hosts let go of a child that waits, and only a notice from Muster would load it again.
  return tree.active.some(({ parent, managed }) => parent === child.id && managed)
}

export function connectToHost(needs: Needs): Omit<Hooks, 'requests'> {
  const {
    host,
    mail,
    delivery,
    ownership,
    gate,
    roots,
    tracker,
    inputs,
    asking,
    adoption,
    recovery,
    access,
    routes,
    unattended,
  } = needs
  const { events, sessions, people, process } = host

  function withAgent<T>(
    id: string,
    work: (conversation: Conversation, agent: AgentRecord) => T,
  ): T | undefined {
    const conversation = ownership.conversationOf(id)
    const agent = conversation?.get(id)
    return conversation && agent && work(conversation, agent)
  }

  async function admit(step: Step): Promise<boolean> {
    const { id, parent } = step.session
    const error = adoption.refusalOf(id)
    if (error) throw error
    if (parent === undefined) return roots.admit(step)
    const admission = withAgent(id, async (conversation, agent) => {
      const isAdmitted = await gate.admit(conversation, agent, step)
      if (isAdmitted) await needs.types.of(agent).beforeStep?.(agent)
      return isAdmitted
    })
    return admission ?? (step.continuing || step.inputs.length > 0)
  }

  mail.wakeRequested.on((id) => {
    if (ownership.record(id)) return ownership.conversationOf(id)?.dispatch({ type: 'mail-came', id })
    return roots.mailCame(id)
  })
  events.replied.on((id, reply) => tracker.replied(id, reply))
  events.released.on((id) =>
    withAgent(id, (conversation) => conversation.dispatch({ type: 'host-reported', id })),
  )
  events.labelled.on((id, name) =>
    withAgent(
      id,
      (conversation, agent) =>
        agent.oneShot && conversation.dispatch({ type: 'renamed', id, name: nameFrom(name) }),
    ),
  )
  events.settled.on((id, end) =>
    withAgent(id, (conversation, agent) => {
      if (process.closing || !isActive(agent)) return
      const facts = { hasInput: sessions.hasInput(id), hasMail: delivery.wakes(id) }
      conversation.dispatch({ type: 'idle', id, ...tracker.judge(agent, end), ...facts })
    }),
  )
  // The host would hold such a message until the turn ends, and discard it at a shutdown.
  events.inputArrived.on((id, input) => {
    const agent = ownership.record(id)
    if (!agent || agent.oneShot || input.from === 'host') return
    // A first prompt looks like a person's too. The host has it in neither inbox nor log while the first step is prepared.
    if (agent.phase.name === 'unstarted') return agent.managed ? inputs.keep(agent, input, true) : undefined
    if (input.from === 'person') unattended.personSpoke(agent.root)
    if (!agent.managed || !isActive(agent)) return
    inputs.keep(agent, input, true)
    sessions.dropInput(id, input)
  })
  host.models.steer((id) => withAgent(id, (_, agent) => routes.of(agent)))
  people.decideApprovals((id, request) =>
    withAgent(id, (conversation, agent) =>
      agent.managed ? asking.approve(conversation, agent, request) : undefined,
    ),
  )

  const isHalted = (id: string): boolean => withAgent(id, (_, { phase }) => phase.name !== 'in-turn') ?? false
  const view = (id: string): Tree => ownership.conversationOf(id) ?? recovery.view(id)
  const asChild = (agent: AgentRecord) => ({ id: agent.id, name: agent.name, working: isActive(agent) })

  const isManaged = (id: string): boolean => ownership.record(id)?.managed ?? false

  return {
    steps: {
      admit,
      collect: (...args) => delivery.collect(...args),
      extend: (id) => gate.mustKeepTurnOpen(id) || needs.wakes.has(id),
      isManaged,
      silences: (id) => withAgent(id, silencesHost) ?? false,
    },
    calls: {
      follows: (id) => ownership.record(id) !== undefined,
      // The child is adopted inside one of the host's events, which cannot wait for a locked ledger.
      delegating: (session) => ownership.takePatiently(ownership.rootOf(session)),
      started(id, call) {
        tracker.callStarted(id, call)
        // It must not keep the slot that its children need.
        if (call.tool === WAIT_TOOL)
          withAgent(id, (conversation) => conversation.dispatch({ type: 'waits', id, reason: FOR_CHILDREN }))
      },
      ended: (id, outcome) => tracker.callEnded(id, outcome),
      reported: (id, text) => tracker.reported(id, text),
      asks: (id, questions, signal) =>
        withAgent(id, (conversation, agent) =>
          agent.managed ? asking.answer(conversation, agent, questions, signal) : undefined,
        ),
    },
    policy: {
      isHalted,
      additions: (...args) => needs.roles.additions(...args),
      refusal: (id, tool) => access.refusal(id, tool),
      isRedundant: (id, tool) => needs.types.loaded.some((type) => type.isRedundant?.(id, tool)),
      isManaged,
      prompt: (id) =>
        withAgent(id, (_, agent) =>
          agent.managed
            ? {
                persona: agent.policy.persona,
                addedPersona: agent.policy.addedPersona,
                asksForApproval: asking.asksForApproval(agent),
                endsWithResult: !needs.types.of(agent).mayEndSilently,
                model: routes.of(agent),
              }
            : undefined,
        ),
    },
    isReadOnly: (id) => ownership.lineage(id).some(({ policy }) => policy.readOnly),
    rootOf: (id) => ownership.record(id)?.root,
    names: {
      idOf: (caller, name) => ownership.conversationOf(caller)?.find(caller, name)?.id,
      startOf: (id) =>
        withAgent(id, (_, { name, oneShot, status }) =>
          oneShot ? undefined : { name, isQueued: status === 'queued' },
        ),
    },
    teams: {
      childrenOf: (id) =>
        view(id)
          .reachable(id)
          .filter(({ parent }) => parent === id)
          .map(asChild),
      childNamed(id, name) {
        const found = view(id).find(id, name)
        return found?.parent === id ? asChild(found) : undefined
      },
    },
  }
}
