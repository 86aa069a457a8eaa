import type { Findings } from '../findings.ts'
import type { Agent } from '../log/agent.ts'
import type { Run } from '../log/run.ts'

/** How tables name an agent. */
export function shortName({ id, header, isWorker, activity: { label } }: Agent): string {
  if (label) return label
  const kind = isWorker ? 'agent' : header.parentSession ? (header.origin ?? 'fork') : 'root'
  return `${kind} ${id.replace(/^session-/, '').slice(0, 8)}`
}

export const byDepth = (agents: Agent[]): [number, Agent[]][] =>
  [...Map.groupBy(agents, ({ depth }) => depth)].toSorted(([a], [b]) => a - b)

export const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0)

/** Time spent inside turns, or null for a log without times. */
export const activeMs = ({ activity: { turns } }: Agent): number | null =>
  turns.length > 0 ? sum(turns.map(({ start, end }) => end - start)) : null

/** What every log command gives: the sessions, and what was wrong with their logs. */
export function overview({ agents, problems }: Run): Findings {
  const sessions = agents.map((agent) => {
    const { tools, calls, usage, label, models, ended, endReason } = agent.activity
    return {
      id: agent.id,
      parent: agent.header.parentSession ?? null,
      depth: agent.depth,
      preset: agent.preset ?? null,
      label: label ?? null,
      tools: [...tools.keys()].toSorted(),
      calls: Object.fromEntries([...calls.tallies].map(([name, tally]) => [name, tally.calls])),
      usage,
      model: [...models].at(-1) ?? null,
      ended,
      endReason: (ended !== 'unfinished' && endReason) || null,
      activeMs: activeMs(agent),
      format: agent.header.version,
    }
  })
  return { tables: [], problems, json: { sessions } }
}
