import {
  type ContentBlock,
  createUserMessage,
  type MessageId,
  type MessageSource,
} from '@deepseek-ai/dsh-llm'
import type { JsonValue, Session, UserMessage } from '@deepseek-ai/dsh-session'
import type { ToolExecutionResult } from '@deepseek-ai/dsh-tools'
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

/** The first log format in which a plugin's name is part of the kind of its source. */
export const OWN_KINDS_FORMAT = 4

/** Stamps follow this in a message's id, the one place where every log format lets a plugin keep something. */
const MAIL = '_mail_'

/**
 * A source in the form that this log takes. An older log must hold only the host's own kinds and
 * fields, or the whole conversation fails to open after an upgrade of DSH.
 */
function sourceFor({ header }: Session, source: Record<string, unknown>): MessageSource {
  const { plugin, ...rest } = source
  const hasOwnKind = source.kind === 'plugin' && header.version >= OWN_KINDS_FORMAT
  const fields: object = hasOwnKind ? { ...rest, kind: `plugin:${String(plugin)}` } : source
  return fields as MessageSource
}

const MUSTER = { kind: 'plugin', plugin: 'muster' }

const sourceOf = (message: UserMessage): Record<string, unknown> => ({ ...message.source })

export const textBlocks = (text: string): ContentBlock[] => [{ type: 'text', text }]

export const textOf = (content: readonly ContentBlock[], type: 'text' | 'reasoning' = 'text'): string =>
  content.map((block) => (block.type === type ? block.text : '')).join('')

const BELL_TEXT = '[Muster has mail for this agent.]'

/** Wakes an agent and is removed before its step. */
export const bell = (session: Session): UserMessage =>
  createUserMessage({ content: textBlocks(BELL_TEXT), source: sourceFor(session, MUSTER) })

/** A first prompt and `sendMessage` take no source, and the host may add blocks to either, so the text marks it. */
export const isBell = ({ source: { kind }, content }: UserMessage): boolean =>
  ['plugin', 'plugin:muster', 'user', 'agent-message'].includes(kind) &&
  content.some((block) => block.type === 'text' && block.text === BELL_TEXT)

/** The child that a message from the host declares settled. */
export function settledChildOf(message: UserMessage): string | undefined {
  const { kind, senderSessionId } = sourceOf(message)
  return kind === 'subagent-settled' ? String(senderSessionId) : undefined
}

export const mailStampsOf = ({ id }: UserMessage): string[] => id.split(MAIL)[1]?.split('_') ?? []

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

function partsOf(delivery: Delivery): { content: UserMessage['content']; source: Record<string, unknown> } {
  if (delivery.as === 'replay') {
    const original = JSON.parse(delivery.serialized) as UserMessage
    return { content: original.content, source: sourceOf(original) }
  }
  const source =
    delivery.as === 'prompt'
      ? { kind: 'user' }
      : { ...MUSTER, form: 'notice', summary: preview(delivery.summary, SUMMARY_CHARS) }
  return { content: textBlocks(delivery.text), source }
}

export function toMessage(session: Session, delivery: Delivery): UserMessage {
  const { content, source } = partsOf(delivery)
  const message = createUserMessage({ content, source: sourceFor(session, source) })
  if (delivery.stamps.length === 0) return message
  return Object.freeze({ ...message, id: `${message.id}${MAIL}${delivery.stamps.join('_')}` as MessageId })
}

/** A tool's result in place of its own. The host renders `value` as that tool would. */
export const resultWith = (value: object): ToolExecutionResult => ({
  isError: false,
  value: value as JsonValue,
  content: [],
})
