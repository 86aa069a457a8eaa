// OpenCode 2's answers and events, translated into the shapes that the rest of the plugin reads.
import { z } from 'zod'
import type { HostEvent } from '../events.ts'
import type { Agent, Failure, Message, Rule, Session } from '../host.ts'

const Rules = z
  .array(z.object({ action: z.string(), resource: z.string(), effect: z.string() }))
  .default([])
  .transform((rules) =>
    rules.map(({ action, resource, effect }): Rule => ({
      permission: action,
      pattern: resource,
      action: effect,
    })),
  )

export const toRules = (rules: Rule[] = []): object[] =>
  rules.map(({ permission, pattern, action }) => ({ action: permission, resource: pattern, effect: action }))

const Model = z.object({ id: z.string(), providerID: z.string(), variant: z.string().optional() })
const Metadata = z.record(z.string(), z.unknown()).optional()

export const SessionInfo = z
  .object({
    id: z.string(),
    parentID: z.string().optional(),
    location: z.object({ directory: z.string() }),
    permissions: Rules,
    metadata: Metadata,
    revert: z.unknown().optional(),
  })
  .transform(({ location, permissions, ...rest }): Session => ({
    ...rest,
    ...location,
    permission: permissions,
  }))

export const AgentInfo = z
  .object({
    id: z.string(),
    mode: z.string(),
    hidden: z.boolean(),
    model: Model.optional(),
    permissions: Rules,
  })
  .transform(({ id, permissions, ...rest }): Agent => ({ ...rest, name: id, permission: permissions }))

export const HasModel = z.object({ model: Model.optional() })

const ABORTED: Failure = { name: 'MessageAbortedError' }

const Fault = z
  .object({ type: z.string(), message: z.string() })
  .transform(({ type, message }): Failure =>
    type === 'aborted' ? ABORTED : { name: type, data: { message } },
  )

const Entry = z.object({
  type: z.string(),
  time: z.object({ completed: z.number().optional() }),
  metadata: Metadata,
  finish: z.string().optional(),
  error: Fault.optional(),
  tokens: z.object({ input: z.number(), output: z.number(), reasoning: z.number() }).optional(),
  content: z
    .array(
      z.object({
        type: z.string(),
        text: z.string().optional(),
        name: z.string().optional(),
        state: z.object({ status: z.string() }).optional(),
      }),
    )
    .default([]),
})

const SPOKEN = ['user', 'synthetic', 'assistant']

/** A history also holds marks, such as the end of a turn or a change of model. */
export const History = z
  .array(z.looseObject({ type: z.string() }))
  .transform((entries): unknown[] => entries.filter(({ type }) => SPOKEN.includes(type)))
  .pipe(
    z.array(
      Entry.transform(({ type, metadata, content, ...info }): Message =>
        type === 'assistant'
          ? { info: { ...info, role: type }, parts: content.map((part) => ({ ...part, tool: part.name })) }
          : { info: { ...info, role: 'user' }, parts: [{ type: 'text', metadata }] },
      ),
    ),
  )

export const Event = z.object({
  type: z.string(),
  data: z.object({
    sessionID: z.string(),
    error: Fault.optional(),
    id: z.string().optional(),
    action: z.string().optional(),
    reason: z.string().optional(),
  }),
})

export function translate({ type, data }: z.infer<typeof Event>): HostEvent[] {
  const { sessionID, error = ABORTED, id = '', action = '' } = data
  const status = (to: string, message?: string): HostEvent => ({
    type: 'session.status',
    properties: { sessionID, status: { type: to, message } },
  })
  switch (type) {
    case 'session.execution.started':
      return [status('busy')]
    case 'session.retry.scheduled':
      return [status('retry', error.data?.message)]
    case 'session.execution.succeeded':
      return [status('idle')]
    case 'session.execution.failed':
    case 'session.execution.interrupted':
      // What a shutdown cuts off is left to recovery.
      if (data.reason === 'shutdown') return []
      return [{ type: 'session.error', properties: { sessionID, error } }, status('idle')]
    case 'session.deleted':
      return [{ type, properties: { sessionID } }]
    case 'permission.asked':
      return [{ type, properties: { sessionID, id, permission: action } }]
    default:
      return []
  }
}
