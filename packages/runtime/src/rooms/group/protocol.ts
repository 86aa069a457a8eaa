import * as z from 'zod/mini'
import { MusterError } from '../../errors.ts'
import { nameKey } from '../../text.ts'

const note = z.nullish(z.string())
const Typed = z.looseObject({ type: z.string() })

const PROTOCOLS = {
  plan_approval_request: {
    from: 'member',
    fields: z.object({ plan: z.string().check(z.regex(/\S/)) }),
    shape: '"plan": "<text>"',
  },
  plan_approval_response: {
    from: 'chair',
    fields: z.object({ approve: z.boolean(), feedback: note }),
    shape: '"approve": true or false, "feedback"?: "<text>"',
  },
  shutdown_request: { from: 'chair', fields: z.object({ reason: note }), shape: '"reason"?: "<text>"' },
  shutdown_response: {
    from: 'member',
    fields: z.object({ approve: z.boolean(), reason: note }),
    shape: '"approve": true or false, "reason"?: "<text>"',
  },
}

export interface Protocol {
  type: keyof typeof PROTOCOLS
  approve: boolean
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text.trim())
  } catch {
    return undefined
  }
}

/** Checks a protocol message and who sends it to whom. Any other text, JSON or not, gives undefined. */
export function protocolOf(
  text: string,
  from: 'chair' | 'member',
  to: 'chair' | 'member' | 'all',
): Protocol | undefined {
  const message = Typed.safeParse(parsed(text)).data
  const key = nameKey(message?.type ?? '')
  if (!message || !Object.hasOwn(PROTOCOLS, key)) return undefined
  const type = key as Protocol['type']
  const { fields, shape, from: sender } = PROTOCOLS[type]
  if (from !== sender)
    throw new MusterError(
      `${sender}-only`,
      `Only ${sender === 'chair' ? 'the chair' : 'a member'} can send a ${type}.`,
    )
  if (sender === 'member' ? to !== 'chair' : to === 'all' && type !== 'shutdown_request')
    throw new MusterError(
      'bad-recipient',
      `A ${type} goes to ${sender === 'member' ? 'the chair' : 'one member'}.`,
    )
  if (!fields.safeParse(message).success)
    throw new MusterError('bad-protocol', `A ${type} is {"type": "${type}", ${shape}}.`)
  return { type, approve: message.approve === true }
}
