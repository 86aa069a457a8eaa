import { randomUUID } from 'node:crypto'
import { z } from 'zod'
import { DEFAULT_USAGE, OVERLOADED, type Reply } from './replies.ts'

const Text = z.union([z.string(), z.array(z.object({ text: z.string().default('') }))])
const Block = z.object({ type: z.string(), text: z.string().optional(), content: Text.optional() })

const Body = z.object({
  model: z.string(),
  output_config: z.object({ effort: z.string().optional() }).optional(),
  system: Text.optional(),
  messages: z.array(z.object({ role: z.string(), content: z.union([z.string(), z.array(Block)]) })),
  tools: z
    .array(z.object({ name: z.string(), description: z.string().optional(), input_schema: z.unknown() }))
    .default([]),
})

/** Rewrites a request in the Messages protocol, which DSH speaks from 0.1.7, as a chat completion request. */
export function fromMessages(json: unknown): object {
  const { model, output_config, system, messages, tools } = Body.parse(json)
  const flat = messages.flatMap(({ role, content }): object[] => {
    if (typeof content === 'string' || role === 'assistant') return [{ role, content }]
    return content.map((block) =>
      block.type === 'tool_result' ? { role: 'tool', content: block.content } : { role, content: block.text },
    )
  })
  return {
    model,
    reasoning_effort: output_config?.effort,
    messages: [{ role: 'system', content: system }, ...flat],
    tools: tools.map(({ input_schema, ...tool }) => ({ function: { ...tool, parameters: input_schema } })),
  }
}

function blocksOf({ reasoning, text, calls = [] }: Reply): [start: object, delta: object][] {
  const blocks: [object, object][] = []
  if (reasoning)
    blocks.push([
      { type: 'thinking', thinking: '' },
      { type: 'thinking_delta', thinking: reasoning },
    ])
  if (text)
    blocks.push([
      { type: 'text', text: '' },
      { type: 'text_delta', text },
    ])
  for (const { name, args } of calls) {
    const start = { type: 'tool_use', id: `call-${randomUUID()}`, name, input: {} }
    blocks.push([start, { type: 'input_json_delta', partial_json: JSON.stringify(args) }])
  }
  return blocks
}

/** A reply as the server-sent events of the Messages protocol. */
export function messagesEvents(reply: Reply): string[] {
  const { calls, ending, usage = DEFAULT_USAGE } = reply
  const input = usage ? { input_tokens: usage.input, cache_read_input_tokens: usage.cached ?? 0 } : {}
  const usual = calls?.length ? 'tool_use' : 'end_turn'
  const stop_reason = ending === 'length' ? 'max_tokens' : ending === 'overloaded' ? OVERLOADED : usual
  const closing = [
    { type: 'message_delta', delta: { stop_reason }, usage: usage ? { output_tokens: usage.output } : {} },
    { type: 'message_stop' },
  ]
  return [
    {
      type: 'message_start',
      message: { id: `msg-${randomUUID()}`, role: 'assistant', content: [], usage: input },
    },
    ...blocksOf(reply).flatMap(([content_block, delta], index) => [
      { type: 'content_block_start', index, content_block },
      { type: 'content_block_delta', index, delta },
      { type: 'content_block_stop', index },
    ]),
    ...(ending === 'broken' ? [] : closing),
  ].map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`)
}
