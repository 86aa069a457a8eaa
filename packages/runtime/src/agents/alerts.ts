import { warn } from '../console.ts'
import type { Host } from '../host/host.ts'
import type { Ledger } from '../ledger/ledger.ts'
import { fromMuster } from '../mail/letter.ts'
import type { Mail } from '../mail/mail.ts'
import { type Reason, wordReason } from '../phrases/reasons.ts'
import { plural } from '../text.ts'

const WAITS = 'waits-for-provider'

/** What concerns a whole conversation. The person sees it in the chat at once, and the root reads it when it next runs. */
export class Alerts {
  readonly #host: Pick<Host, 'chat' | 'sessions' | 'process'>
  readonly #ledger: Ledger
  readonly #mail: Mail
  readonly #waitingRoots = new Map<string, Reason>()

  constructor(host: Pick<Host, 'chat' | 'sessions' | 'process'>, ledger: Ledger, mail: Mail) {
    this.#host = host
    this.#ledger = ledger
    this.#mail = mail
  }

  /** A root that it cuts off is woken once a person has lifted it, by whatever means. */
  ceilingReached(root: string, reason: Reason): void {
    const why = wordReason(reason)
    this.#send(
      root,
      'ceiling',
      this.#host.sessions.isRunning(root),
      `Paused, because ${why}. Write anything to carry on.`,
      `Everything here was paused, because ${why}. The paused agents carry on by themselves as soon as a person writes.`,
    )
  }

  agentsPaused(root: string, reason: Reason, wake: boolean): void {
    const why = wordReason(reason)
    this.#send(
      root,
      reason.code,
      wake,
      `Paused, because ${why}. Once that is mended, type /agents resume all.`,
      `The agents on that provider are paused, because ${why}. Start no others in their place. Once a person has mended that, a message continues each, and /agents resume all continues them all.`,
    )
  }

  lastWake(root: string, wakes: number): void {
    this.#send(
      root,
      'last-wake',
      false,
      `Woken ${plural(wakes, 'time')} (maxUnattendedWakes) with no word from a person. Notices now wait for your next message.`,
      `Agents have woken this conversation ${plural(wakes, 'time')} with no word from a person. Further notices are kept until a person writes. Tell them where things stand.`,
    )
  }

  /** The host does not resume a root, so after a restart this letter has it try again. */
  rootWaits(root: string, reason: Reason): void {
    const wasTold = this.#waitingRoots.has(root)
    this.#waitingRoots.set(root, reason)
    if (wasTold) return
    this.#send(
      root,
      WAITS,
      true,
      `Waiting ${wordReason(reason)}. Muster keeps trying.`,
      'The provider failed to answer. Carry on from where you were.',
    )
  }

  whyRootWaits(root: string): Reason | undefined {
    return this.#waitingRoots.get(root)
  }

  rootWaitsNoMore(root: string): void {
    if (this.#waitingRoots.delete(root) && !this.#host.process.closing)
      this.#ledger.record(() => this.#mail.discard(root, WAITS))
  }

  #send(root: string, key: string, wake: boolean, summary: string, text: string): void {
    const { chat, process } = this.#host
    if (process.headless) warn(summary)
    this.#ledger.record(() => this.#mail.post(fromMuster(root, text, { alert: true, key, wake, summary })))
    // An early page gives a letter its row only when the model reads it.
    if (!chat.hidesMail(root)) chat.soon(() => chat.show(root, `${summary}\n`))
  }
}
