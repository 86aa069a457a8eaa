import { until } from '../wait.ts'
import { type Move, play, type Reply, type Responder, say } from './replies.ts'
import type { ModelRequest } from './request.ts'

/** The model's side of one conversation: it plays its moves in order, then `otherwise`. */
export class Actor {
  readonly requests: ModelRequest[] = []
  otherwise: Move = say('ok')
  readonly #name: string
  readonly #moves: Move[] = []

  constructor(name: string, moves: Move[] | Responder = []) {
    this.#name = name
    if (Array.isArray(moves)) this.will(...moves)
    else this.otherwise = moves
  }

  /** The conversation as the model last saw it. */
  get text(): string {
    return this.requests.at(-1)?.text ?? ''
  }

  will(...moves: Move[]): this {
    this.#moves.push(...moves)
    return this
  }

  respond(request: ModelRequest): Promise<Reply> {
    this.requests.push(request)
    return play(this.#moves.shift() ?? this.otherwise, request)
  }

  /** Waits for its nth request, counted from 1. */
  request(nth: number): Promise<ModelRequest> {
    return until(`request ${nth} of ${this.#name}`, () => this.requests[nth - 1])
  }

  /** A move for another actor, which plays `move` once this one has made its nth request. */
  afterRequest(nth: number, move: Move): Responder {
    return (request) => this.request(nth).then(() => play(move, request))
  }

  /** Waits for the first request that brings it `text`. */
  async hears(text: string | RegExp): Promise<ModelRequest> {
    const brings = ({ news }: ModelRequest) =>
      typeof text === 'string' ? news.includes(text) : text.test(news)
    return until(`${this.#name} to hear ${text}`, () => this.requests.find(brings)).catch((cause: Error) => {
      const heard = this.requests.slice(-4).map(({ news }) => news.slice(0, 1500))
      throw new Error(`${cause.message}. It last heard:\n${heard.join('\n--\n')}`)
    })
  }
}
