import { detach } from './console.ts'

/** Something to listen to. One listener's failure reaches neither the others nor the emitter. */
export class Topic<Args extends unknown[] = []> {
  readonly #listeners = new Set<(...args: Args) => unknown>()

  on(listener: (...args: Args) => unknown): () => void {
    this.#listeners.add(listener)
    return () => void this.#listeners.delete(listener)
  }

  emit(...args: Args): void {
    for (const listener of this.#listeners) detach('a listener', () => listener(...args))
  }

  /** Resolves once `holds` is true, checking it now and at each emission. Rejects when `signal` aborts. */
  async until(holds: () => boolean, signal: AbortSignal): Promise<void> {
    while (!holds()) {
      signal.throwIfAborted()
      const { promise, resolve } = Promise.withResolvers<void>()
      const wake = (): void => resolve()
      const off = this.on(wake)
      signal.addEventListener('abort', wake)
      await promise
      off()
      signal.removeEventListener('abort', wake)
    }
  }
}
