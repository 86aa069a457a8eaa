import {
  type ContentBlock,
  createUserMessage,
  type MessageId,
  type MessageSource,
} from '@deepseek-ai/dsh-llm'
import type { JsonValue, Session, UserMessage } from '@deepseek-ai/dsh-session'
import type { ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import { disarm, preview } from '../text.ts'

const SUMMARY_CHARS = 120

/** A message that reached an agent through the host rather than by mail. */
export interface Input {
  id: string
  /** A person, the parent that addressed this agent by name, or anything else. */
  from: 'person' | 'agent' | 'host'
  /** What made the host send it, where that matters. */
  cause?: 'child' | 'goal'
  text: string
  /** The whole message, to be replayed later. */
  serialize: () => string
}

/** One message for the log. `stamps` name the mail in it, which is how entry is proved. */
export type LogEntry = { stamps: string[] } & (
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

const WAKE_TEXT = '[Muster has mail for this agent.]'

/** Wakes an agent and is removed before its step. */
export const wakeMessage = (session: Session): UserMessage =>
  createUserMessage({ content: textBlocks(WAKE_TEXT), source: sourceFor(session, MUSTER) })

/** A first prompt and `sendMessage` take no source, and the host may add blocks to either, so the text marks it. */
export const isWakeMessage = ({ source: { kind }, content }: UserMessage): boolean =>
  ['plugin', 'plugin:muster', 'user', 'agent-message'].includes(kind) &&
  content.some((block) => block.type === 'text' && block.text === WAKE_TEXT)

/** The child that a message from the host declares settled. */
export function settledChildOf(message: UserMessage): string | undefined {
  const { kind, senderSessionId } = sourceOf(message)
  return kind === 'subagent-settled' ? String(senderSessionId) : undefined
}

export const mailStampsOf = ({ id }: UserMessage): string[] => id.split(MAIL)[1]?.split('_') ?? []

const FROM_AGENTS = ['agent-message', 'coordinator', 'subagent-report', 'subagent-settled', 'team-message']

/** `parent` is the recipient's. Later hosts give its messages the same kind as those of a child or a sibling. */
export function toInput(message: UserMessage, parent: string | undefined): Input {
  const { kind, senderSessionId } = sourceOf(message)
  const fromParent = kind === 'coordinator' || (kind === 'agent-message' && senderSessionId === parent)
  const from = kind === 'user' ? 'person' : fromParent ? 'agent' : 'host'
  return {
    id: message.id,
    from: isWakeMessage(message) ? 'host' : from,
    cause: kind === 'goal' ? 'goal' : !fromParent && FROM_AGENTS.includes(String(kind)) ? 'child' : undefined,
    text: textOf(message.content),
    serialize: () => JSON.stringify(message),
  }
}

/** What another agent sends through the host's own tools cannot pose as a frame either. A child's task has a person's kind. */
export function disarmed(message: UserMessage, toChild: boolean): UserMessage {
  const { kind } = message.source
  const forges = message.content.some((block) => block.type === 'text' && disarm(block.text) !== block.text)
  if (!forges || !(FROM_AGENTS.includes(kind) || (toChild && kind === 'user'))) return message
  const content = message.content.map((block) =>
    block.type === 'text' ? { ...block, text: disarm(block.text) } : block,
  )
  return Object.freeze({ ...message, content })
}

function partsOf(entry: LogEntry): { content: UserMessage['content']; source: Record<string, unknown> } {
  if (entry.as === 'replay') {
    const original = disarmed(JSON.parse(entry.serialized) as UserMessage, true)
    return { content: original.content, source: sourceOf(original) }
  }
  const source =
    entry.as === 'prompt'
      ? { kind: 'user' }
      : { ...MUSTER, form: 'notice', summary: preview(entry.summary, SUMMARY_CHARS) }
  return { content: textBlocks(entry.text), source }
}

export function toMessage(session: Session, entry: LogEntry): UserMessage {
  const { content, source } = partsOf(entry)
  const message = createUserMessage({ content, source: sourceFor(session, source) })
  if (entry.stamps.length === 0) return message
  return Object.freeze({ ...message, id: `${message.id}${MAIL}${entry.stamps.join('_')}` as MessageId })
}

/** A tool's result in place of its own. The host renders `value` as that tool would. */
export const resultWith = (value: object): ToolExecutionResult => ({
  isError: false,
  value: value as JsonValue,
  content: [],
})
