import { setTimeout as sleep } from 'node:timers/promises'
import { messageOf, MusterError } from '../errors.ts'
import type { Host } from '../host/host.ts'
import type { Ledger } from '../ledger/ledger.ts'
import type { Delivery } from '../mail/delivery.ts'
import { fromMuster, type Letter, PERSON } from '../mail/letter.ts'
import type { Mail } from '../mail/mail.ts'
import { type Reason, wordReason } from '../phrases/reasons.ts'
import { frame, preview, quoted, required } from '../text.ts'
import { budgetOf, outOfTokens } from './brakes.ts'
import type { Conversation } from './conversation.ts'
import { type AgentEvent, isActive, isPausedWithOthers } from './machine/state.ts'
import type { Ownership } from './ownership.ts'
import { KILLED } from './receipt.ts'
import type { AgentRecord } from './record.ts'
import { checkBudget } from './starter.ts'
import type { AgentStore } from './store.ts'
import type { Tree } from './tree.ts'
import type { AgentTypes } from './types.ts'
import type { Unattended } from './unattended.ts'

const MAX_MESSAGE_CHARS = 16_000
const MAX_PENDING = 1000
const STOP_PATIENCE_MS = 5000

function carryOn({ tally }: AgentRecord): string {
  const killed = tally.commands.filter(({ exit }) => exit === KILLED).map(({ command }) => quoted(command))
  return `${killed.length > 0 ? `Your background commands were killed: ${killed.join(', ')}. ` : ''}Carry on with your task.`
}

/** One that failed, or was stopped by name, goes on only by name. A room continues the members that it holds. */
export const goesOnWithAll = ({ status, reason, oneShot }: AgentRecord): boolean =>
  !oneShot &&
  (status === 'interrupted' ||
    reason?.code === 'all-stopped' ||
    (status === 'paused' && reason?.code !== 'room-paused'))

/** It was not stopped for its own sake. */
export const wasStoppedWithOthers = ({ status, reason, oneShot }: AgentRecord): boolean =>
  !oneShot && status === 'stopped' && (reason?.code === 'ancestor-stopped' || reason?.code === 'all-stopped')

const movedOn = ({ name, status }: AgentRecord): MusterError => new MusterError('moved-on', { name, status })

interface Resumed {
  continued: AgentRecord[]
  refusals: unknown[]
}

export interface SendOptions {
  /** Takes back the sender's pending messages first. */
  replace?: boolean
  /** A new total. Only a person's may pass the row's ceiling. */
  budget?: number
  /** When the agent came to the status in which the sender saw it. Once it has left that, nothing is sent. */
  since?: number
}

interface Needs {
  host: Pick<Host, 'sessions' | 'children'>
  ledger: Ledger
  mail: Mail
  delivery: Delivery
  store: AgentStore
  ownership: Ownership
  types: AgentTypes
  unattended: Unattended
}

/** What a parent or a person can do to an agent. */
export class Steering {
  readonly #needs: Needs

  constructor(needs: Needs) {
    this.#needs = needs
  }

  /** Stores a message for the agent's next step, and continues the agent if it has ended. */
  async send(
    agent: AgentRecord,
    sender: string,
    text: string,
    { replace, budget, since }: SendOptions = {},
  ): Promise<{ replaced: number }> {
    const { host, ledger, mail, delivery, types } = this.#needs
    const { id, name, parent } = agent
    required('message', text, MAX_MESSAGE_CHARS)
    if (budget !== undefined && sender !== PERSON) checkBudget(types, agent.row, budget)
    if (budget !== undefined && !agent.managed) throw new MusterError('bad-budget/built-in', { name })
    const reason = types.of(agent).whyRetired?.(agent)
    if (reason) throw new MusterError('retired', { name, reason })
    host.children.assertReachable()
    if (!isActive(agent)) await this.#assertContinuable(agent)

    return this.#change(agent, (conversation, current) => {
      if (since !== undefined && since !== current.since) throw movedOn(current)
      this.#assertTokensLeft(conversation, current, budget)
      const pending = delivery.pendingMessages(id)
      const old = replace
        ? pending.filter((letter) => letter.sender === sender && letter.kind === 'message')
        : []
      const replaced = old.filter((letter) => mail.withdraw(id, letter.id)).length
      if (pending.length - replaced >= MAX_PENDING)
        throw new MusterError('mailbox-full', { limit: MAX_PENDING })
      ledger.afterCommit(() => this.#setBudgetAndContinue(conversation, current, sender, budget))
      const from =
        sender === PERSON
          ? { from: 'person' }
          : { from: sender === parent ? 'parent' : 'ancestor', name: conversation.get(sender)?.name }
      const body = frame('muster-message', from, text)
      mail.post({ recipient: id, sender, kind: 'message', wake: true, summary: preview(text, 200), body })
      return { replaced }
    })
  }

  /** A person continues an agent. One that is out of tokens gets as many again, up to the row's budget, unless `budget` names a total. */
  async resume(agent: AgentRecord, budget?: number, since?: number): Promise<void> {
    const { types } = this.#needs
    const { name, status, managed, spent } = agent
    if (since !== undefined && since !== agent.since) throw movedOn(agent)
    if (isActive(agent)) {
      if (budget === undefined) throw new MusterError('already-working', { name, status })
      return this.setBudget(agent, budget)
    }
    const had = budgetOf(types, agent)
    const refill =
      managed && spent >= had ? spent + Math.min(had, types.of(agent).settings.tokenBudget) : undefined
    await this.send(agent, PERSON, carryOn(agent), { budget: budget ?? refill, since })
  }

  /** Sets the total of an agent at work, and never starts one that has ended. */
  async setBudget(agent: AgentRecord, budget: number): Promise<void> {
    if (!agent.managed) throw new MusterError('bad-budget/built-in', { name: agent.name })
    await this.#change(agent, (conversation, current) => {
      if (!isActive(current)) throw movedOn(current)
      this.#assertTokensLeft(conversation, current, budget)
      this.#needs.ledger.afterCommit(() => this.#setBudgetAndContinue(conversation, current, PERSON, budget))
    })
  }

  /** A person continues the agents that `isWanted` picks, parents first. One refusal does not hold up the rest. */
  async resumeAll(tree: Tree, isWanted = goesOnWithAll): Promise<Resumed> {
    const wanted = tree.records.filter(isWanted).sort((a, b) => a.depth - b.depth)
    const refusals = new Map<AgentRecord, unknown>()
    this.#needs.unattended.personSpoke(tree.root)
    for (const agent of wanted) {
      // Some go on with an ancestor, or because the ceiling is lifted.
      if (isWanted(agent)) await this.resume(agent).catch((error: unknown) => refusals.set(agent, error))
    }
    return { continued: wanted.filter((agent) => !refusals.has(agent)), refusals: [...refusals.values()] }
  }

  /** Whether nothing continues it any more, such as a member of a room that is closed. */
  isRetired(agent: AgentRecord): boolean {
    return this.#needs.types.of(agent).whyRetired?.(agent) !== undefined
  }

  /** The ancestor whose budget has to be raised before this agent can go on. */
  spentAbove(tree: Tree, agent: AgentRecord): AgentRecord | undefined {
    return outOfTokens(this.#needs.types, tree.lineage(agent.parent))?.holder
  }

  /** What `resume` would do for an agent that was halted. Undefined if it would be refused, or come to nothing. */
  nextStepFor(tree: Tree, agent: AgentRecord): 'resume' | 'refill' | undefined {
    const { status, reason, oneShot } = agent
    if (isActive(agent) || status === 'done' || oneShot || reason?.code === 'room-paused') return undefined
    if (this.isRetired(agent) || this.spentAbove(tree, agent)) return undefined
    return outOfTokens(this.#needs.types, [agent]) ? 'refill' : 'resume'
  }

  /** Takes back a pending message: the one named, or else the last. */
  withdraw(agent: AgentRecord, letter?: number): Promise<Letter> {
    const { ledger, mail, delivery } = this.#needs
    const { id, name } = agent
    return this.#change(agent, (conversation) => {
      const found = delivery
        .pendingMessages(id)
        .findLast((each) => each.state === 'pending' && (letter ?? each.id) === each.id)
      if (!found || !mail.withdraw(id, found.id)) throw new MusterError('not-pending', { name, letter })
      const stillWanted = delivery
        .due(id)
        .some(({ kind, wake }) => wake && kind !== 'task' && kind !== 'alert')
      if (!stillWanted) ledger.afterCommit(() => conversation.dispatch({ type: 'mail-withdrawn', id }))
      return found
    })
  }

  /** Stops an agent and its descendants, and waits for their calls to end. Returns those that it stopped. */
  stop({ id, root, parent, name }: AgentRecord, by: string, reason?: Reason): Promise<AgentRecord[]> {
    const code =
      by === PERSON ? 'stopped-by-person' : by === parent ? 'stopped-by-parent' : 'stopped-by-ancestor'
    // Whoever stopped it knows, and a person who stops an agent does not want the conversation to start up.
    return this.#stop(root, name, { type: 'stopped', id, reason: reason ?? { code }, doNotWake: [by, root] })
  }

  /** As after Stop, nothing that its agents have said wakes the conversation. */
  async stopAll(root: string, reason: Reason): Promise<AgentRecord[]> {
    const { store, unattended } = this.#needs
    unattended.note(root, { stopped: true })
    return store.hasAgents(root) ? this.#stop(root, 'all', { type: 'all-stopped', reason }) : []
  }

  /** Continues those above and below it that were paused through no fault of their own, unless one is still out of tokens. */
  continuePausedWith(agent: AgentRecord): void {
    const conversation = this.#needs.ownership.conversationOf(agent.id)
    if (!conversation) return
    const isWanted = (each: AgentRecord): boolean =>
      (each.reason?.code === 'ancestor-out-of-tokens' || isPausedWithOthers(each)) &&
      (conversation.isBelow(each, agent.id) || conversation.isBelow(agent, each.id))
    this.#continuePaused(conversation, isWanted)
  }

  async continuePausedAtCeiling(root: string): Promise<void> {
    const { ownership, store } = this.#needs
    if (store.hasAgents(root))
      this.#continuePaused(await ownership.takePatiently(root), ({ reason }) => reason?.code === 'ceiling')
  }

  #continuePaused(conversation: Conversation, isWanted: (agent: AgentRecord) => boolean): void {
    const { ledger, mail, types } = this.#needs
    for (const agent of conversation.records) {
      const { id, status, reason, oneShot } = agent
      if (status !== 'paused' || oneShot || !isWanted(agent) || outOfTokens(types, conversation.lineage(id)))
        continue
      const text = `You were paused, because ${wordReason(reason)}. That is over. ${carryOn(agent)}`
      ledger.record(() => mail.post(fromMuster(id, text, { wake: true, key: 'pause-over' })))
      conversation.dispatch({ type: 'continued', id })
    }
  }

  async #stop(root: string, name: string, event: AgentEvent): Promise<AgentRecord[]> {
    const { host, ledger, ownership } = this.#needs
    const conversation = await ownership.takePatiently(root)
    const others = conversation.records.filter(({ status }) => status !== 'stopped')
    conversation.dispatch(event)
    const stopped = others.filter(({ status }) => status === 'stopped')
    const idle = Promise.all(stopped.map((each) => host.sessions.idle(each.id)))
    await Promise.race([idle, sleep(STOP_PATIENCE_MS, undefined, { ref: false })])
    await ledger.caughtUp(STOP_PATIENCE_MS).catch((error: unknown) => {
      throw new MusterError('stop-not-stored', { name, cause: messageOf(error) })
    })
    return stopped
  }

  #change<T>(
    { id, root }: AgentRecord,
    work: (conversation: Conversation, current: AgentRecord) => T,
  ): Promise<T> {
    return this.#needs.ownership.change(root, (conversation) => work(conversation, conversation.require(id)))
  }

  #setBudgetAndContinue(
    conversation: Conversation,
    agent: AgentRecord,
    sender: string,
    budget: number | undefined,
  ): void {
    if (sender === PERSON) this.#needs.unattended.personSpoke(agent.root)
    if (budget !== undefined) conversation.save(agent, { policy: { ...agent.policy, budget } })
    if (isActive(agent)) this.continuePausedWith(agent)
    else
      conversation.dispatch({ type: 'continued', id: agent.id, by: sender === PERSON ? undefined : sender })
  }

  #assertTokensLeft(conversation: Conversation, agent: AgentRecord, budget: number | undefined): void {
    const { id, name, spent } = agent
    if (budget !== undefined && budget <= spent) throw new MusterError('bad-budget/spent', { spent })
    const spentUp = isActive(agent) ? undefined : outOfTokens(this.#needs.types, conversation.lineage(id))
    if (!spentUp || (spentUp.holder === agent && budget !== undefined)) return
    throw new MusterError('out-of-tokens', { name, holder: spentUp.holder.name, reason: spentUp.reason })
  }

  /** An upgrade of DSH can leave it unable to open a child's log, and a root's preset may have been removed. */
  async #assertContinuable({ id, root, name, status }: AgentRecord): Promise<void> {
    const { sessions, children } = this.#needs.host
    try {
      await sessions.open(root)
      await children.assertLoadable(id)
    } catch (error) {
      throw new MusterError('cannot-continue', { name, status, cause: messageOf(error) })
    }
  }
}
