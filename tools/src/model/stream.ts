import { randomUUID } from 'node:crypto'
import type { ServerResponse } from 'node:http'
import type { Reply } from './replies.ts'

/** Sends a reply as a streamed chat completion. */
export function streamReply(response: ServerResponse, reply: Reply): void {
  if (reply.status) {
    response.writeHead(reply.status, { 'content-type': 'application/json' })
    response.end(JSON.stringify({ error: { message: reply.text ?? 'Scripted error' } }))
    return
  }
  const events: object[] = deltasOf(reply).map((delta) => ({ choices: [{ index: 0, delta }] }))
  if (reply.ending !== 'broken') events.push(closingOf(reply))
  const lines = events.map((event) => `data: ${JSON.stringify(event)}\n\n`)
  if (reply.ending !== 'broken') lines.push('data: [DONE]\n\n')
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  response.end(lines.join(''))
}

function deltasOf({ reasoning, text, calls = [] }: Reply): object[] {
  return [
    ...(reasoning ? [{ reasoning_content: reasoning }] : []),
    ...(text ? [{ content: text }] : []),
    ...calls.map(({ name, args }, index) => ({
      tool_calls: [
        {
          index,
          id: `call-${randomUUID()}`,
          type: 'function',
          function: { name, arguments: JSON.stringify(args) },
        },
      ],
    })),
  ]
}

function closingOf({ calls, ending, usage = { input: 100, output: 20 } }: Reply): object {
  const cached = usage?.cached ?? 0
  return {
    choices: [{ index: 0, delta: {}, finish_reason: ending ?? (calls?.length ? 'tool_calls' : 'stop') }],
    ...(usage && {
      usage: {
        prompt_tokens: usage.input + cached,
        completion_tokens: usage.output,
        prompt_tokens_details: { cached_tokens: cached },
      },
    }),
  }
}
