import { Topic } from '../topic.ts'
import type { Ledger } from './ledger.ts'

const POLL_MS = 50

/** Notices what other processes commit. SQLite has no signal for that, so it asks, but only while someone listens. */
export class ForeignCommits {
  readonly #ledger: Ledger
  readonly #topic = new Topic()
  #listeners = 0
  #timer: NodeJS.Timeout | undefined
  #seen: number | undefined

  constructor(ledger: Ledger) {
    this.#ledger = ledger
  }

  on(listener: () => unknown): () => void {
    const off = this.#topic.on(listener)
    this.#seen = undefined
    if (this.#listeners++ === 0) this.#timer = setInterval(() => this.#poll(), POLL_MS).unref()
    return () => {
      off()
      if (--this.#listeners === 0) this.close()
    }
  }

  close(): void {
    clearInterval(this.#timer)
  }

  #poll(): void {
    const before = this.#seen
    try {
      this.#seen = this.#ledger.foreignVersion
    } catch {
      // Whoever next uses the ledger is told why it cannot be read.
      return
    }
    if (this.#seen !== before) this.#topic.emit()
  }
}
