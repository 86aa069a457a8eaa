import * as z from 'zod'

const Usage = z.object({
  inputTokens: z.number().default(0),
  outputTokens: z.number().default(0),
  cacheReadTokens: z.number().default(0),
  cacheWriteTokens: z.number().default(0),
})

export type Usage = z.infer<typeof Usage>

export const noUsage = (): Usage => Usage.parse({})

const Text = z.object({ text: z.string().optional() })

const Message = z.object({
  id: z.string().optional().catch(undefined),
  source: z.object({ kind: z.string(), plugin: z.string().optional() }).optional().catch(undefined),
  content: z.array(Text),
})

export type Message = z.infer<typeof Message>

const ToolSchema = z.object({ name: z.string(), parameters: z.unknown().optional() })

export type ToolSchema = z.infer<typeof ToolSchema>

/** Before format 4 the result is a block inside the message; from then on it is the message. */
const ToolResult = z.object({
  message: z.object({
    source: z.object({ callId: z.string().optional() }).optional(),
    toolCallId: z.string().optional(),
    isError: z.boolean().optional(),
    content: z.array(
      Text.extend({
        toolCallId: z.string().optional(),
        isError: z.boolean().optional(),
        content: z.array(Text).optional(),
      }),
    ),
  }),
  error: z.object({ code: z.string().optional() }).optional(),
})

/** A call that a `run_code` program made, logged together with its result. */
const NestedCall = z.object({
  subCallId: z.string(),
  name: z.string(),
  arguments: z.unknown().optional(),
  isError: z.boolean(),
  content: z.array(Text),
})

const TurnEnd = z.object({
  reason: z.object({
    kind: z.string(),
    reason: z.object({ kind: z.string() }).optional().catch(undefined),
    error: z.object({ message: z.string() }).optional().catch(undefined),
  }),
})

const event = <Type extends string, Data extends z.ZodType>(type: Type, data: Data) =>
  z.object({ type: z.literal(type), data })

const Ignored = z.unknown().optional()

/** The events that say something about a run, with only the fields that are used. */
export const LogEvent = z.discriminatedUnion('type', [
  event('agent-preset/selected', z.object({ agentPreset: z.string() })),
  event('subagent/descriptor', z.object({ label: z.string().optional() })),
  event('subagent/catalog', z.object({ childId: z.string() })),
  event('session/end-seed', z.object({ inherited: z.boolean().optional() })),
  event('session/title', z.object({ title: z.string() }).catch({ title: '' })),
  event('turn/start', Ignored),
  event('turn/end', TurnEnd),
  event('user/message', Message),
  event(
    'request/header',
    z.object({
      header: z.object({
        config: z.object({ model: z.string().optional() }).optional(),
        // Published snapshots hold a placeholder here.
        tools: z.union([z.array(ToolSchema), z.string()]).default([]),
      }),
    }),
  ),
  event('assistant/message', z.object({ usage: Usage.nullish() })),
  event('compaction/summary', z.object({ usage: Usage.nullish() })),
  event('tool/call', z.object({ callId: z.string(), name: z.string(), arguments: Ignored })),
  event('tool/result', ToolResult),
  event('tool/code-dispatch', NestedCall),
  event('tool/ptc-dispatch', NestedCall),
  event('approval/asked', z.object({ id: z.string(), callId: z.string().optional() })),
  event('approval/decided', z.object({ id: z.string(), outcome: z.string() })),
])

export type LogEvent = z.infer<typeof LogEvent>

export const USED_TYPES = new Set<string>(LogEvent.options.map(({ shape }) => shape.type.value))

export const textOf = (blocks: { text?: string }[]): string => blocks.map(({ text = '' }) => text).join('\n')
