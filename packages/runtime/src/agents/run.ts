import type { Call } from '../host/calls.ts'
import type { Reply } from '../host/events.ts'
import { preview } from '../text.ts'
import type { Answer } from './record.ts'
import { Repeats } from './repeats.ts'

export const describeCall = ({ tool, subject }: Call): string =>
  subject ? `${tool}: ${preview(subject, 100)}` : tool

/** One stretch of work, from an agent's first model request until it goes idle. Lost with the process. */
export class Run {
  readonly repeats = new Repeats()
  readonly calls = new Map<string, Call>()
  /** What the model has sent of the reply in progress. */
  streamed = { text: '', reasoning: '' }
  /** Model requests that failed in a row. */
  failures = 0
  /** Questions to a person that are open. */
  questions = 0
  progressAt = -Infinity
  readonly #reports: string[] = []
  #lastReply: Reply | undefined
  #lastText = ''
  #stall: NodeJS.Timeout | undefined

  get activity(): string {
    return [...this.calls.values()].map(describeCall).at(-1) ?? 'thinking'
  }

  /** Why its last reply is no answer, if it is none. */
  get lack(): string | undefined {
    if (this.#lastReply?.text.trim() || this.#reports.length > 0) return undefined
    return this.#lastReply?.reasoning.trim()
      ? 'it ended with reasoning and no answer'
      : 'it ended with no answer'
  }

  /** Its reports and its latest text; failing both, its reasoning. */
  get answer(): Answer | undefined {
    const latest = this.streamed.text.trim() ? this.streamed.text : this.#lastText
    const text = [...new Set([...this.#reports, latest])].filter(Boolean).join('\n\n')
    if (text) return { text, source: 'text' }
    const reasoning = this.streamed.reasoning || this.#lastReply?.reasoning
    return reasoning ? { text: reasoning, source: 'reasoning' } : undefined
  }

  replied(reply: Reply): void {
    this.#lastReply = reply
    if (reply.text.trim()) this.#lastText = reply.text
    this.streamed = { text: '', reasoning: '' }
  }

  reported(text: string): void {
    if (text.trim()) this.#reports.push(text)
  }

  /** Starts the clock unless it runs already: a retry is no sign of life. */
  expectOutput(withinMs: number, onStall: () => void): void {
    this.#stall ??= setTimeout(onStall, withinMs).unref()
  }

  gotOutput(): void {
    this.#stall?.refresh()
  }

  expectNothing(): void {
    clearTimeout(this.#stall)
    this.#stall = undefined
  }
}
