import { z } from 'zod'
import { ALL_MESSAGES, type Api, Logged, Sessions, typed } from './api.ts'
import type { Connection } from './connection.ts'

const History = z.object({ events: z.array(Logged) })
const Frame = z.object({
  rpcId: z.string(),
  payload: z.looseObject({ type: z.string(), sessionId: z.string().default('') }),
})

/** The API of DSH 0.1.0 and 0.1.1. */
export const earlyApi = (connection: Connection): Api => ({
  request: (method, request) => connection.rpc(method.replace('/', '.'), request),
  prompt: (sessionId, text) =>
    connection.rpc('session.prompt', { sessionId, mode: 'queue', content: typed(text) }),
  promptChild: (parentSessionId, childSessionId, text) =>
    connection.rpc('subagent.prompt', {
      parentSessionId,
      childSessionId,
      mode: 'continuable',
      content: typed(text),
    }),
  command: (agentId, line) => connection.rpc('commands/execute', { args: { agentId, line, images: [] } }),
  sessions: async () => Sessions.parse(await connection.rpc('session.list', {})).items,
  async history(sessionId) {
    const { events } = History.parse(
      await connection.rpc('session.history', { sessionId, maxMessages: ALL_MESSAGES }),
    )
    return events.map(({ event }) => event)
  },
  presets: () => connection.rpc('agentPreset.list', {}),
  copyPreset: (from, agentPreset) => connection.rpc('agentPreset.copy', { from, agentPreset }),
  dismissWelcome: () =>
    connection.rpc('settings.update', {
      ns: 'ui-onboarding',
      patch: { welcomeNoticeVersion: '2026-08-13.1' },
    }),
  async onAsk(listener) {
    await connection.listen('/api/events.mux', (message) => {
      const { rpcId, payload: request } = Frame.parse(message)
      const { type, sessionId, approvalId } = request
      const respond = (value: object) =>
        connection.post('/api/respond', {
          type: 'client-response',
          rpcId,
          result: { ok: true, value: { sessionId, ...value } },
        })
      if (type === 'question/requested')
        listener({ kind: 'question', session: sessionId, request, answer: (answer) => respond({ answer }) })
      if (type === 'approval/requested')
        listener({
          kind: 'approval',
          session: sessionId,
          request,
          answer: (outcome) => respond({ approvalId, outcome }),
        })
    })
  },
})
