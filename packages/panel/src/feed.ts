import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { Topic } from '@dsh-muster/runtime'
import { applyDelta, deltaBetween } from './delta.ts'
import { EMPTY, type Focus, type Snapshot, type Update } from './protocol.ts'

/** Changes that come together leave together. */
const GATHER_MS = 60
/** A page whose snapshot is older than these gets everything again. */
const KEPT_SNAPSHOTS = 24

/** Holds a page's request until something that it looks at has changed, then sends only that. */
export class Feed {
  readonly #read: (focus: Focus) => Promise<Snapshot>
  readonly #sent = new Map<string, Snapshot>()
  readonly #stirred = new Topic()
  #stirs = 0

  constructor(read: (focus: Focus) => Promise<Snapshot>) {
    this.#read = read
  }

  /** Something may have changed. */
  readonly stir = (): void => {
    this.#stirs++
    this.#stirred.emit()
  }

  async watch(focus: Focus, cursor: string | undefined, signal: AbortSignal): Promise<Update> {
    const known = this.#sent.get(cursor ?? '')
    for (;;) {
      const stirs = this.#stirs
      const delta = deltaBetween(known ?? EMPTY, await this.#read(focus))
      if (!known || Object.keys(delta).length > 0)
        return {
          cursor: this.#keep(applyDelta(known ?? EMPTY, delta)),
          reset: !known,
          delta,
          now: Date.now(),
        }
      await this.#stirred.until(() => this.#stirs !== stirs, signal)
      await sleep(GATHER_MS, undefined, { signal })
    }
  }

  #keep(snapshot: Snapshot): string {
    const cursor = randomUUID()
    this.#sent.set(cursor, snapshot)
    const [oldest] = this.#sent.keys()
    if (oldest && this.#sent.size > KEPT_SNAPSHOTS) this.#sent.delete(oldest)
    return cursor
  }
}
