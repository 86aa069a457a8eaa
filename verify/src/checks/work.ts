import { preview } from '@dsh-muster/runtime/text'
import type { Findings, Table } from '../findings.ts'
import { nameOf } from '../log/agent.ts'
import type { Run } from '../log/run.ts'
import { type Problem, warning } from '../problem.ts'
import type { Ending } from '../work/endings.ts'
import type { Verdict } from '../work/verdicts.ts'

const COMMAND_CHARS = 100

/** A check that was not run, or has no verdict, belongs to an agent that is not done, and that is said already. */
const NO_FAILURE = new Set(['passed', 'not set', 'later', 'not run', 'unknown'])

export const outcomeOf = ({ verdict, exit, overtaken }: Verdict): string =>
  [verdict, verdict !== 'passed' && exit !== undefined && `exit ${exit}`, overtaken && 'overtaken']
    .filter(Boolean)
    .join(', ')

export const checksTable = ({ verdicts }: Run): Table => ({
  title: 'Checks',
  columns: ['On', 'Of', 'Verdict', 'Command'],
  rows: verdicts.map((each) => [
    each.on,
    each.subject,
    outcomeOf(each),
    preview(each.command ?? '-', COMMAND_CHARS),
  ]),
})

/** Whether the work itself came to a good end. */
export function checkWork({ endings, verdicts, problems }: Run): Findings {
  const inTurn = new Set(problems.filter(({ code }) => code === 'unfinished').map(({ session }) => session))
  const logged = [...endings.logged].filter(([{ id }]) => !inTurn.has(id))
  return {
    tables: [],
    problems: [
      ...logged.flatMap(([agent, ending]) => notDone(nameOf(agent), ending, agent.id)),
      ...endings.unlogged.flatMap((each) =>
        notDone(`agent ${JSON.stringify(each.name)}, which has no log here,`, each, each.id),
      ),
      ...verdicts.flatMap(notPassed),
    ],
    json: {
      checks: verdicts.map(({ on, subject, session, verdict, command, exit, output, overtaken }) => ({
        on,
        subject,
        session: session ?? null,
        verdict,
        command: command ?? null,
        exit: exit ?? null,
        output: output ?? null,
        overtaken: overtaken ?? false,
      })),
    },
  }
}

function notDone(who: string, { status, reason }: Ending, id: string | undefined): Problem[] {
  if (status === 'done') return []
  const state = status === 'failed' ? status : `is ${status}`
  return [warning('not-done', `${who} ${state}${reason ? `: ${reason}` : ''}`, id)]
}

function notPassed(each: Verdict): Problem[] {
  const { on, subject, session, verdict, command, overtaken } = each
  if (overtaken || NO_FAILURE.has(verdict)) return []
  const what = `${on === 'merge' ? 'the merge of' : on} ${JSON.stringify(subject)}`
  const run = command ? ` (${preview(command, COMMAND_CHARS)})` : ''
  const code = verdict === 'skipped' ? 'check-skipped' : 'check-failed'
  return [warning(code, `the check on ${what}${run}: ${outcomeOf(each)}`, session)]
}
