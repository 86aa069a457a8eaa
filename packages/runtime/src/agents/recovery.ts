import { detach } from '../console.ts'
import { messageOf } from '../errors.ts'
import type { Host } from '../host/host.ts'
import { unlessUnreadable } from '../ledger/failures.ts'
import type { Ledger } from '../ledger/ledger.ts'
import type { Presence } from '../ledger/presence.ts'
import type { Delivery } from '../mail/delivery.ts'
import type { Mail } from '../mail/mail.ts'
import type { Reason } from '../phrases/reasons.ts'
import { type Conversation, stateFrom } from './conversation.ts'
import type { AgentEvent } from './machine/state.ts'
import { transition } from './machine/transition.ts'
import type { Ownership } from './ownership.ts'
import type { AgentRecord } from './record.ts'
import { hoursAgo } from './settings.ts'
import type { AgentStore, Owner } from './store.ts'
import { Tree } from './tree.ts'
import type { AgentTypes } from './types.ts'

const BOOT_PATIENCE_MS = 600_000

interface Needs {
  host: Pick<Host, 'sessions' | 'process' | 'events' | 'archive'>
  ledger: Ledger
  mail: Mail
  delivery: Delivery
  presence: Presence
  store: AgentStore
  ownership: Ownership
  types: AgentTypes
}

/** Takes up what a host was doing when it went down. */
export class Recovery {
  /** Resolves when this host has taken up all that it will by itself. */
  readonly finished: Promise<void>
  readonly #needs: Needs
  /** By root, why it could not be opened, for as long as its agents are being taken up. */
  readonly #unopened = new Map<string, string>()
  #isFinished = false

  constructor(needs: Needs) {
    this.#needs = needs
    const { host, store, ownership } = needs
    ownership.taken.on((conversation, from) => this.#takeUp(conversation, from))
    host.process.interrupted.on(() => this.interruptAll({ code: 'ctrl-c' }))
    // A conversation that goes on in another profile has to hear what became of its agents.
    host.events.running.on((id) => {
      if (
        ownership.conversationOf(id) ||
        !unlessUnreadable(() => store.hasActive(id) && !ownership.isOwnedElsewhere(id))
      )
        return
      return ownership.takePatiently(id)
    })
    const { promise, resolve } = Promise.withResolvers<void>()
    this.finished = promise
    detach('recovery', () =>
      this.#resumeAll().finally(() => {
        this.#isFinished = true
        resolve()
      }),
    )
  }

  /** A conversation's agents. If their owner is gone, they show what is to become of them. */
  view(root: string): Tree {
    const { store, ownership } = this.#needs
    const held = ownership.heldIfOwner(root)
    if (held) return held
    const tree = new Tree(root, store.load(root))
    const from = store.ownerOf(root)
    if (!from || tree.active.length === 0 || ownership.isOwnedElsewhere(root)) return tree
    const event = this.#wentDown(tree, from)
    const { state } = transition(stateFrom(tree.records), { ...event, at: event.lastSeen, limits: undefined })
    return new Tree(
      root,
      tree.records.map((record) => ({ ...record, ...state.get(record.id) })),
    )
  }

  /** Ends every agent at work as `interrupted`, and sees that nothing wakes at the next start. */
  interruptAll(reason: Reason): void {
    const { ledger, mail, ownership } = this.#needs
    for (const conversation of ownership.held) {
      conversation.dispatch({ type: 'host-stopping', reason })
      const ids = [conversation.root, ...conversation.records.map(({ id }) => id)]
      ledger.record(() => ids.forEach((id) => mail.cancelWakes(id)))
    }
  }

  /** Takes up the conversation of a scripted run, once that has opened it. */
  async resumeRun(root: string): Promise<void> {
    const { records } = await this.#needs.ownership.takePatiently(root)
    this.#wakeForMail([root, ...records.map(({ id }) => id)])
  }

  #takeUp(conversation: Conversation, from: Owner): void {
    const { presence } = this.#needs
    const { records, active } = conversation
    if (active.length > 0 || records.some(({ hostWillReport }) => hostWillReport))
      conversation.dispatch(this.#wentDown(conversation, from))
    // Mail may have come just as a live host lost the conversation to this one.
    else if (from.host !== presence.id && presence.isAlive(from.host))
      this.#wakeForMail(records.map(({ id }) => id))
  }

  #wakeForMail(ids: string[]): void {
    const { mail, delivery } = this.#needs
    for (const id of ids) if (delivery.wakes(id)) mail.wakeRequested.emit(id)
  }

  #wentDown(tree: Tree, from: Owner): Extract<AgentEvent, { type: 'host-went-down' }> {
    const lastSeen = tree.records.reduce((last, { activeAt }) => Math.max(last, activeAt), from.seenAt)
    const notResumed = new Map<string, Reason>()
    for (const agent of tree.active) {
      const reason = this.#whyNotResumed(agent, from, lastSeen)
      if (reason) notResumed.set(agent.id, reason)
    }
    // A run is resumed only on request, so it cannot crash in a loop by itself.
    const crashed = !from.leftInOrder && this.#needs.host.process.runRoot === undefined
    return { type: 'host-went-down', root: tree.root, lastSeen, crashed, notResumed }
  }

  #whyNotResumed(agent: AgentRecord, from: Owner, lastSeen: number): Reason | undefined {
    const { host, types } = this.#needs
    const { resumeAfterRestart, resumeWithinHours: hours } = types.of(agent).settings
    if (host.archive.has(agent.root)) return { code: 'archived' }
    const isAskedFor = host.process.runRoot === agent.root
    // Only a reply proves that the log of a child which Muster does not manage holds its task.
    if (isAskedFor && !agent.managed && !agent.oneShot && agent.spent > 0) return undefined
    if (!agent.managed || agent.oneShot) return { code: 'host-down' }
    if (!isAskedFor && (host.process.isScripted || from.profile !== host.process.profile))
      return { code: 'run-is-over' }
    if (!types.loaded.some(({ row }) => row === agent.row))
      return { code: 'row-not-loaded', params: { row: agent.row } }
    if (isAskedFor) return undefined
    if (!resumeAfterRestart) return { code: 'resume-is-off' }
    if (lastSeen < hoursAgo(hours)) return { code: 'down-too-long', params: { hours } }
    // Only a host that boots resumes agents. Once they are shown as interrupted, they stay so.
    if (this.#isFinished) return { code: 'host-down' }
    const cause = this.#unopened.get(agent.root)
    return cause === undefined ? undefined : { code: 'not-reopened', params: { cause } }
  }

  /** A scripted run leaves all other conversations alone. */
  async #resumeAll(): Promise<void> {
    const { host, ledger, store, types } = this.#needs
    await host.process.booted()
    if (host.process.isScripted || host.process.closing) return
    const mailSince = hoursAgo(types.lowest('resumeWithinHours'))
    const named = () => types.loaded.flatMap((type) => type.unfinishedRoots?.() ?? [])
    const roots = await ledger.patiently(
      () => store.unfinishedRoots(host.process.profile, mailSince, named()),
      BOOT_PATIENCE_MS,
    )
    const resumptions = roots.map((root) => this.#resume(root))
    for (const [nth, resumption] of resumptions.entries())
      detach(`the recovery of ${roots[nth]}`, () => resumption)
    await Promise.allSettled(resumptions)
  }

  async #resume(root: string): Promise<void> {
    const { host, ledger, ownership, types } = this.#needs
    if (!(await ledger.patiently(() => ownership.reserve(root), BOOT_PATIENCE_MS))) return
    // It may have been archived while Muster was off.
    if (host.archive.has(root)) return host.archive.putAway.emit(root, { code: 'archived' })
    const resumes = types.loaded.every(({ settings }) => settings.resumeAfterRestart)
    // Its preset may have been removed, or this profile may leave it to a client to open conversations.
    if (resumes)
      await host.sessions.open(root).catch((cause: unknown) => this.#unopened.set(root, messageOf(cause)))
    try {
      // A shutdown can be why the conversation did not open. The next start then tries again.
      const take = () => (host.process.closing ? undefined : ownership.take(root))
      const taken = await ledger.patiently(take, BOOT_PATIENCE_MS)
      if (taken && resumes && !this.#unopened.has(root))
        this.#wakeForMail([root, ...taken.records.map(({ id }) => id)])
    } finally {
      this.#unopened.delete(root)
    }
  }
}
