// What is known of a check, in the terms that a receipt and the panel share.

export interface CheckResult {
  command: string
  verdict: 'passed' | 'failed' | 'not started'
  /** How one that failed ended, such as `exit 1`. */
  exit?: string
  /** The end of what one that failed printed, or why one did not start. */
  output?: string
}

/** `failed before` went ahead, since the workspace did not pass either. `later` is a merge into a worker's copy. */
export type MergeVerdict = 'passed' | 'failed before' | 'skipped' | 'not set' | 'later'

export type FilesSince = 'unchanged' | 'changed' | 'may have changed'

export interface CheckEvidence extends Omit<CheckResult, 'verdict'> {
  verdict: CheckResult['verdict'] | 'not run'
  filesSince?: FilesSince
}
