import { randomUUID } from 'node:crypto'
import type { ServerResponse } from 'node:http'
import { messagesEvents } from './messages.ts'
import { DEFAULT_USAGE, OVERLOADED, type Protocol, type Reply } from './replies.ts'

export function streamReply(response: ServerResponse, reply: Reply, protocol?: Protocol): void {
  if (reply.status) {
    response.writeHead(reply.status, {
      'content-type': 'application/json',
      ...(reply.retryAfter && { 'retry-after': String(reply.retryAfter) }),
    })
    response.end(JSON.stringify({ error: { message: reply.text ?? 'Scripted error' } }))
    return
  }
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  response.end((protocol === 'messages' ? messagesEvents(reply) : completionEvents(reply)).join(''))
}

function completionEvents(reply: Reply): string[] {
  const deltas = deltasOf(reply).map((delta) => JSON.stringify({ choices: [{ index: 0, delta }] }))
  const closing = reply.ending === 'broken' ? [] : [JSON.stringify(closingOf(reply)), '[DONE]']
  return [...deltas, ...closing].map((data) => `data: ${data}\n\n`)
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

function closingOf({ calls, ending, usage = DEFAULT_USAGE }: Reply): object {
  const usual = calls?.length ? 'tool_calls' : 'stop'
  const cached = usage?.cached ?? 0
  return {
    choices: [
      { index: 0, delta: {}, finish_reason: ending === 'overloaded' ? OVERLOADED : (ending ?? usual) },
    ],
    ...(usage && {
      usage: {
        prompt_tokens: usage.input + cached,
        completion_tokens: usage.output,
        prompt_tokens_details: { cached_tokens: cached },
      },
    }),
  }
}
