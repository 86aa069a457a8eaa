// The last lines of a run on stderr.
import { listOf, plural, quoted } from '@dsh-muster/runtime/text'
import type { Outcome } from '../outcome/outcome.ts'
import { wordSpend } from './words.ts'

const ENDED: Record<Outcome['outcome'], string> = {
  done: 'is done',
  failed: 'failed',
  'bad-setup': 'cannot start',
  paused: 'is paused',
  'timed-out': 'timed out',
  interrupted: 'was interrupted',
}

export const headline = ({ id, outcome, reason }: Outcome): string =>
  `Run ${id} ${ENDED[outcome]}${reason ? `: ${reason.text.replace(/\.$/, '')}` : ''}.`

export function summaryOf(outcome: Outcome): string[] {
  const { id, changedFiles, unmerged, dismissed, unanswered, checks, exitCode } = outcome
  const check = checks.at(-1)
  const hasBegun = outcome.outcome !== 'bad-setup' || outcome.tokens > 0
  const changed = changedFiles && (listOf(changedFiles, 10) || 'nothing')
  return [
    ...(outcome.reason?.code.startsWith('check-') && check?.output
      ? check.output
          .split('\n')
          .slice(-15)
          .map((line) => `  | ${line.replaceAll('\t', '  ')}`)
      : []),
    headline(outcome),
    hasBegun && `  Changed: ${changed ?? 'unknown, as the workspace has too many files or cannot be read'}`,
    check !== undefined && exitCode === 0 && `  Check: ${quoted(check.command)} passed`,
    ...unmerged.map(
      ({ agent, files, folder }) =>
        `  Not merged: ${plural(files.length, 'file')} of ${quoted(agent)}, in ${folder}`,
    ),
    ...dismissed.map(({ name, reason }) => `  Dismissed by the root: ${quoted(name)}: ${reason}`),
    ...unanswered.map(
      ({ agent, kind, text }) =>
        `  ${kind === 'approval' ? 'Denied' : 'Not answered'}, for ${agent === null ? 'the root' : quoted(agent)}: ${text}`,
    ),
    hasBegun && `  Spent: ${wordSpend(outcome)}`,
    exitCode !== 0 && hasBegun && `  To carry on: muster run --resume ${id}`,
  ].filter((line) => typeof line === 'string')
}
