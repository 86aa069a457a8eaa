import type { Context } from '@deepseek-ai/cordis'
import { isMusterError, messageOf, MusterError } from '../errors.ts'
import type { Refusal } from '../phrases/errors.ts'
import { unbound } from './context.ts'
import type { Endpoint } from './endpoint.ts'

/** The host's envelope takes only its own error codes, so a refusal travels as a value. */
type ChannelReply = { value: unknown } | { error: { code: string; message: string; phrase?: Refusal } }

interface Connection {
  rpc: {
    handle: (
      path: string,
      handler: (
        method: string,
        payload: unknown,
        signal: AbortSignal,
      ) => Promise<{ ok: true; value: ChannelReply }>,
      options: { authority: 'trusted-host' },
    ) => unknown
  }
}

/**
 * Serves endpoints to the host's page under `path`, behind the same Origin and Host checks as the host's
 * own API. A profile without a page serves nothing. Unloading aborts the calls that are open.
 * `load` waits for the first request, so that the boot does not.
 */
export function serveChannel(
  ctx: Context,
  path: string,
  load: () => Promise<Record<string, Endpoint>>,
): void {
  let loaded: ReturnType<typeof load> | undefined
  ctx.inject(['connection', 'webServer'], (scope) => {
    const unloaded = new AbortController()
    scope.effect(() => () => unloaded.abort())

    async function answer(method: string, payload: unknown, signal: AbortSignal): Promise<ChannelReply> {
      try {
        const endpoints = await (loaded ??= load())
        const run = Object.hasOwn(endpoints, method) ? endpoints[method] : undefined
        if (!run) throw new MusterError('bad-request/endpoint', { method })
        return { value: await run(payload, AbortSignal.any([signal, unloaded.signal])) }
      } catch (error) {
        const code = unloaded.signal.aborted ? 'unloaded' : isMusterError(error) ? error.code : 'failed'
        return {
          error: { code, message: messageOf(error), phrase: isMusterError(error) ? error.phrase : undefined },
        }
      }
    }

    const { connection } = scope as Context & { connection: Connection }
    // Called through cordis, later hosts look for the web server among their own injects, and it is not one.
    const { rpc } = Object.create(unbound(connection), { ctx: { value: scope } }) as Connection
    rpc.handle(path, async (...call) => ({ ok: true, value: await answer(...call) }), {
      authority: 'trusted-host',
    })
  })
}
