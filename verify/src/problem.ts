import { messageOf } from '@dsh-muster/runtime/errors'

export { messageOf }

/** Each code, and what it does to the exit status when it is raised as an error. */
const EXIT_STATUS = {
  unreadable: 2,
  damaged: 2,
  'unknown-format': 2,
  'line-too-long': 2,
  'torn-tail': 1,
  unfinished: 1,
  'duplicate-log': 1,
  'missing-parent': 1,
  'missing-child': 1,
  'broken-lineage': 1,
  'no-evidence': 1,
  'wrong-preset': 1,
  'too-deep': 1,
  'background-shell': 1,
  'write-outside': 1,
  'no-folder': 1,
  'not-done': 1,
  'check-failed': 1,
  'check-skipped': 1,
  'invalid-config': 1,
  'repeated-id': 1,
  'unresolved-package': 1,
  'misplaced-guard': 1,
  'guard-off': 1,
  'does-not-work': 1,
} as const

export type ProblemCode = keyof typeof EXIT_STATUS

export interface Problem {
  code: ProblemCode
  severity: 'error' | 'warning'
  message: string
  /** The id of the agent that it concerns. */
  session?: string
}

export const error = (code: ProblemCode, message: string, session?: string): Problem => ({
  code,
  severity: 'error',
  message,
  session,
})

export const warning = (code: ProblemCode, message: string, session?: string): Problem => ({
  ...error(code, message, session),
  severity: 'warning',
})

export const isNotDone = ({ code }: Problem): boolean => code === 'not-done' || code === 'unfinished'
export const isFailedCheck = ({ code }: Problem): boolean => code === 'check-failed'

/** What `--strict` makes of a problem. */
export const strictly = (problem: Problem): Problem =>
  isNotDone(problem) || isFailedCheck(problem) ? { ...problem, severity: 'error' } : problem

export const exitStatus = (problems: Problem[]): number =>
  problems.reduce(
    (worst, { code, severity }) => (severity === 'error' ? Math.max(worst, EXIT_STATUS[code]) : worst),
    0,
  )

/** Input that cannot be read any further. */
export class InputError extends Error {
  readonly code: ProblemCode

  constructor(code: ProblemCode, message: string) {
    super(message)
    this.code = code
  }
}

/** Turns whatever reading `name` threw into a problem. */
export const failureOf = (name: string, cause: unknown, session?: string): Problem =>
  error(cause instanceof InputError ? cause.code : 'unreadable', `${name}: ${messageOf(cause)}`, session)
