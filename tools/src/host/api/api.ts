import { z } from 'zod'

export const Logged = z.object({
  event: z.object({ type: z.string(), data: z.record(z.string(), z.unknown()) }),
})
export type LogEvent = z.infer<typeof Logged>['event']

export const Sessions = z.object({
  items: z.array(
    z.object({ sessionId: z.string(), running: z.boolean(), parentSessionId: z.string().optional() }),
  ),
})

/** A question or an approval that the host shows a person. */
export interface Ask {
  kind: 'question' | 'approval'
  session: string
  request: Record<string, unknown>
  /** Takes `{ answers }` for a question, and an outcome such as `allowed-once` for an approval. */
  answer: (value: unknown) => Promise<unknown>
}

/** The page's API. What it returns as `unknown` has the same shape on every release. */
export interface Api {
  /** Calls a method of `session` or `workspace` that takes one request, such as `session/cancel`. */
  request: (method: string, request: object) => Promise<unknown>
  prompt: (sessionId: string, text: string) => Promise<unknown>
  /** Types into the chat of a child that can be continued. */
  promptChild: (parentSessionId: string, childSessionId: string, text: string) => Promise<unknown>
  command: (agentId: string, line: string) => Promise<unknown>
  sessions: () => Promise<z.infer<typeof Sessions>['items']>
  /** Reads a log without loading its conversation. */
  history: (sessionId: string) => Promise<LogEvent[]>
  presets: () => Promise<unknown>
  /** Up to DSH 0.1.6. */
  copyPreset: (from: string, id: string) => Promise<unknown>
  dismissWelcome: () => Promise<unknown>
  /** Listens as a browser would, until the host ends. */
  onAsk: (listener: (ask: Ask) => void) => Promise<void>
}

export const typed = (text: string): object[] => [{ type: 'text', text }]

export const ALL_MESSAGES = 100_000
