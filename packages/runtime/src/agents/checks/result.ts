import { quoted } from '../../format.ts'
import type { CheckEvidence, CheckResult, FilesSince, MergeVerdict } from '../../phrases/checks.ts'
import type { AgentRecord } from '../record.ts'

export type { CheckEvidence, CheckResult, MergeVerdict }

/** An agent's latest check, as it is stored. */
export interface LastCheck extends CheckResult {
  files: FilesSince
  /** The end of what it printed when it passed. Only a person is shown that. */
  passedWith?: string
  /** Stands for the files as the check left them. */
  fingerprint?: string
  /** For an agent with no copy: the tests that changed where it works, by anyone. */
  testsChanged?: string[]
}

export function evidenceOf({ lastCheck, policy }: AgentRecord): CheckEvidence | undefined {
  if (!lastCheck)
    return policy.check === undefined ? undefined : { verdict: 'not run', command: policy.check }
  const { verdict, command, exit, output, files } = lastCheck
  return { verdict, command, exit, filesSince: verdict === 'not started' ? undefined : files, output }
}

/** Every line is marked, so that none can pass for a line of the text around it. */
export const quotedOutput = (output = ''): string => (output ? output.replaceAll(/^/gm, '> ') : '(no output)')

export function wordEvidence({ verdict, command, exit, output, filesSince }: CheckEvidence): string {
  const facts = [
    `Check ${verdict}: ${quoted(command)}${exit ? ` → ${exit}` : ''}.`,
    filesSince &&
      {
        unchanged: 'No file has changed since.',
        changed: 'Files have changed since.',
        'may have changed': 'Files may have changed since.',
      }[filesSince],
  ]
  return [facts.filter(Boolean).join(' '), ...(output ? [quotedOutput(output)] : [])].join('\n')
}

/** What an agent is told of a check that it may still get to pass. `then` is what it does once it has mended the fault. */
export const wordFailure = (
  { command, exit, output }: CheckResult,
  attemptsLeft: number,
  then: string,
): string =>
  `The check ${JSON.stringify(command)} failed (${exit}). The end of its output:\n${quotedOutput(output)}\nMend the cause without weakening the tests, then ${then} Attempts left: ${attemptsLeft}.`
