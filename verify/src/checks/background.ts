import type { Findings } from '../findings.ts'
import { type Agent, nameOf } from '../log/agent.ts'
import type { Run } from '../log/run.ts'
import { shortName } from '../measures.ts'
import { error, type Problem } from '../problem.ts'
import { missingSchemas, withSchemas } from './tools.ts'

const shellsOf = ({ activity }: Agent) =>
  [...activity.tools.values()].flatMap(({ name, background }) =>
    background === undefined ? [] : [{ tool: name, background }],
  )

export function checkBackground({ agents }: Run): Findings {
  const shells = agents.flatMap((agent) => shellsOf(agent).map((shell) => ({ agent, ...shell })))
  return {
    tables: [
      {
        title: 'Shell tools',
        columns: ['Agent', 'Depth', 'Tool', 'run_in_background'],
        rows: shells.map(({ agent, tool, background }) => [
          shortName(agent),
          agent.depth,
          tool,
          background ? 'present' : 'absent',
        ]),
        empty: 'No shell tool is on record.',
      },
    ],
    problems: [...missingSchemas(agents), ...withSchemas(agents).flatMap(problemsOf)],
    json: { shells: shells.map(({ agent, ...shell }) => ({ session: agent.id, ...shell })) },
  }
}

function problemsOf(agent: Agent): Problem[] {
  const shells = shellsOf(agent)
  if (shells.length === 0 && agent.activity.tools.has('run_code')) {
    const message = `${nameOf(agent)} reached its tools through run_code, so no shell schema is logged`
    return [error('no-evidence', message, agent.id)]
  }
  return shells
    .filter(({ background }) => background)
    .map(({ tool }) =>
      error('background-shell', `${nameOf(agent)} was offered ${tool} with run_in_background`, agent.id),
    )
}
