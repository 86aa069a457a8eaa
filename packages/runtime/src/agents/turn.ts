import type { Call } from '../host/calls.ts'
import type { Reply } from '../host/events.ts'
import type { Reason } from '../phrases/reasons.ts'
import { preview } from '../text.ts'
import { type Answer, answerOf, type Said, saidOnly } from './answer.ts'
import type { CommandLine } from './record.ts'
import { Repeats } from './repeats.ts'

export const describeCall = ({ tool, subject }: Call): string =>
  subject ? `${tool}: ${preview(subject, 100)}` : tool

/** What is seen of an agent from its first model request until it goes idle. It is lost with the process. */
export class Turn {
  readonly repeats = new Repeats()
  readonly calls = new Map<string, Call>()
  /** What the model has sent of the reply in progress. */
  streamed = { text: '', reasoning: '' }
  /** By job, the commands that it has left running, as its receipt has them. */
  readonly jobs = new Map<string, { line: CommandLine; isOverdue: boolean }>()
  progressAt = -Infinity
  /** Its last reply met the model's length limit. */
  cutOff = false
  #said: Said
  #lastReply: Reply | undefined

  /** `said` carries over what its parent has not been told yet. */
  constructor(said = saidOnly('')) {
    this.#said = said
  }

  get openCall(): string | undefined {
    return [...this.calls.values()].map(describeCall).at(-1)
  }

  /** Why its last reply is no answer, if it is none. */
  get whyNoAnswer(): Reason | undefined {
    if (this.#lastReply?.text.trim()) return undefined
    return { code: this.#lastReply?.reasoning.trim() ? 'only-reasoning' : 'no-answer' }
  }

  get said(): Said {
    const { text, reasoning } = this.streamed
    return { ...this.#said, ...(text.trim() && { text }), ...(reasoning && { reasoning }) }
  }

  get answer(): Answer | undefined {
    return answerOf(this.said)
  }

  /** `closing` if this reply ends the agent's work unless a message arrives. */
  replied(reply: Reply, closing: boolean): void {
    const { superseded, text, reports } = this.#said
    const spoke = reply.text.trim() !== ''
    this.#lastReply = reply
    this.#said = {
      reports,
      superseded: spoke && closing ? [...superseded, reply.text] : superseded,
      text: spoke ? reply.text : text,
      reasoning: spoke ? '' : reply.reasoning,
    }
    this.streamed = { text: '', reasoning: '' }
  }

  reported(text: string): void {
    if (text.trim()) this.#said = { ...this.#said, reports: [...this.#said.reports, text] }
  }
}
