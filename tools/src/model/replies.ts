import type { ModelRequest } from './request.ts'

export type Protocol = 'chat-completions' | 'messages'

export interface ToolCall {
  name: string
  args: object
}

export interface Reply {
  text?: string
  reasoning?: string
  calls?: ToolCall[]
  /** `null` reports no usage at all. */
  usage?: { input: number; output: number; cached?: number } | null
  /** `length` cuts the reply off; `broken` closes the stream before its end; `overloaded` is how DeepSeek gives up on one. */
  ending?: 'length' | 'broken' | 'overloaded'
  /** Answers with this HTTP error in place of a stream. */
  status?: number
  /** The error's `Retry-After`, in seconds. */
  retryAfter?: number
}

export const OVERLOADED = 'insufficient_system_resource'

export const DEFAULT_USAGE: Reply['usage'] = { input: 100, output: 20 }

export type Responder = (request: ModelRequest) => Reply | Promise<Reply>
export type Move = Reply | Responder

export const say = (text: string, extra: Reply = {}): Reply => ({ text, ...extra })

export const call = (name: string, args: object = {}, extra: Reply = {}): Reply => ({
  calls: [{ name, args }],
  ...extra,
})

export const bash = (command: string, extra: Reply = {}): Reply =>
  call('bash', { command, description: 'Run a command' }, extra)

/** One reply that makes the calls of several. */
export const together = (...replies: Reply[]): Reply => ({
  calls: replies.flatMap(({ calls = [] }) => calls),
})

/** Accepts the request and never answers. */
export const hang: Responder = () => new Promise(() => {})

export const play = async (move: Move, request: ModelRequest): Promise<Reply> =>
  typeof move === 'function' ? move(request) : move

interface Latch {
  /** A move that plays `move` once the latch is open. */
  before: (move: Move) => Responder
  /** Resolves when a request first waits at the latch. */
  reached: Promise<void>
  open: () => void
}

export function latch(): Latch {
  const reached = Promise.withResolvers<void>()
  const opened = Promise.withResolvers<void>()
  return {
    reached: reached.promise,
    open: () => opened.resolve(),
    before: (move) => async (request) => {
      reached.resolve()
      await opened.promise
      return play(move, request)
    },
  }
}
