import Schema from '@deepseek-ai/schemastery'
import { MusterError } from '@dsh-muster/runtime'
import { parseJson } from '@dsh-muster/runtime/json'
import { allPosts, type Post, type ProtocolMessage } from '@dsh-muster/runtime/rooms'
import { nameKey } from '@dsh-muster/runtime/text'
import type { Group } from './group.ts'

const note = Schema.string()
const approve = Schema.boolean().required()
const Typed = Schema.object({ type: Schema.string().required() }).required()

const PROTOCOLS = {
  plan_approval_request: {
    from: 'member',
    fields: Schema.object({ plan: Schema.string().pattern(/\S/).required() }),
    note: 'plan',
    shape: '"plan": "<text>"',
  },
  plan_approval_response: {
    from: 'chair',
    fields: Schema.object({ approve, feedback: note }),
    note: 'feedback',
    shape: '"approve": true or false, "feedback"?: "<text>"',
  },
  shutdown_request: {
    from: 'chair',
    fields: Schema.object({ reason: note }),
    note: 'reason',
    shape: '"reason"?: "<text>"',
  },
  shutdown_response: {
    from: 'member',
    fields: Schema.object({ approve, reason: note }),
    note: 'reason',
    shape: '"approve": true or false, "reason"?: "<text>"',
  },
} as const

type Sent = { type: string; approve?: boolean } & Partial<Record<'plan' | 'feedback' | 'reason', string>>

const fits = (schema: Schema, value: unknown): boolean => !('issues' in schema['~standard'].validate(value))

/** The type that a text claims to have, with what it says if it has that type's fields. */
function read(text: string): { type: ProtocolMessage['type']; message?: ProtocolMessage } | undefined {
  const sent = parseJson(text.trim()) as Sent
  const key = fits(Typed, sent) ? nameKey(sent.type) : ''
  if (!Object.hasOwn(PROTOCOLS, key)) return undefined
  const type = key as ProtocolMessage['type']
  const protocol = PROTOCOLS[type]
  if (!fits(protocol.fields, sent)) return { type }
  return { type, message: { type, approve: sent.approve === true, note: sent[protocol.note] || undefined } }
}

/** Checks a protocol message and who sends it to whom. Any other text, JSON or not, gives undefined. */
export function protocolOf(
  text: string,
  from: 'chair' | 'member',
  to: 'chair' | 'member' | 'all',
): ProtocolMessage | undefined {
  const { type, message } = read(text) ?? {}
  if (!type) return undefined
  const { shape, from: sender } = PROTOCOLS[type]
  if (from !== sender) throw new MusterError(`${sender}-only`, { type })
  if (sender === 'member' ? to !== 'chair' : to === 'all' && type !== 'shutdown_request')
    throw new MusterError('bad-recipient', { type, sender })
  if (!message) throw new MusterError('bad-protocol', { type, shape })
  return message
}

/** Every post. Only one that was sent as a protocol message is read as one, and no closing text that looks like it. */
export function postsOf({ room, state }: Group): (Post & { protocol?: ProtocolMessage })[] {
  const numbers = new Set(state.protocolPosts)
  return allPosts(room).map((post) =>
    numbers.has(post.number) ? { ...post, protocol: read(post.text)?.message } : post,
  )
}
