import { randomUUID } from 'node:crypto'
import { z } from 'zod'
import { isBefore } from '../../dsh/releases.ts'
import { ALL_MESSAGES, type Api, type Ask, Logged, type LogEvent, Sessions, typed } from './api.ts'
import type { Connection } from './connection.ts'

const Page = z.object({ records: z.array(Logged) })
const Item = z.object({
  value: z.discriminatedUnion('type', [
    z.object({ type: z.literal('ready'), clientId: z.string() }),
    z.object({
      type: z.literal('waterfall'),
      event: z.string(),
      eventId: z.string(),
      agentId: z.string(),
      request: z.record(z.string(), z.unknown()),
    }),
  ]),
})

const ASKS: Record<string, Ask['kind']> = {
  'user-questions/request': 'question',
  'approval/request': 'approval',
}

/** The API from DSH 0.1.2 on. */
export function remoteApi(connection: Connection): Api {
  const call = (method: string, args: object = {}): Promise<unknown> => connection.rpc(method, { args })
  const request = (method: string, fields: object): Promise<unknown> => call(method, { request: fields })
  const sessions: Api['sessions'] = async () =>
    Sessions.parse(await call('session/list', { _request: {} })).items

  /** The stream that tells where a log ends also loads its conversation. A page past the end tells it too. */
  async function read(address: object): Promise<LogEvent[]> {
    const page = (throughSeq: number) =>
      request('session/page', { address, throughSeq, maxMessages: ALL_MESSAGES })
    const whole = await page(Number.MAX_SAFE_INTEGER).catch((error: Error) => {
      const end = /past cursor (-?\d+)/.exec(error.message)?.[1]
      if (end === undefined) throw error
      return page(Number(end))
    })
    return Page.parse(whole).records.map(({ event }) => event)
  }

  async function readChild(childSessionId: string): Promise<LogEvent[]> {
    const { parentSessionId } = (await sessions()).find(({ sessionId }) => sessionId === childSessionId) ?? {}
    const address = { kind: 'subagent', parentSessionId, childSessionId }
    return read({ ...address, mode: 'continuable' }).catch(() => read({ ...address, mode: 'one-shot' }))
  }

  return {
    request,
    sessions,
    prompt: (sessionId, text) =>
      request('session/prompt', { requestId: randomUUID(), sessionId, mode: 'queue', content: typed(text) }),
    promptChild: (parentSessionId, childSessionId, text) =>
      request('subagents/prompt', {
        requestId: randomUUID(),
        parentSessionId,
        childSessionId,
        mode: 'continuable',
        delivery: 'queue',
        content: typed(text),
      }),
    command: (agentId, line) => call('commands/execute', { agentId, line, submittedAttachments: [] }),
    history: (sessionId) =>
      read({ kind: 'session', sessionId }).catch((error: Error) => {
        if (!error.message.includes('durable parent address')) throw error
        return readChild(sessionId)
      }),
    presets: () => call('agentPresets/list'),
    copyPreset: (from, id) => call('agentPresets/copy', { from, id }),
    dismissWelcome: () =>
      call(
        'settings/update',
        isBefore('0.2.1')
          ? { ns: 'ui-onboarding', patch: { welcomeNoticeVersion: '2026-08-13.1' } }
          : { ns: 'ui-settings-general', patch: { welcomeNoticeVersion: '2026-09-28.1' } },
      ),
    async onAsk(listener) {
      const ready = Promise.withResolvers<string>()
      const socket = await connection.listen('/api/remote.mux', (message) => {
        const item = Item.safeParse(message).data?.value
        if (item?.type === 'ready') ready.resolve(item.clientId)
        const kind = item?.type === 'waterfall' && ASKS[item.event]
        if (!kind) return
        const { eventId, agentId: session } = item
        const answer = async (value: unknown) =>
          call('$events/result', {
            clientId: await ready.promise,
            eventId,
            outcome: { kind: 'result', value },
          })
        listener({ kind, session, request: item.request, answer })
      })
      socket.send(
        JSON.stringify({ type: 'open', streamId: 'asks', endpoint: '$events', payload: { args: {} } }),
      )
      await ready.promise
    },
  }
}
