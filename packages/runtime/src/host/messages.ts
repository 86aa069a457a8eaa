import { type ContentBlock, createUserMessage, type MessageSource } from '@deepseek-ai/dsh-llm'
import type { UserMessage } from '@deepseek-ai/dsh-session'
import { preview } from '../text.ts'

const SUMMARY_CHARS = 120

/** A message that reached an agent through the host rather than by mail. */
export interface Input {
  id: string
  /** A person, the parent that addressed this agent by name, or anything else. */
  from: 'person' | 'agent' | 'host'
  text: string
  /** The whole message, to be replayed later. */
  serialize: () => string
}

/** One message for the log. `stamps` name the mail in it, which is how delivery is proved. */
export type Delivery = { stamps: string[] } & (
  | { as: 'prompt'; text: string }
  | { as: 'notice'; text: string; summary: string }
  | { as: 'replay'; serialized: string }
)

/** The host stores any source and hides it from the model, but its types list only its own. */
const source = (fields: object): MessageSource => fields as MessageSource
const sourceOf = (message: UserMessage): Record<string, unknown> => ({ ...message.source })

export const textBlocks = (text: string): ContentBlock[] => [{ type: 'text', text }]

export const textOf = (content: readonly ContentBlock[], type: 'text' | 'reasoning' = 'text'): string =>
  content.map((block) => (block.type === type ? block.text : '')).join('')

const BELL_TEXT = '[Muster has mail for this agent.]'

/** Wakes an agent and is removed before its step. */
export const BELL = { content: textBlocks(BELL_TEXT), source: source({ kind: 'plugin:muster-bell' }) }

export const bell = (): UserMessage => createUserMessage(BELL)

/** A first prompt and `sendMessage` take no source, and the host may add blocks to either, so the text marks it. */
export const isBell = ({ source: { kind }, content }: UserMessage): boolean =>
  [BELL.source.kind, 'user', 'agent-message'].includes(kind) &&
  content.some((block) => block.type === 'text' && block.text === BELL_TEXT)

/** The child that a message from the host declares settled. */
export function settledChildOf(message: UserMessage): string | undefined {
  const { kind, senderSessionId } = sourceOf(message)
  return kind === 'subagent-settled' ? String(senderSessionId) : undefined
}

export function mailStampsOf(message: UserMessage): string[] {
  const { mail } = sourceOf(message)
  return Array.isArray(mail) ? mail.map(String) : []
}

/** `parent` is the recipient's. Later hosts give its messages the same kind as those of a child or a sibling. */
export function toInput(message: UserMessage, parent: string | undefined): Input {
  const { kind, senderSessionId } = sourceOf(message)
  const fromParent = kind === 'coordinator' || (kind === 'agent-message' && senderSessionId === parent)
  const from = kind === 'user' ? 'person' : fromParent ? 'agent' : 'host'
  return {
    id: message.id,
    from: isBell(message) ? 'host' : from,
    text: textOf(message.content),
    serialize: () => JSON.stringify(message),
  }
}

export function toMessage(delivery: Delivery): UserMessage {
  const mail = delivery.stamps
  if (delivery.as === 'replay') {
    const original = JSON.parse(delivery.serialized) as UserMessage
    return createUserMessage({ content: original.content, source: source({ ...original.source, mail }) })
  }
  const fields =
    delivery.as === 'prompt'
      ? { kind: 'user' }
      : { kind: 'plugin:muster', form: 'notice', summary: preview(delivery.summary, SUMMARY_CHARS) }
  return createUserMessage({ content: textBlocks(delivery.text), source: source({ ...fields, mail }) })
}
