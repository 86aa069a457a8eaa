import type { IncomingHttpHeaders } from 'node:http'
import { z } from 'zod'
import { fromMessages } from './messages.ts'
import type { Protocol } from './replies.ts'

const Content = z
  .union([z.string(), z.array(z.object({ text: z.string().default('') }))])
  .nullish()
  .transform((content) =>
    Array.isArray(content) ? content.map((part) => part.text).join('') : (content ?? ''),
  )

const Body = z.object({
  model: z.string(),
  reasoning_effort: z.string().optional(),
  messages: z.array(z.object({ role: z.string(), content: Content })),
  tools: z
    .array(
      z.object({
        function: z.object({
          name: z.string(),
          description: z.string().optional(),
          parameters: z.record(z.string(), z.unknown()).optional(),
        }),
      }),
    )
    .default([]),
})

type Body = z.infer<typeof Body>

/** One chat completion request, in the terms that tests ask about. */
export interface ModelRequest {
  session: string
  purpose: 'step' | 'title' | 'compaction'
  model: string
  effort: string | undefined
  system: string
  messages: Body['messages']
  tools: string[]
  schemas: Body['tools'][number]['function'][]
  /** Everything but the system prompt. */
  text: string
  /** What came after the model's last reply: tool results, prompts and mail. */
  news: string
  /** The results of the calls in the model's last reply. */
  results: string[]
  /** Of what the model reads. From 0.2.1 a request also carries the log and a list of plugins, for DeepSeek's records. */
  bytes: number
  /** `performance.now()` when the request arrived, and when its reply was sent. */
  receivedAt: number
  repliedAt?: number
}

/** The folder that a prompt names as a fenced worker's own, or else an empty string. */
export function ownFolderIn(prompt: string): string {
  const quoted = /Your own folder is (".*?")\./.exec(prompt)?.[1]
  return quoted ? String(JSON.parse(quoted)) : ''
}

const joined = (messages: Body['messages']): string => messages.map(({ content }) => content).join('\n')

export function parseRequest(raw: string, headers: IncomingHttpHeaders, protocol: Protocol): ModelRequest {
  const receivedAt = performance.now()
  const json = JSON.parse(raw) as Record<string, unknown>
  const {
    model,
    reasoning_effort: effort,
    messages,
    tools,
  } = Body.parse(protocol === 'messages' ? fromMessages(json) : json)
  const fresh = messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1)
  const ordinary = tools.length > 0 ? 'step' : 'title'
  return {
    session: String(
      headers['x-deepseek-harness-session-id'] ??
        headers['x-opencode-session-id'] ??
        headers['x-session-id'] ??
        '',
    ),
    purpose: headers['x-deepseek-harness-compact'] ? 'compaction' : ordinary,
    model,
    effort,
    system: joined(messages.filter(({ role }) => role === 'system')),
    messages,
    tools: tools.map((tool) => tool.function.name),
    schemas: tools.map((tool) => tool.function),
    get text() {
      return joined(messages.filter(({ role }) => role !== 'system'))
    },
    news: joined(fresh.filter(({ role }) => role !== 'system')),
    results: fresh.filter(({ role }) => role === 'tool').map(({ content }) => content),
    bytes: Buffer.byteLength(JSON.stringify([json.system, json.tools, json.messages])),
    receivedAt,
  }
}
