/** A refusal with a stable code. Its message says what was wrong and what to do next. */
export class MusterError extends Error {
  override readonly name = 'MusterError'
  readonly code: string

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options)
    this.code = code
  }
}

/** Each package carries its own copy of the class, so `instanceof` cannot tell. */
export const isMusterError = (error: unknown): error is MusterError =>
  error instanceof Error && error.name === 'MusterError'

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))
