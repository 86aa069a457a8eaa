import { number, plural, preview } from '@dsh-muster/runtime/text'
import { outcomeOf } from '../checks/work.ts'
import type { Agent } from '../log/agent.ts'
import type { Run } from '../log/run.ts'
import { activeMs, cachedOf, inputOf, outputOf, shortName } from '../measures.ts'
import type { Problem } from '../problem.ts'
import type { Verdict } from '../work/verdicts.ts'
import { branch, duration, inert, verdict } from './format.ts'

const NAME_CHARS = 30
const PROBLEM_CHARS = 200
const MOST = { problem: 8, check: 12, agent: 30 }

/** The chat wraps long lines, which breaks a table, and shows only the start until its row is opened. */
export function chatText(run: Run, problems: Problem[], expected: string | undefined): string {
  const worstFirst = problems.toSorted((a, b) => a.severity.localeCompare(b.severity))
  return [
    `${verdict(problems)}.`,
    ...(expected ? [expected] : []),
    ...section('Problems', 'problem', worstFirst.map(problemLine)),
    ...section('Checks', 'check', run.verdicts.map(checkLine)),
    ...section(
      'Agents',
      'agent',
      run.agents.map((agent) => agentLine(run, agent)),
    ),
  ]
    .map(inert)
    .join('\n')
}

function section(title: string, noun: keyof typeof MOST, lines: string[]): string[] {
  if (lines.length === 0) return []
  const left = lines.length - MOST[noun]
  const shown = [
    ...lines.slice(0, MOST[noun]),
    ...(left > 0 ? [`and ${plural(left, `more ${noun}`)}; muster-verify session lists all`] : []),
  ]
  return [`${title}:`, ...shown.map((line) => `  ${line}`)]
}

const joined = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' · ')

const problemLine = ({ severity, message, session }: Problem): string =>
  `${severity}: ${preview(message.replace(` (${session})`, ''), PROBLEM_CHARS)}`

const checkLine = (each: Verdict): string =>
  joined(
    `${each.on} ${preview(each.subject, NAME_CHARS)}`,
    outcomeOf(each),
    each.command && preview(each.command, NAME_CHARS),
  )

function agentLine({ endings, family }: Run, agent: Agent): string {
  const tokens = inputOf(agent) + cachedOf(agent) + outputOf(agent)
  const time = activeMs(agent)
  return joined(
    branch(agent.depth) + preview(shortName(agent), NAME_CHARS),
    agent.preset !== family.get(agent.header.parentSession)?.preset && agent.preset,
    endings.logged.get(agent)?.status ?? agent.activity.ended,
    tokens > 0 && `${number(tokens)} tokens`,
    time !== null && duration(time),
  )
}
