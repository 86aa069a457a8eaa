import type { Context } from '@deepseek-ai/cordis'
import type { GenerateOptions, StreamChunk } from '@deepseek-ai/dsh-llm'
import { MusterError } from '../errors.ts'

const CHARS_PER_TOKEN = 4

export interface Usage {
  /** Uncached input. */
  input: number
  cached: number
  output: number
}

export interface RequestOutcome {
  model: string
  completed: boolean
  /** It met the model's length limit. */
  cutOff: boolean
  usage: Usage | undefined
  /** A guess at input plus output, where the provider answered and reported no usage. */
  estimate: number
}

/** Follows one request to the model. A retry is a request of its own. */
export interface RequestWatcher {
  output: (text: string, source: 'text' | 'reasoning' | 'call') => void
  ended: (outcome: RequestOutcome) => void
}

export interface RequestHooks {
  /** Whether Muster has refused this agent its step. Another plugin can overrule that, but gets no request. */
  isHalted: (id: string) => boolean
  watch: (id: string, isStep: boolean) => RequestWatcher | undefined
  /** False overrules the host's retry of a failed request. */
  mayRetry: (id: string) => boolean
}

async function* watched(
  stream: AsyncIterable<StreamChunk>,
  options: GenerateOptions,
  watcher: RequestWatcher,
): AsyncIterable<StreamChunk> {
  let usage: Usage | undefined
  let chars = 0
  let completed = false
  let cutOff = false
  try {
    for await (const chunk of stream) {
      if (chunk.type === 'text-delta' || chunk.type === 'reasoning-delta') {
        chars += chunk.text.length
        watcher.output(chunk.text, chunk.type === 'text-delta' ? 'text' : 'reasoning')
      } else if (chunk.type === 'tool-call-delta') {
        chars += chunk.argumentsDelta.length + 1
        watcher.output(chunk.argumentsDelta, 'call')
      } else if (chunk.type === 'usage') {
        const { inputTokens, outputTokens, cacheReadTokens = 0, cacheWriteTokens = 0 } = chunk.usage
        // Some adapters give zeros for a provider that reports nothing. No request is free.
        if (inputTokens + outputTokens + cacheReadTokens + cacheWriteTokens > 0)
          usage = { input: inputTokens + cacheWriteTokens, cached: cacheReadTokens, output: outputTokens }
      } else if (chunk.type === 'finish') {
        cutOff = chunk.reason.kind === 'max-tokens'
        completed = chunk.reason.kind !== 'error' && chunk.reason.kind !== 'aborted'
      }
      yield chunk
    }
  } finally {
    const sent =
      usage || chars === 0 ? 0 : JSON.stringify([options.system, options.tools, options.messages]).length
    const estimate = sent === 0 ? 0 : Math.ceil((sent + chars) / CHARS_PER_TOKEN)
    watcher.ended({ model: options.model, completed, cutOff, usage, estimate })
  }
}

export function hookRequests(ctx: Context, hooks: RequestHooks): void {
  ctx.on('llm/stream', (options, next) => {
    if (options.sessionId && !options.purpose && hooks.isHalted(options.sessionId))
      throw new MusterError('not-in-turn')
    const watcher =
      options.sessionId &&
      options.purpose !== 'session-title' &&
      hooks.watch(options.sessionId, !options.purpose)
    return watcher ? watched(next(), options, watcher) : next()
  })
  ctx.on('agent/request-error', async ({ agent }, next) => (hooks.mayRetry(agent.id) ? next() : undefined), {
    prepend: true,
  })
}
