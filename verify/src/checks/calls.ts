import type { Cell, Findings } from '../findings.ts'
import type { Agent } from '../log/agent.ts'
import { FAILURES_KEPT, type Tally } from '../log/calls.ts'
import type { Run } from '../log/run.ts'
import { byDepth, shortName, sum } from '../measures.ts'

const COUNTS = ['Calls', 'Errors', 'Denied', 'No result']

const countsOf = (tallies: Tally[]): number[] =>
  (['calls', 'error', 'denied', 'unknown'] as const).map((key) => sum(tallies.map((tally) => tally[key])))

const talliesOf = (agent: Agent) =>
  [...agent.activity.calls.tallies]
    .map(([tool, tally]) => ({ tool, ...tally }))
    .toSorted((a, b) => b.calls - a.calls)

export function checkCalls({ agents }: Run): Findings {
  const tallies = agents.flatMap((agent) => talliesOf(agent).map((tally) => ({ agent, ...tally })))
  const failures = agents.flatMap((agent) =>
    agent.activity.calls.failures.map((each) => ({ agent, ...each })),
  )
  const failed = sum(tallies.map(({ error, denied }) => error + denied))
  const depthRows = byDepth(agents).flatMap(([depth, members]) =>
    [...Map.groupBy(members.flatMap(talliesOf), ({ tool }) => tool)].map(([tool, group]): Cell[] => [
      depth,
      tool,
      ...countsOf(group),
    ]),
  )
  return {
    tables: [
      {
        title: 'Calls by agent',
        columns: ['Agent', 'Depth', 'Tool', ...COUNTS],
        rows: tallies.map((tally) => [
          shortName(tally.agent),
          tally.agent.depth,
          tally.tool,
          ...countsOf([tally]),
        ]),
        empty: 'No tool was called.',
      },
      { title: 'Calls by depth', columns: ['Depth', 'Tool', ...COUNTS], rows: depthRows },
      {
        title: 'Errors and denials',
        columns: ['Agent', 'Tool', 'Outcome', 'Result'],
        rows: failures.map(({ agent, tool, outcome, message }) => [shortName(agent), tool, outcome, message]),
        note:
          failed > failures.length ? `Only the first ${FAILURES_KEPT} of each agent are listed.` : undefined,
      },
    ],
    problems: [],
    json: {
      outcomes: tallies.map(({ agent, ...tally }) => ({ session: agent.id, ...tally })),
      failures: failures.map(({ agent, ...failure }) => ({ session: agent.id, ...failure })),
    },
  }
}
