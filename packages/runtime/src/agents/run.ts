import type { Call } from '../host/calls.ts'
import type { Reply } from '../host/events.ts'
import { preview } from '../text.ts'
import { type Answer, answerOf, saidOnly } from './answer.ts'
import { Repeats } from './repeats.ts'
import type { Said } from './schema.ts'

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
  /** Its last reply met the model's length limit. */
  cutOff = false
  #said: Said
  #lastReply: Reply | undefined
  #stall: NodeJS.Timeout | undefined

  /** `said` carries over what its parent has not been told yet. */
  constructor(said = saidOnly('')) {
    this.#said = said
  }

  get activity(): string {
    return [...this.calls.values()].map(describeCall).at(-1) ?? 'thinking'
  }

  /** Why its last reply is no answer, if it is none. */
  get lack(): string | undefined {
    if (this.#lastReply?.text.trim()) return undefined
    return this.#lastReply?.reasoning.trim()
      ? 'it ended with reasoning and no answer'
      : 'it ended with no answer'
  }

  get said(): Said {
    const { text, reasoning } = this.streamed
    return { ...this.#said, ...(text.trim() && { text }), ...(reasoning && { reasoning }) }
  }

  get answer(): Answer | undefined {
    return answerOf(this.said)
  }

  /** `closing`: but for a message, this reply would end the agent's work. */
  replied(reply: Reply, closing: boolean): void {
    const { crossed, text, reports } = this.#said
    const spoke = reply.text.trim() !== ''
    this.#lastReply = reply
    this.#said = {
      reports,
      crossed: spoke && closing ? [...crossed, reply.text] : crossed,
      text: spoke ? reply.text : text,
      reasoning: spoke ? '' : reply.reasoning,
    }
    this.streamed = { text: '', reasoning: '' }
  }

  reported(text: string): void {
    if (text.trim()) this.#said = { ...this.#said, reports: [...this.#said.reports, text] }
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
