import { warn } from '../console.ts'
import type { Host } from '../host/host.ts'
import type { Step } from '../host/steps.ts'
import { unlessUnreadable } from '../ledger/failures.ts'
import type { Ledger } from '../ledger/ledger.ts'
import type { Delivery } from '../mail/delivery.ts'
import { fromMuster } from '../mail/letter.ts'
import type { Mail } from '../mail/mail.ts'
import type { Mailboxes } from '../mail/mailboxes.ts'
import type { Gate } from './gate.ts'
import type { Ownership } from './ownership.ts'
import type { AgentStore } from './store.ts'
import type { AgentTypes } from './types.ts'

/** Wakes that brought no mail into the log, after which a root is left alone until more comes. */
const MAX_FUTILE_WAKES = 3

interface Needs {
  host: Pick<Host, 'sessions' | 'events' | 'process'>
  ledger: Ledger
  mail: Mail
  delivery: Delivery
  mailboxes: Mailboxes
  store: AgentStore
  ownership: Ownership
  types: AgentTypes
  gate: Gate
}

/** Wakes root conversations for their mail, and counts how often that happens with no person there. */
export class Roots {
  readonly #needs: Needs
  readonly #futileWakes = new Map<string, number>()

  constructor(needs: Needs) {
    this.#needs = needs
    const { events, sessions } = needs.host
    events.mailLogged.on((id) => this.#futileWakes.delete(id))
    events.unloaded.on((id) => this.#futileWakes.delete(id))
    events.loaded.on(({ id, parent }) => parent === undefined && this.#wake(id))
    events.idle.on((id) => sessions.isRoot(id) && this.#wake(id))
  }

  mailCame(root: string): Promise<void> {
    this.#futileWakes.delete(root)
    return this.#wake(root)
  }

  /** Notices may wake the conversation again. */
  personSpoke(root: string): void {
    const { store } = this.#needs
    if (unlessUnreadable(() => store.wakes(root))) store.setWakes(root, 0)
  }

  /** Whether a root makes a model request. To be woken with nothing to read never costs one. */
  async admit(step: Step): Promise<boolean> {
    const { ledger, mail, delivery, store, types, gate } = this.#needs
    const { id } = step.session
    if (step.inputs.some(({ from }) => from === 'person')) this.personSpoke(id)
    if (step.continuing || step.inputs.length > 0) return true
    if (!(await gate.awaitMail(step))) return false
    if (delivery.due(id).some(({ kind, wake }) => wake && kind !== 'notice')) return true
    const [wakes, limit] = [store.wakes(id) + 1, types.lowest('maxUnattendedWakes')]
    if (wakes > limit) {
      ledger.record(() => mail.cancelWakes(id))
      return false
    }
    store.setWakes(id, wakes)
    if (wakes === limit) this.#tellOfLastWake(id, wakes)
    return true
  }

  #tellOfLastWake(root: string, wakes: number): void {
    const { host, ledger, mail } = this.#needs
    if (host.process.headless)
      warn(`the root was woken ${wakes} times (maxUnattendedWakes), and will read no more notices`)
    const summary = `Woken ${wakes} times with no word from a person. Notices now wait for your next message.`
    const text = `Agents have woken this conversation ${wakes} times with no word from a person. Further notices are kept until a person writes. Tell them where things stand.`
    ledger.record(() => mail.post(fromMuster(root, text, { alert: true, summary })))
  }

  async #wake(root: string): Promise<void> {
    const { host, delivery, mailboxes, ownership } = this.#needs
    const { sessions, process } = host
    // The host takes no message inside one of its own events, nor before it has finished loading the conversation.
    await new Promise(setImmediate)
    // A running turn takes its mail before it ends, and is looked at again when it has.
    if (sessions.isRunning(root)) return
    // Endings that come together then share one turn, and their rows in the chat stand before it.
    await delivery.gather(root)
    if (process.closing || sessions.isRunning(root) || !delivery.wakes(root)) return
    if (ownership.conversationOf(root)?.root === root && !process.headless) await sessions.open(root)
    if (!sessions.isLoaded(root) || ownership.isBusyElsewhere(root) || !mailboxes.mayWake(root)) return
    const wakes = this.#futileWakes.get(root) ?? 0
    this.#futileWakes.set(root, wakes + 1)
    delivery.chatRows.showArrivals(root)
    if (wakes < MAX_FUTILE_WAKES) sessions.wake(root)
  }
}
