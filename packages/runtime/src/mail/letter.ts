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

/** A stored letter, less its body. */
export interface Letter {
  id: number
  sender: string
  kind: LetterKind
  wake: 0 | 1
  state: LetterState
  at: number
  summary: string
  chars: number
}

/** Names a letter in a log. The time keeps it apart from a letter of an earlier ledger. */
export const stampOf = ({ id, at }: Letter): string => `${id}-${at.toString(36)}`
