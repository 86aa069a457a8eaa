import { z } from 'zod'
import { Caller } from '../model/caller.ts'
import type { ToolCall } from '../model/replies.ts'
import { until } from '../wait.ts'
import type { OpenCodeServer } from './server.ts'

/** An OpenCode session: the person's side, and (as an actor) the model's. */
export class OpenCodeChat extends Caller {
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

  /** Also waits for the turn to end. */
  override async callAll(calls: ToolCall[]): Promise<string[]> {
    await this.idle()
    const results = await super.callAll(calls)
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

export class OpenCode2Chat extends OpenCodeChat {
  override async prompt(text: string): Promise<void> {
    await this.api(`POST /api/session/${this.id}/prompt`, { text })
  }

  override async idle(): Promise<void> {
    await this.api(`POST /api/experimental/session/${this.id}/wait`)
  }
}
