import type { Failure } from '../../host/failures.ts'
import type { Model } from '../../host/models.ts'
import { unlessUnreadable } from '../../ledger/failures.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import type { Reason } from '../../phrases/reasons.ts'
import { Topic } from '../../topic.ts'

/** The pause doubles from the first to the longest, which leaves time to go on within a minute of recovery. */
const FIRST_PAUSE_MS = 5000
const LONGEST_PAUSE_MS = 45_000

/** An outage that no one has waited for in this long may be over and back, so its count starts again. */
const STALE_MS = 3_600_000

export interface Outage {
  cause: string
  beganAt: number
  nextTryAt: number
  tries: number
  /** How long someone has waited for it, with the machine awake. */
  waitedMs: number
  /** Replies begin and then break off, so only a whole one shows that it is over. */
  breaksReplies: boolean
  /** By conversation, how many of its requests have failed in it. */
  failures: Record<string, number>
  /** The one conversation that may make a request now. */
  prober?: string
}

/** One model can be down while the provider's others work. */
export const keyOf = ({ provider, model }: Model): string => `${provider} ${model}`

/** Which models are failing, and when each is tried again. It is kept in the ledger, so a restart does not hurry a provider. */
export class Outages {
  readonly changed = new Topic()
  readonly #ledger: Ledger
  readonly #answeredAt = new Map<string, number>()
  #loaded: Map<string, Outage> | undefined

  constructor(ledger: Ledger) {
    this.#ledger = ledger
  }

  /** By `keyOf`. */
  get open(): ReadonlyMap<string, Readonly<Outage>> {
    return this.#outages
  }

  /** Why this conversation is not to ask the model now, if it is not. */
  holdOn(id: string, key: string): Reason | undefined {
    const outage = this.#outages.get(key)
    if (!outage || outage.prober === id) return undefined
    return { code: 'waits-for-provider', params: { cause: outage.cause, nextTryAt: outage.nextTryAt } }
  }

  /** A prober gets one request. Whoever asks one model has left the outages of the others. */
  requested(id: string, key: string): void {
    for (const [model, outage] of this.#outages) {
      const { [id]: failed, ...failures } = outage.failures
      if (model === key && outage.prober === id) outage.prober = undefined
      else if (model !== key && failed) this.#save(model, { ...outage, failures })
    }
  }

  failed(id: string, key: string, { cause, retryAfterMs }: Failure, brokeOff: boolean): void {
    const now = Date.now()
    const first = { beganAt: now, nextTryAt: now + (retryAfterMs ?? FIRST_PAUSE_MS), tries: 0, waitedMs: 0 }
    const outage = this.#outages.get(key)
    this.#save(key, {
      ...(outage ?? first),
      cause,
      nextTryAt: Math.max((outage ?? first).nextTryAt, now + (retryAfterMs ?? 0)),
      breaksReplies: brokeOff,
      failures: { ...outage?.failures, [id]: (outage?.failures[id] ?? 0) + 1 },
    })
  }

  /** A reply has begun, or with `isWhole` has ended. One to a request from before the outage proves nothing. */
  answered(key: string, requestedAt: number, isWhole: boolean): void {
    const outage = this.#outages.get(key)
    if (outage && (requestedAt < outage.beganAt || (outage.breaksReplies && !isWhole))) return
    if (isWhole || outage) this.#answeredAt.set(key, Date.now())
    if (outage) this.close(key)
  }

  hasAnsweredSince(key: string, at: number): boolean {
    return (this.#answeredAt.get(key) ?? 0) > at
  }

  /** Lets one conversation try. The try after that is set at once, since this one may hang. */
  letTry(key: string, prober: string): void {
    const outage = this.#outages.get(key)
    if (!outage) return
    const tries = outage.tries + 1
    const nextTryAt = Date.now() + Math.min(FIRST_PAUSE_MS * 2 ** tries, LONGEST_PAUSE_MS)
    this.#save(key, { ...outage, tries, nextTryAt, prober })
  }

  /** Returns how long it has been waited for in all. */
  waited(key: string, ms: number): number {
    const outage = this.#outages.get(key)
    if (!outage) return 0
    if (outage.nextTryAt < Date.now() - STALE_MS) Object.assign(outage, { tries: 0, waitedMs: 0 })
    return (outage.waitedMs += ms)
  }

  close(key: string): void {
    this.#outages.delete(key)
    this.#ledger.record(() => this.#ledger.run('DELETE FROM outages WHERE model = ?', key))
    this.changed.emit()
  }

  get #outages(): Map<string, Outage> {
    const stored = () => this.#ledger.all<{ model: string; state: string }>('SELECT * FROM outages')
    return (this.#loaded ??= new Map(
      unlessUnreadable(stored)?.map(({ model, state }) => [model, JSON.parse(state) as Outage]),
    ))
  }

  #save(key: string, outage: Outage): void {
    this.#outages.set(key, outage)
    const state = JSON.stringify({ ...outage, prober: undefined })
    this.#ledger.record(() => this.#ledger.run('REPLACE INTO outages VALUES (?, ?)', key, state))
    this.changed.emit()
  }
}
