import { AwakeTimer } from '../awake.ts'
import { MusterError } from '../errors.ts'
import type { Host } from '../host/host.ts'
import type { Step } from '../host/steps.ts'
import type { Ledger } from '../ledger/ledger.ts'
import type { Delivery } from '../mail/delivery.ts'
import type { Topic } from '../topic.ts'
import { brakeOn } from './brakes.ts'
import type { Conversation } from './conversation.ts'
import type { Inputs } from './inputs.ts'
import type { Launcher } from './launcher.ts'
import { FOR_CHILDREN } from './machine/endings.ts'
import { isActive, isPausedWithOthers, type Outcome } from './machine/state.ts'
import type { Notices } from './notices.ts'
import type { Ownership } from './ownership.ts'
import type { AgentRecord } from './record.ts'
import type { Tracker } from './tracker.ts'
import type { AgentTypes } from './types.ts'
import type { Unattended } from './unattended.ts'
import type { Wakes } from './wakes.ts'

/** An agent does not get further ahead of a ledger that cannot be written. */
const LEDGER_PATIENCE_MS = 60_000

interface Needs {
  host: Pick<Host, 'sessions' | 'process'>
  ledger: Ledger
  delivery: Delivery
  ownership: Ownership
  types: AgentTypes
  tracker: Tracker
  inputs: Inputs
  launcher: Launcher
  unattended: Unattended
  wakes: Wakes
  notices: Notices
  activity: Topic
}

/** Holds an agent at the moment before a model request. This is where slots and brakes take hold. */
export class Gate {
  readonly #needs: Needs

  constructor(needs: Needs) {
    this.#needs = needs
  }

  /** The host takes a headless root's or a one-shot child's last turn as final, so these wait in it for their agents. It kills the commands of an agent that has ended its turn. */
  mustKeepTurnOpen(id: string): boolean {
    const { host, ownership, launcher } = this.#needs
    if (launcher.mustStayLoaded(id)) return true
    const tree = ownership.conversationOf(id)
    if (!tree || host.process.closing) return false
    const agent = tree.get(id)
    if (agent && this.#awaitedCommand(agent) !== undefined) return true
    if (agent ? !agent.oneShot || !isActive(agent) : !host.process.headless) return false
    const isAwaited = (each: AgentRecord) =>
      isActive(each) ||
      each.hostWillReport ||
      (!host.process.headless && isPausedWithOthers(each) && !each.oneShot)
    return tree.records.some((each) => isAwaited(each) && tree.isBelow(each, id))
  }

  /** Resolves to whether there is mail to wake for, once there is or once there is nothing left to wait for. */
  async awaitMail({ session: { id }, signal }: Step): Promise<boolean> {
    const { host, ledger, delivery, wakes, activity } = this.#needs
    await activity.until(
      () => !this.mustKeepTurnOpen(id) || host.sessions.hasStepInput(id) || wakes.has(id),
      signal,
    )
    if (host.process.headless) await ledger.caughtUp(LEDGER_PATIENCE_MS, signal)
    await delivery.gather(id, signal)
    return wakes.has(id)
  }

  /** Whether the agent makes the request. */
  async admit(conversation: Conversation, agent: AgentRecord, step: Step): Promise<boolean> {
    const { ledger, inputs } = this.#needs
    const { id, managed, oneShot } = agent
    step.inputs = step.inputs.filter((input) => !inputs.isKept(agent, input))
    let admitted = false
    try {
      if (managed) await ledger.caughtUp(LEDGER_PATIENCE_MS, step.signal)
      do if (!(await this.#awaitSlot(conversation, agent, step))) return false
      while (await this.#waitsAtCeiling(conversation, agent, step))
      const outcome = this.#brakeOn(conversation, agent)
      // A one-shot child's turn is cancelled, or the host would take its silence for an answer.
      if (outcome) conversation.dispatch({ type: 'halted', id, outcome, keepTurn: !oneShot })
      else if (agent.phase.name !== 'in-turn') conversation.dispatch({ type: 'step-admitted', id })
      return (admitted = agent.phase.name === 'in-turn')
    } finally {
      if (!admitted) this.#keepInputs(agent, step, false)
    }
  }

  /** For a request in the middle of a step. A brake ends the agent and cancels its turn. */
  applyBrakes(agent: AgentRecord): void {
    const conversation = this.#needs.ownership.conversationOf(agent.id)
    const outcome = conversation && this.#brakeOn(conversation, agent)
    if (outcome) conversation.dispatch({ type: 'halted', id: agent.id, outcome })
  }

  /** False if the agent has nothing to do, or is not to go on. */
  async #awaitSlot(conversation: Conversation, agent: AgentRecord, step: Step): Promise<boolean> {
    const { launcher, activity } = this.#needs
    const { id, oneShot } = agent
    for (;;) {
      if (!step.continuing && step.inputs.length === 0) {
        const limit = this.#waitForCommand(conversation, agent)
        if (oneShot && this.mustKeepTurnOpen(id))
          conversation.dispatch({ type: 'waits', id, reason: FOR_CHILDREN })
        try {
          await activity.until(() => isActive(agent) || !launcher.mustStayLoaded(id), step.signal)
          if (!isActive(agent) || !(await this.awaitMail(step))) return false
        } finally {
          limit?.clear()
        }
      }
      const senders = step.inputs.map(({ from }) => from)
      // The person sees in its chat why it stays paused. Its parent has heard that already.
      if (agent.status === 'paused' && !senders.includes('agent') && this.#brakeOn(conversation, agent))
        return false
      if (agent.status !== 'running')
        conversation.dispatch({
          type: 'wants-step',
          id,
          hasDirectMessage: senders.some((from) => from !== 'host'),
        })
      if (conversation.isLost) throw new MusterError('owned-elsewhere')
      if (agent.status !== 'queued') return agent.status === 'running'
      if (!oneShot) this.#keepInputs(agent, step, true)
      await activity.until(() => agent.status !== 'queued', step.signal)
      step.signal.throwIfAborted()
    }
  }

  /** A one-shot child cannot be continued after a pause, so it keeps its work by waiting in its turn. Returns whether it did. */
  async #waitsAtCeiling(conversation: Conversation, agent: AgentRecord, { signal }: Step): Promise<boolean> {
    const { host, unattended, activity } = this.#needs
    const { id, root, oneShot, phase } = agent
    const reason =
      oneShot && phase.name === 'in-turn' && !host.process.isScripted && unattended.ceilingOn(root)
    if (!reason) return false
    conversation.dispatch({ type: 'waits', id, reason })
    await activity.until(() => !unattended.of(root).ceiling, signal)
    signal.throwIfAborted()
    return true
  }

  #awaitedCommand({ id, managed }: AgentRecord): string | undefined {
    return managed ? this.#needs.tracker.awaitedCommands(id)[0] : undefined
  }

  /** The host tells the agent when the command ends. If that takes too long, Muster tells it so. */
  #waitForCommand(conversation: Conversation, agent: AgentRecord): AwakeTimer | undefined {
    const { types, tracker, notices } = this.#needs
    const command = this.#awaitedCommand(agent)
    if (command === undefined) return undefined
    conversation.dispatch({
      type: 'waits',
      id: agent.id,
      reason: { code: 'waits-for-command', params: { command } },
    })
    const ms = types.of(agent).settings.commandWaitMs
    return new AwakeTimer(ms, () => {
      notices.sendOverdue(agent, tracker.awaitedCommands(agent.id), ms)
      for (const job of tracker.turnOf(agent.id)?.jobs.values() ?? []) job.isOverdue = true
    })
  }

  #brakeOn(conversation: Conversation, { id, root }: AgentRecord): Outcome | undefined {
    const { types, tracker, unattended } = this.#needs
    const own = brakeOn(types, conversation.lineage(id), tracker.turnOf(id)?.repeats)
    const reason = own ? undefined : unattended.ceilingOn(root)
    return reason ? { status: 'paused', reason } : own
  }

  #keepInputs(agent: AgentRecord, step: Step, wake: boolean): void {
    for (const input of step.inputs.splice(0)) this.#needs.inputs.keep(agent, input, wake)
  }
}
