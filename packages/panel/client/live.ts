import { applyDelta } from '../src/delta.ts'
import { EMPTY, type Focus, type Snapshot } from '../src/protocol.ts'
import { type Page, Refusal } from './host.ts'
import { store } from './store.ts'

/** The pause before each further attempt after a failure. */
const RETRY_MS = [0, 500, 1000, 2000, 5000]

export interface LiveState {
  /** `off` if the host is there, and the panel's row is not. */
  link: 'connecting' | 'live' | 'disconnected' | 'off' | 'failed'
  /** What Muster gave as the cause, if the link has `failed`. */
  problem?: Refusal
  snapshot: Snapshot

  /** The host's clock less this one. */
  skew: number
  /** When the link broke, by the host's clock. */
  lostAt?: number
}

/** Keeps one request open, which the host answers when something changes. */
export class Live {
  readonly state = store<LiveState>({ link: 'connecting', snapshot: EMPTY, skew: 0 })
  readonly #page: Page
  #focus: Focus = {}
  #cursor: string | undefined
  #request: AbortController | undefined
  #started = false
  #watchesWhileHidden = false

  constructor(page: Page) {
    this.#page = page
  }

  start(): () => void {
    const unsubscribe = this.#page.connected.subscribe(this.retry)
    document.addEventListener('visibilitychange', this.retry)
    this.#started = true
    this.retry()
    return () => {
      unsubscribe()
      document.removeEventListener('visibilitychange', this.retry)
      this.#started = false
      this.retry()
    }
  }

  look(focus: Focus): void {
    if (JSON.stringify(focus) === JSON.stringify(this.#focus)) return
    this.#focus = focus
    this.retry()
  }

  /** The host answers at once, so that what this tab has missed does not pass for news. */
  watchWhileHidden(watches: boolean): void {
    this.#watchesWhileHidden = watches
    this.#cursor = undefined
    this.retry()
  }

  /** A browser gives a host six connections, so a hidden tab holds none, unless it is the one that notifies. */
  readonly retry = (): void => {
    this.#request?.abort()
    if (!this.#started || (document.hidden && !this.#watchesWhileHidden)) return
    this.#request = new AbortController()
    this.#follow(this.#request.signal).catch(reportError)
  }

  async #follow(signal: AbortSignal): Promise<void> {
    const focus = this.#focus
    for (let failures = 0; !signal.aborted;) {
      try {
        const request = { ...focus, cursor: this.#cursor }
        const { cursor, reset, delta, now } = await this.#page.call('watch', request, signal)
        if (signal.aborted) return
        const snapshot = applyDelta(reset ? EMPTY : this.state.get().snapshot, delta)
        this.#cursor = cursor
        this.state.update({ link: 'live', snapshot, skew: now - Date.now(), lostAt: undefined })
        failures = 0
      } catch (error) {
        if (signal.aborted) return
        // Without a cursor the host answers at once, which shows that it is back.
        this.#cursor = undefined
        // A proxy may cut a quiet request short, so one failure is no news.
        if (failures > 0) this.#lose(error)
        const pause = RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)]
        await new Promise((resolve) => setTimeout(resolve, pause))
      }
    }
  }

  #lose(error: unknown): void {
    const { skew, lostAt = Date.now() + skew } = this.state.get()
    if (error instanceof Refusal) return this.state.update({ link: 'failed', problem: error, lostAt })
    // A host that shuts down unloads the row too, so only its own connection tells the two apart. `fetch` gives a
    // TypeError if nothing answers.
    const isHostThere = this.#page.connected.get() && !(error instanceof TypeError)
    this.state.update({ link: isHostThere ? 'off' : 'disconnected', lostAt })
  }
}
