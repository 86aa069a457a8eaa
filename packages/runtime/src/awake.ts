import { detach } from './console.ts'

const TICK_MS = 250

/** A timeout that counts only the time in which the process runs, so a laptop's sleep does not set it off. */
export class AwakeTimer {
  readonly #interval: NodeJS.Timeout
  #ticks = 0

  constructor(ms: number, expire: () => void) {
    // However long a sleep was, it is followed by one tick.
    this.#interval = setInterval(() => {
      if (++this.#ticks * TICK_MS < ms) return
      this.clear()
      detach('a timeout', expire)
    }, TICK_MS).unref()
  }

  restart(): void {
    this.#ticks = 0
  }

  clear(): void {
    clearInterval(this.#interval)
  }
}
