import { basename } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import { Topic } from '../topic.ts'
import { isUnloading, optional, rootContext } from './context.ts'

/** The profile of `muster run`. */
export const RUN_PROFILE = 'muster'

/** The row of `muster run` provides this as soon as it loads. */
export const RUN_SERVICE = 'musterRun'

/** The host process: its profile, its start and its end. */
export class HostProcess {
  /** Ctrl-C, before the host begins to shut down. */
  readonly interrupted = new Topic()
  readonly #ctx: Context
  #closing = false
  #headless = false
  #runRoot: string | undefined

  constructor(ctx: Context) {
    this.#ctx = ctx
    const onTerminate = (): void => this.close()
    const onInterrupt = (): void => {
      if (!this.#closing) this.interrupted.emit()
      this.close()
    }
    ctx.effect(() => {
      process.prependOnceListener('SIGTERM', onTerminate).prependOnceListener('SIGINT', onInterrupt)
      return () => void process.off('SIGTERM', onTerminate).off('SIGINT', onInterrupt)
    })
  }

  get profile(): string {
    return basename(rootContext(this.#ctx).baseUrl ?? '')
  }

  get headless(): boolean {
    // Remembered, since the service leaves before Muster does.
    return (this.#headless ||= optional(this.#ctx, 'headlessStartup') !== undefined)
  }

  /** The one conversation that this host works on, if `muster run` started it. */
  get runRoot(): string | undefined {
    return (this.#runRoot ??= optional<{ root: string }>(this.#ctx, RUN_SERVICE)?.root)
  }

  /** No person will come to this host, so nothing may wait for one. */
  get isScripted(): boolean {
    return this.headless || this.runRoot !== undefined
  }

  /** From here on a turn that ends was cut off by the shutdown, and says nothing about its agent. */
  get closing(): boolean {
    return this.#closing || isUnloading(rootContext(this.#ctx))
  }

  close(): void {
    this.#closing = true
  }

  /** Resolves when every row has loaded. Awaiting it inside a row's `apply` would deadlock. */
  async booted(): Promise<void> {
    await optional<{ await: () => Promise<void> }>(this.#ctx, 'loader')?.await()
  }
}
