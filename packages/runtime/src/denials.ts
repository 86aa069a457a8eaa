// The one rule by which a receipt and the verifier tell a call that was denied from one that failed.

/** What both know of a call that has ended. */
export interface CallFacts {
  isShell: boolean
  isError: boolean
  code?: string
  text: string
  /** An approval, a guard or another plugin is known to have kept it from running. */
  wasRefused: boolean
}

const MARK = '[denied]'
const SANDBOX_MARK = /^\[sandbox: file access denied under [\w-]+ mode\]$/m
/** A tool that the agent does not have is one that it was not given. */
const DENIAL_CODE = /^UNKNOWN_TOOL$|(?:^|[_-])(?:denied|refused)$/i
/** The host logs another plugin's refusal with no code. A connection that was refused, or a file's permissions, are errors. */
const REFUSAL_WORDS =
  /(?<!connection |permission |access )\b(?:denied|refused|rejected|not (?:allowed|permitted|available)|may not|requires approval|depth limit)\b/i

/** Marks a refusal of Muster's, which the host logs with no code. */
export const asDenial = (reason: string): string => `${reason} ${MARK}`

export function wasDenied({ isShell, isError, code, text, wasRefused }: CallFacts): boolean {
  // A command that the sandbox stopped is no error to the host: a mark closes its output.
  if (!isError) return isShell && SANDBOX_MARK.test(text.slice(-600))
  if (wasRefused) return true
  return code ? DENIAL_CODE.test(code) : text.endsWith(MARK) || REFUSAL_WORDS.test(text.slice(0, 200))
}
