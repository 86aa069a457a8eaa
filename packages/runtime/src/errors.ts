import { ERRORS, type Refusal } from './phrases/errors.ts'
import { wordWith } from './phrases/phrase.ts'

type Arguments = {
  [Code in keyof typeof ERRORS]: [code: Code, ...params: Parameters<(typeof ERRORS)[Code]>]
}[keyof typeof ERRORS]

/** A refusal with a stable code. Its message says what was wrong and what to do next. */
export class MusterError extends Error {
  override readonly name = 'MusterError'
  readonly code: string
  /** For a reader that words it in another language. */
  readonly phrase: Refusal

  constructor(...[code, params]: Arguments) {
    const phrase = { code, params } as Refusal
    super(wordWith(ERRORS, phrase))
    this.code = code.replace(/\/.*/, '')
    this.phrase = phrase
  }
}

/** Each package carries its own copy of the class, so `instanceof` cannot tell. */
export const isMusterError = (error: unknown): error is MusterError =>
  error instanceof Error && error.name === 'MusterError'

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))

/** The message with those of its causes, for an error of the host's that says little by itself. */
export const causesOf = (error: unknown): string =>
  error instanceof Error && error.cause !== undefined
    ? `${error.message}: ${causesOf(error.cause)}`
    : messageOf(error)

/** The code of one of the host's errors, or of Node's. */
export const codeOf = (error: unknown): unknown =>
  error instanceof Error && 'code' in error ? error.code : undefined
