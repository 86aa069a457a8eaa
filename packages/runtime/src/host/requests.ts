import type { Context } from '@deepseek-ai/cordis'
import type { GenerateOptions, StreamChunk } from '@deepseek-ai/dsh-llm'
import { AwakeTimer } from '../awake.ts'
import { NEVER } from '../never.ts'
import { type Failure, STALLED, toFailure } from './failures.ts'
import type { Model, Models, Price } from './models.ts'

const CHARS_PER_TOKEN = 4

/** DeepSeek's search is a model request whose usage the host drops. This stands in for it. */
const SEARCH_TOKENS = 10_000
const SEARCH_EVENT: string = 'web/deepseek-search-llm-request'

export interface Usage {
  /** Uncached input, cache writes included. */
  input: number
  cached: number
  cacheWrite?: number
  output: number
  /** A guess at input plus output, where the provider answered and reported no usage. */
  guessed?: number
}

/** One request to a model. A retry is a request of its own. */
export interface ModelRequest extends Model {
  session: string
  /** A `call` is made for one of the conversation's tool calls, such as a review or a search. */
  purpose: 'step' | 'compaction' | 'call'
}

export interface RequestOutcome {
  completed: boolean
  /** It met the model's length limit. */
  cutOff: boolean
  usage: Usage | undefined
  listPrice: Price | undefined
}

export interface RequestWatcher {
  output?: (text: string, source: 'text' | 'reasoning' | 'call') => void
  ended: (outcome: RequestOutcome) => void
}

export interface RequestHooks {
  /** The request waits for this, and is not made if it rejects. */
  admit: (request: ModelRequest, signal: AbortSignal) => Promise<void>
  watch: (request: ModelRequest) => RequestWatcher[]
  /** How long the model may send nothing before the request fails as a stall. */
  patienceMs: (id: string) => number | undefined
  /** Whether to make a failed step's request again. `askHost` has the host decide, and wait if it retries. */
  retries: (id: string, failure: Failure, askHost: () => Promise<boolean>) => Promise<boolean>
}

type Stream = AsyncIterable<StreamChunk>

const STALL: StreamChunk = {
  type: 'finish',
  reason: { kind: 'error', failure: { code: STALLED, message: 'The model sent nothing.' } },
}

/** Only the whole turn can be cancelled, so a stalled request is left behind, and closed as soon as it stirs. */
async function* unlessStalled(stream: Stream, patienceMs: number): Stream {
  const chunks = stream[Symbol.asyncIterator]()
  let next = Promise.withResolvers<IteratorResult<StreamChunk>>()
  let stalled = false
  const timer = new AwakeTimer(patienceMs, () => {
    stalled = true
    next.resolve({ value: STALL })
  })
  try {
    while (!stalled) {
      next = Promise.withResolvers()
      chunks.next().then(next.resolve, next.reject)
      const { done, value } = await next.promise
      if (done) return
      timer.restart()
      yield value
    }
  } finally {
    timer.clear()
    const closed = chunks.return?.().catch(() => {})
    if (!stalled) await closed
  }
}

function guess({ system, tools, messages }: GenerateOptions, replyChars: number): Usage {
  const chars = JSON.stringify([system, tools, messages]).length + replyChars
  return { input: 0, cached: 0, output: 0, guessed: Math.ceil(chars / CHARS_PER_TOKEN) }
}

async function* watched(
  stream: Stream,
  options: GenerateOptions,
  watchers: RequestWatcher[],
  listPrice: Price | undefined,
): Stream {
  const outcome: RequestOutcome = { completed: false, cutOff: false, usage: undefined, listPrice }
  let chars = 0
  const output: RequestWatcher['output'] = (text, source) => {
    chars += text.length || 1
    for (const watcher of watchers) watcher.output?.(text, source)
  }
  try {
    for await (const chunk of stream) {
      if (chunk.type === 'text-delta') output(chunk.text, 'text')
      else if (chunk.type === 'reasoning-delta') output(chunk.text, 'reasoning')
      else if (chunk.type === 'tool-call-delta') output(chunk.argumentsDelta, 'call')
      else if (chunk.type === 'usage') {
        const {
          inputTokens,
          outputTokens: output,
          cacheReadTokens: cached = 0,
          cacheWriteTokens: cacheWrite = 0,
        } = chunk.usage
        const input = inputTokens + cacheWrite
        // Some adapters give zeros for a provider that reports nothing. No request is free.
        if (input + cached + output > 0) outcome.usage = { input, cached, cacheWrite, output }
      } else if (chunk.type === 'finish') {
        outcome.cutOff = chunk.reason.kind === 'max-tokens'
        outcome.completed = chunk.reason.kind !== 'error' && chunk.reason.kind !== 'aborted'
      }
      yield chunk
    }
  } finally {
    if (chars > 0) outcome.usage ??= guess(options, chars)
    for (const watcher of watchers) watcher.ended(outcome)
  }
}

export function hookRequests(ctx: Context, models: Models, hooks: RequestHooks): void {
  async function* followed(request: ModelRequest, options: GenerateOptions, start: () => Stream): Stream {
    await hooks.admit(request, options.signal ?? NEVER)
    const patienceMs = hooks.patienceMs(request.session)
    const stream = patienceMs === undefined ? start() : unlessStalled(start(), patienceMs)
    yield* watched(stream, options, hooks.watch(request), models.listPrice(request))
  }

  ctx.on('llm/stream', (options, next) => {
    const { sessionId, purpose, provider, model } = options
    // A review of a call names no conversation, but runs inside that call's turn.
    const session = sessionId ?? ctx.agents.currentInitiator()?.id
    if (session === undefined || purpose === 'session-title') return next()
    const kind = sessionId === undefined ? 'call' : purpose ? 'compaction' : 'step'
    return followed({ session, purpose: kind, provider, model }, options, next)
  })

  ctx.on('session/event', ({ id }, { type, data }) => {
    if (type !== SEARCH_EVENT) return
    const { model } = (data as unknown as { body: Model }).body
    const usage = { input: 0, cached: 0, output: 0, guessed: SEARCH_TOKENS }
    for (const watcher of hooks.watch({ session: id, purpose: 'call', provider: 'web_search', model }))
      watcher.ended({ completed: true, cutOff: false, usage, listPrice: undefined })
  })

  ctx.on(
    'agent/request-error',
    async ({ agent, failure }, next) => {
      const askHost = async (): Promise<boolean> => (await next())?.kind === 'retry'
      return (await hooks.retries(agent.id, toFailure(failure), askHost)) ? { kind: 'retry' } : undefined
    },
    { prepend: true },
  )
}
