import type { Cell, Findings } from '../findings.ts'
import { type Agent, nameOf } from '../log/agent.ts'
import type { Run } from '../log/run.ts'
import { activeMs, cachedOf, inputOf, outputOf, shortName, sum } from '../measures.ts'
import { error, type Problem } from '../problem.ts'
import { branch, duration } from '../view/format.ts'
import { checkBackground } from './background.ts'
import { checksTable } from './work.ts'

export interface Expectations {
  expectPreset?: string
  maxDepth?: number
  noBackgroundShell?: boolean
}

export const ROOT_PLANNER = { expectPreset: 'root-planner', maxDepth: 2, noBackgroundShell: true }

export function checkSession(run: Run, expectations: Expectations): Findings {
  const { agents } = run
  const total = (count: (agent: Agent) => number) => sum(agents.map(count))
  const totals = [total(inputOf), total(cachedOf), total(outputOf)]
  return {
    tables: [
      {
        title: 'Agents',
        columns: [
          'Agent',
          'Preset',
          'Depth',
          'Model',
          'Status',
          'Ended',
          'Input',
          'Cached',
          'Output',
          'Time',
        ],
        rows: [
          ...agents.map((agent) => rowOf(run, agent)),
          ...(agents.length > 1 ? [['Total', '', '', '', '', '', ...totals, '']] : []),
        ],
        note: describeExpectations(expectations),
      },
      checksTable(run),
    ],
    problems: [
      ...agents.flatMap((agent) => [...unmet(agent, expectations)]),
      ...(expectations.noBackgroundShell ? checkBackground(run).problems : []),
    ],
    json: {},
  }
}

function rowOf({ endings }: Run, agent: Agent): Cell[] {
  const { depth, preset, header, activity } = agent
  const { ended, endReason, models } = activity
  const switched = header.agentPreset && header.agentPreset !== preset
  const tokens = [inputOf(agent), cachedOf(agent), outputOf(agent)]
  const time = activeMs(agent)
  return [
    branch(depth) + shortName(agent),
    switched ? `${preset} (was ${header.agentPreset})` : (preset ?? '-'),
    depth,
    [...models].join(', ') || '-',
    endings.logged.get(agent)?.status ?? '-',
    endReason && ended !== 'unfinished' ? `${ended}: ${endReason}` : ended,
    ...(sum(tokens) > 0 ? tokens : ['-', '-', '-']),
    time === null ? '-' : duration(time),
  ]
}

function* unmet(agent: Agent, { expectPreset, maxDepth }: Expectations): Generator<Problem> {
  const { id, preset, depth } = agent
  if (expectPreset !== undefined && preset?.toLowerCase() !== expectPreset.trim().toLowerCase()) {
    yield preset === undefined
      ? error('no-evidence', `${nameOf(agent)} records no preset; expected "${expectPreset}"`, id)
      : error('wrong-preset', `${nameOf(agent)} ran preset "${preset}", not "${expectPreset}"`, id)
  }
  if (maxDepth !== undefined && depth > maxDepth) {
    yield error('too-deep', `${nameOf(agent)} is at depth ${depth}, past the limit of ${maxDepth}`, id)
  }
}

export function describeExpectations({
  expectPreset,
  maxDepth,
  noBackgroundShell,
}: Expectations): string | undefined {
  const expected = [
    expectPreset !== undefined && `preset ${expectPreset}`,
    maxDepth !== undefined && `depth at most ${maxDepth}`,
    noBackgroundShell && 'no background shell',
  ].filter(Boolean)
  return expected.length > 0 ? `Expected: ${expected.join(', ')}.` : undefined
}
