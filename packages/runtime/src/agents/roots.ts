import { detach } from '../console.ts'
import type { Host } from '../host/host.ts'
import type { Input } from '../host/messages.ts'
import type { Step } from '../host/steps.ts'
import type { Delivery } from '../mail/delivery.ts'
import type { Mailboxes } from '../mail/mailboxes.ts'
import type { Topic } from '../topic.ts'
import type { Gate } from './gate.ts'
import type { Inputs } from './inputs.ts'
import { isActive } from './machine/state.ts'
import type { Ownership } from './ownership.ts'
import type { Steering } from './steering.ts'
import type { AgentStore } from './store.ts'
import type { Unattended } from './unattended.ts'
import type { Wakes } from './wakes.ts'

/** Wakes that brought no mail into the log, after which a root is left alone until more comes. */
const MAX_FUTILE_WAKES = 3

interface Needs {
  host: Pick<Host, 'sessions' | 'events' | 'process' | 'archive'>
  delivery: Delivery
  mailboxes: Mailboxes
  store: AgentStore
  ownership: Ownership
  gate: Gate
  inputs: Inputs
  steering: Steering
  unattended: Unattended
  wakes: Wakes
  activity: Topic
}

/** Wakes root conversations for their mail, and holds them to what a person has set. */
export class Roots {
  readonly #needs: Needs
  readonly #futileWakes = new Map<string, number>()
  /** Those whose last turn failed. */
  readonly #failed = new Set<string>()

  constructor(needs: Needs) {
    this.#needs = needs
    const { host, unattended } = needs
    const { events, sessions } = host
    events.mailLogged.on((id) => this.#futileWakes.delete(id))
    events.unloaded.on((id) => this.#futileWakes.delete(id))
    events.settled.on((id, end) => {
      if (!end || !sessions.isRoot(id) || !unattended.covers(id)) return
      if (end.kind === 'failed') this.#failed.add(id)
      if (end.kind === 'cancelled' && end.reason.code === 'stopped-by-person')
        unattended.note(id, { stopped: true })
    })
    // A root that waits inside a call for a child at the ceiling comes to no step.
    events.inputArrived.on((id, { from }) => {
      if (from === 'person' && sessions.isRoot(id) && unattended.of(id).ceiling) unattended.personSpoke(id)
    })
    unattended.spoke.on((id) => {
      this.#carryOn(id)
      return this.mailCame(id)
    })
    events.loaded.on(({ id, parent }) => parent === undefined && this.#wake(id))
    events.idle.on((id) => sessions.isRoot(id) && this.#wake(id))
  }

  mailCame(root: string): Promise<void> {
    this.#futileWakes.delete(root)
    return this.#wake(root)
  }

  /** Whether nothing in the conversation is at work, or will be without a person. */
  isAtRest(root: string): boolean {
    const { host, store, ownership, unattended } = this.#needs
    const held = ownership.conversationOf(root)
    if (host.sessions.isRunning(root)) return false
    if (held ? held.records.some((each) => isActive(each) || each.hostWillReport) : store.hasActive(root))
      return false
    const { ceiling, putAway } = unattended.of(root)
    if (ceiling || putAway || !host.sessions.isLoaded(root)) return true
    return !this.#hasNews(root) || (this.#futileWakes.get(root) ?? 0) > MAX_FUTILE_WAKES
  }

  /** Whether a root makes a model request. To be woken with nothing to read never costs one. */
  async admit(step: Step): Promise<boolean> {
    const { gate, unattended, wakes, activity } = this.#needs
    const { id } = step.session
    if (step.inputs.some(({ from }) => from === 'person')) unattended.personSpoke(id)
    else this.#carryOn(id)
    if (unattended.of(id).stopped && !step.continuing) this.#keep(step, ({ cause }) => cause === 'child')
    const isForMail = !step.continuing && step.inputs.length === 0
    if (isForMail && !((await gate.awaitMail(step)) && this.#hasNews(id))) return false
    if (!unattended.of(id).putAway && !unattended.ceilingOn(id)) {
      if (isForMail) wakes.count(id)
      return true
    }
    this.#keep(step, () => true)
    // A headless run ends with this turn, so its agents come to their pause first.
    await activity.until(() => !gate.mustKeepTurnOpen(id), step.signal)
    return false
  }

  /** Takes inputs out of a step and keeps them for the next that is made. The host pauses a goal whose round is left out. */
  #keep(step: Step, isKept: (input: Input) => boolean): void {
    for (const input of step.inputs.filter((each) => isKept(each) && each.cause !== 'goal'))
      this.#needs.inputs.keepForRoot(step.session.id, input)
    step.inputs = step.inputs.filter((input) => !isKept(input))
  }

  /** After Stop only a team room, which is other conversations' doing, wakes it. */
  #hasNews(root: string): boolean {
    const { wakes, unattended } = this.#needs
    const waking = wakes.due(root)
    return waking.length > 0 && (!unattended.of(root).stopped || waking.some(({ kind }) => kind === 'post'))
  }

  /** The word may have come through another host, in a room. */
  #carryOn(root: string): void {
    const { unattended, steering } = this.#needs
    if (!unattended.of(root).lifted) return
    detach('carrying on', async () => {
      await steering.continuePausedAtCeiling(root)
      unattended.note(root, { lifted: undefined })
    })
  }

  async #wake(root: string): Promise<void> {
    const { host, delivery, mailboxes, ownership } = this.#needs
    const { sessions, process } = host
    this.#needs.wakes.noteHeld(root)
    // The host takes no message inside one of its own events, nor before it has finished loading the conversation.
    await new Promise(setImmediate)
    // After a turn that failed, the host does not look at its inbox again.
    if (!sessions.isRunning(root) && this.#failed.delete(root) && sessions.hasPersonsInput(root))
      return sessions.wake(root)
    // A running turn takes its mail before it ends, and is looked at again when it has.
    if (sessions.isRunning(root)) return
    // Endings that come together then share one turn, and their rows in the chat stand before it.
    await delivery.gather(root)
    if (process.closing || sessions.isRunning(root) || !this.#hasNews(root)) return
    if (host.archive.has(root) || this.#needs.unattended.of(root).putAway) return
    if (ownership.conversationOf(root)?.root === root && !process.headless) await sessions.open(root)
    if (!sessions.isLoaded(root) || ownership.isBusyElsewhere(root) || !mailboxes.mayWake(root)) return
    if (this.#needs.unattended.ceilingOn(root)) return
    const futile = this.#futileWakes.get(root) ?? 0
    this.#futileWakes.set(root, futile + 1)
    delivery.chatRows.showArrivals(root)
    if (futile < MAX_FUTILE_WAKES) sessions.wake(root)
  }
}
