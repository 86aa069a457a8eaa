// From the facts to the exit code.
import { constants } from 'node:os'
import type { CheckResult } from '@dsh-muster/runtime'
import { wordReason } from '@dsh-muster/runtime/offline'
import { duration, listOf, money, oneLine, plural, quoted } from '@dsh-muster/runtime/text'
import type { Facts } from './facts.ts'
import { type LooseEnd, looseEndsOf } from './loose-ends.ts'

export const EXIT_CODES = { done: 0, failed: 1, 'bad-setup': 2, paused: 3, 'timed-out': 3 }

export interface Verdict {
  outcome: keyof typeof EXIT_CODES | 'interrupted'
  exitCode: number
  reason: { code: string; text: string } | null
}

/** Why a run ended before its work did. */
export type Cut =
  | { by: 'signal'; signal: NodeJS.Signals }
  | { by: 'timeout'; ms: number }
  | { by: 'setup' | 'crash'; text: string }

/** The host's codes for a model that cannot be asked at all. */
const SETUP_FAULTS = ['MISSING_CREDENTIAL', 'INVALID_CREDENTIAL', 'NO_ADAPTER', 'UNKNOWN_MODEL']

const DONE: Verdict = { outcome: 'done', exitCode: 0, reason: null }

export const wordCheck = ({ command, verdict: result, exit }: CheckResult): string =>
  `the check ${quoted(command)} ${result === 'not started' ? 'could not start' : result}${exit ? ` (${exit})` : ''}`

const verdict = (outcome: keyof typeof EXIT_CODES, code: string, text: string): Verdict => ({
  outcome,
  exitCode: EXIT_CODES[outcome],
  reason: { code, text: oneLine(text) },
})

export function verdictOnCut(cut: Cut): Verdict {
  if (cut.by === 'timeout')
    return verdict('timed-out', 'timeout', `the timeout of ${duration(cut.ms)} has passed`)
  if (cut.by !== 'signal')
    return cut.by === 'setup'
      ? verdict('bad-setup', 'setup', cut.text)
      : verdict('failed', 'host-ended', cut.text)
  const reason = { code: 'signal', text: `it got ${cut.signal}` }
  return { outcome: 'interrupted', exitCode: 128 + constants.signals[cut.signal], reason }
}

function ofLooseEnds(ends: LooseEnd[], ...kinds: LooseEnd['kind'][]): Verdict | undefined {
  const found = kinds.flatMap((kind) => ends.filter((end) => end.kind === kind))
  const [first] = found
  const text = listOf(
    found.map((end) => end.text),
    3,
  )
  return first && verdict(first.kind === 'brake' ? 'paused' : 'failed', first.kind, text)
}

/** What keeps the root from doing anything more, if something does. */
export function blockOn(facts: Facts): Verdict | undefined {
  const { ceiling, isOutOfWakes, lastTurn } = facts
  if (ceiling?.code === 'ceiling') {
    const { budget, currency } = ceiling.params
    const amount = currency ? money(budget, currency) : plural(budget, 'token')
    return verdict('paused', 'budget', `the budget of ${amount} is spent`)
  }
  if (isOutOfWakes)
    return verdict('paused', 'brake', 'notices have woken the root as often as maxUnattendedWakes allows')
  const refused = ofLooseEnds(looseEndsOf(facts), 'provider')
  if (refused) return refused
  if (lastTurn?.end && lastTurn.end.kind !== 'completed') {
    const { reason } = lastTurn.end
    return reason.code === 'turn-failed' && SETUP_FAULTS.includes(reason.params.code)
      ? verdict('bad-setup', 'setup', wordReason(reason))
      : verdict('failed', 'root-failed', `the root failed: ${wordReason(reason)}`)
  }
  return undefined
}

/** For a run in which nothing is at work any more. `check` is the command that has to have passed. */
export function verdictOn(facts: Facts, check: string | undefined): Verdict {
  const problem =
    blockOn(facts) ??
    ofLooseEnds(
      looseEndsOf(facts),
      'brake',
      'agent-failed',
      'task-open',
      'unmerged',
      'job-running',
      'goal-open',
    )
  if (problem) return problem
  if (!facts.lastTurn?.end || facts.lastTurn.text.trim() === '')
    return verdict('failed', 'no-answer', 'the root ended with no answer')
  if (check === undefined) return DONE
  const last = facts.checks.at(-1)
  if (last?.command !== check)
    return verdict('failed', 'check-not-started', `the check ${quoted(check)} did not run`)
  if (last.verdict === 'passed') return DONE
  return verdict('failed', last.verdict === 'failed' ? 'check-failed' : 'check-not-started', wordCheck(last))
}
