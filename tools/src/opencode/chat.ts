import { z } from 'zod'
import { Actor } from '../model/actor.ts'
import { type Responder, say, type ToolCall } from '../model/replies.ts'
import { until } from '../wait.ts'
import type { OpenCodeServer } from './server.ts'

/** An OpenCode session: the person's side, and (as an actor) the model's. */
export class OpenCodeChat extends Actor {
  readonly id: string
  readonly directory: string
  /** Sent with every prompt, such as `agent` or `model`. */
  choices: object = {}
  readonly #server: () => OpenCodeServer

  constructor(server: () => OpenCodeServer, id: string, directory: string) {
    super('the chat')
    this.#server = server
    this.id = id
    this.directory = directory
  }

  api(route: string, body?: object): Promise<unknown> {
    return this.#server().api(this.directory, route, body)
  }

  async prompt(text: string): Promise<void> {
    await this.api(`POST /session/${this.id}/prompt_async`, {
      ...this.choices,
      parts: [{ type: 'text', text }],
    })
  }

  /** Has the model call one tool, and returns the result as the model saw it. */
  async call(name: string, args: object = {}): Promise<string> {
    const [result = ''] = await this.callAll([{ name, args }])
    return result
  }

  /** As `call`, for a tool that must succeed and answers in JSON. */
  async json(name: string, args: object = {}): Promise<unknown> {
    const result = await this.call(name, args)
    if (!result.startsWith('{')) throw new Error(`${name} answered: ${result}`)
    return JSON.parse(result)
  }

  /** Has the model make several calls in one reply, and waits for the turn to end. */
  async callAll(calls: ToolCall[]): Promise<string[]> {
    await this.idle()
    const cue = `Request ${this.requests.length + 1} from the person.`
    const answered = Promise.withResolvers<string[]>()
    // A notice may wake the chat first, so the calls wait for their own prompt.
    const onCue: Responder = (request) => {
      const cued = request.text.includes(cue)
      this.will(cued ? onResults : onCue)
      return cued ? { calls } : say('ok')
    }
    const onResults: Responder = ({ results }) => {
      answered.resolve(results)
      return say('ok')
    }
    await this.will(onCue).prompt(cue)
    const results = await answered.promise
    await this.idle()
    return results
  }

  async idle(): Promise<void> {
    const Statuses = z.record(z.string(), z.unknown())
    await until(
      'the chat to be idle',
      async () => !Statuses.parse(await this.api('GET /session/status'))[this.id],
    )
  }
}
