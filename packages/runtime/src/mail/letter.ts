import { frame } from '../text.ts'

/**
 * - `task`: an agent's first prompt.
 * - `input`: a message from the host's inbox, kept while its agent could not read it.
 * - `message`: from a person or an agent, by name.
 * - `post`: from a room.
 * - `notice`: from Muster, about agents; these share a small allowance per step.
 * - `alert`: from Muster, with a row of its own in the chat.
 */
export type LetterKind = 'task' | 'input' | 'message' | 'post' | 'notice' | 'alert'

/** `offered` is handed to a step, and `delivered` is in the recipient's log on disk. */
export type LetterState = 'pending' | 'offered' | 'delivered' | 'withdrawn'

export const MUSTER = 'muster'

/** The sender of what a person types. */
export const PERSON = 'person'

export interface Draft {
  recipient: string
  /** A session id, `person` or `muster`. */
  sender: string
  kind: LetterKind
  /** Whether it starts a turn, or only joins the next one. */
  wake: boolean
  /** One line for people. */
  summary: string
  /** What the model reads, already framed. */
  body: string
  /** A new letter replaces a pending one with the same key. */
  key?: string
}

interface Manner extends Partial<Pick<Draft, 'wake' | 'key' | 'summary'>> {
  /** Gives it a row of its own in the chat. */
  alert?: boolean
  room?: string
}

/** A word from Muster. By default it is its own summary, and waits for the recipient's next turn. */
export function fromMuster(recipient: string, text: string, manner: Manner = {}): Draft {
  const { wake = false, key, summary = text, alert, room } = manner
  const body = frame('muster-notice', { room }, text)
  return { recipient, sender: MUSTER, kind: alert ? 'alert' : 'notice', key, wake, summary, body }
}

/** A stored letter, less its body. */
export interface Letter {
  id: number
  sender: string
  kind: LetterKind
  key: string | null
  wake: 0 | 1
  state: LetterState
  at: number
  summary: string
  chars: number
}

/** The keys of progress lines and of reminders after a compaction start so. */
export const PROGRESS = 'progress:'
export const BRIEF = 'brief:'

/** Whether it only keeps the model informed, and is no news to a person. */
export const isBackground = ({ key, wake }: Letter): boolean =>
  !wake && [PROGRESS, BRIEF].some((prefix) => key?.startsWith(prefix))

/** Names a letter in a log. The time keeps it apart from a letter of an earlier ledger. */
export const stampOf = ({ id, at }: Letter): string => `${id}-${at.toString(36)}`
