import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { Actor } from './actor.ts'
import { type Move, play, type Reply, type Responder, say } from './replies.ts'
import { type ModelRequest, parseRequest } from './request.ts'
import { streamReply } from './stream.ts'

/** A loopback server that stands in for the model provider and plays scripts, one per conversation. */
export class ScriptedModel implements AsyncDisposable {
  /** Answers a conversation that has no script. */
  otherwise: Move = say('ok')
  /** Answers a compaction. */
  summary: Move = say('Earlier work was summarised.')
  title: Move = say('Scripted conversation')
  /** While set, it answers every step in place of the scripts, as a provider in trouble does. */
  outage: Reply | undefined
  /** The requests that an outage has answered. */
  readonly turnedAway: ModelRequest[] = []
  /** Every tool that any request has offered, by name. */
  readonly offered = new Map<string, ModelRequest['schemas'][number]>()
  readonly #actors = new Map<string, Actor>()
  readonly #cues: { cue: string; actor: Actor }[] = []
  readonly #server = createServer((request, response) => {
    this.#serve(request, response).catch((error: unknown) => {
      streamReply(response, { status: 400, text: `The script failed: ${String(error)}` })
    })
  })

  static async start(): Promise<ScriptedModel> {
    const model = new ScriptedModel()
    // The host reuses connections; one that the server closes under it costs a retry.
    model.#server.keepAliveTimeout = 0
    await once(model.#server.listen(0, '127.0.0.1'), 'listening')
    return model
  }

  get url(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`
  }

  /** Scripts the next new conversation whose opening input contains `cue`. */
  script(cue: string, moves?: Move[] | Responder): Actor {
    const actor = new Actor(`"${cue}"`, moves)
    this.#cues.push({ cue, actor })
    return actor
  }

  /** Gives a known conversation its actor. */
  cast(session: string, actor: Actor): void {
    this.#actors.set(session, actor)
  }

  async #serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const protocol = incoming.url?.includes('/messages') ? 'messages' : 'chat-completions'
    const request = parseRequest(await text(incoming), incoming.headers, protocol)
    for (const schema of request.schemas) this.offered.set(schema.name, schema)
    const reply = await this.#answer(request)
    request.repliedAt = performance.now()
    streamReply(response, reply, protocol)
  }

  #answer(request: ModelRequest): Promise<Reply> {
    if (request.purpose === 'title') return play(this.title, request)
    if (request.purpose === 'compaction') return play(this.summary, request)
    if (this.outage) {
      this.turnedAway.push(request)
      return play(this.outage, request)
    }
    return this.#actorFor(request)?.respond(request) ?? play(this.otherwise, request)
  }

  #actorFor({ session, news }: ModelRequest): Actor | undefined {
    if (!this.#actors.has(session)) {
      // The longest cue wins, so that "task 1" does not take the script of "task 12".
      const [match] = this.#cues
        .filter(({ cue }) => news.includes(cue))
        .toSorted((a, b) => b.cue.length - a.cue.length)
      if (!match) return undefined
      this.#cues.splice(this.#cues.indexOf(match), 1)
      this.cast(session, match.actor)
    }
    return this.#actors.get(session)
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#server.closeAllConnections()
    await this.#server[Symbol.asyncDispose]()
  }
}
