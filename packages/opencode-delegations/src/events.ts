import { z } from 'zod'
import { Failure } from './host.ts'

const event = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), properties: z.object({ sessionID: z.string(), ...shape }) })

/** The events that the plugin acts on. */
export const HostEvent = z.discriminatedUnion('type', [
  event('session.status', { status: z.object({ type: z.string(), message: z.string().optional() }) }),
  event('session.error', { error: Failure }),
  event('session.deleted', {}),
  event('permission.asked', { id: z.string(), permission: z.string() }),
  event('message.part.updated', { part: z.object({ metadata: z.object({ delegationEnded: z.string() }) }) }),
])

export type HostEvent = z.infer<typeof HostEvent>
