import { setTimeout as sleep } from 'node:timers/promises'
import type { HostEvent } from './events.ts'
import type { Host, Message, Prompt } from './host.ts'
import { endingOf, failed, type Verdict, verdictOn, verdictOnFailure } from './transcript.ts'

const BEGIN_PATIENCE_MS = 30_000
const SETTLE_TRIES = 40
const SETTLE_PAUSE_MS = 50

/** The one turn of a run's session, followed through OpenCode's events. */
export class Turn {
  readonly #host: Host
  readonly #session: string
  readonly #over = Promise.withResolvers<void>()
  readonly #beginning = Promise.withResolvers<void>()
  #begun = false
  /** Why the plugin ended the turn; this outranks what the transcript says, short of a whole answer. */
  #cutShort: Verdict | undefined
  #firstError: Verdict | undefined
  #retrying: string | undefined

  constructor(host: Host, session: string) {
    this.#host = host
    this.#session = session
  }

  async run(prompt: Prompt, timeoutMs: number): Promise<ReturnType<typeof endingOf>> {
    const timer = setTimeout(() => {
      const cause = this.#retrying ? ` The model's last error: ${this.#retrying}` : ''
      this.#stop(failed(`It timed out after ${timeoutMs} ms.${cause}`))
    }, timeoutMs).unref()
    try {
      await this.#host.prompt(this.#session, prompt)
      await this.#over.promise
    } finally {
      clearTimeout(timer)
    }
    const messages = await this.#settledMessages()
    const recorded = verdictOn(messages)
    const verdict = recorded?.status === 'done' ? recorded : (this.#cutShort ?? recorded ?? this.#firstError)
    return endingOf(messages, verdict ?? { status: 'stopped', reason: 'It was aborted between two steps.' })
  }

  hear({ type, properties }: HostEvent): void {
    if (type === 'session.status') {
      const { status } = properties
      if (status.type === 'retry') this.#retrying = status.message
      if (status.type !== 'idle') this.#begin()
      else if (this.#begun) this.#over.resolve()
    } else if (type === 'session.error') {
      this.#firstError ??= verdictOnFailure(properties.error)
      // A prompt that is refused outright is never followed by an idle event.
      if (!this.#begun) this.#over.resolve()
    } else if (type === 'session.deleted') {
      this.#stop({ status: 'stopped', reason: 'Its session was deleted.' })
      this.#over.resolve()
    } else if (type === 'permission.asked') {
      const loop = properties.permission === 'doom_loop'
      this.#cutShort ??= failed(
        loop ? 'It kept repeating one call.' : `It needed permission for ${properties.permission}.`,
      )
    }
  }

  #begin(): void {
    this.#begun = true
    this.#beginning.resolve()
  }

  /** An abort that comes before the turn is ignored, or ends it with no sign, so it waits for the turn to begin. */
  #stop(verdict: Verdict): void {
    this.#cutShort ??= verdict
    Promise.race([
      this.#beginning.promise,
      this.#over.promise,
      sleep(BEGIN_PATIENCE_MS, undefined, { ref: false }),
    ])
      .then(() => this.#host.abort(this.#session))
      .catch(this.#host.report)
      .finally(() => this.#over.resolve())
  }

  /** After an error, OpenCode reports idle before it has stored the text so far. */
  async #settledMessages(): Promise<Message[]> {
    for (let tries = 1; ; tries++) {
      const messages = await this.#host.messages(this.#session)
      const last = messages.at(-1)?.info
      if (last?.role !== 'assistant' || last.time.completed || tries === SETTLE_TRIES) return messages
      await sleep(SETTLE_PAUSE_MS)
    }
  }
}
