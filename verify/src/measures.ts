import type { Agent } from './log/agent.ts'

/** How tables name an agent. */
export function shortName({ id, header, isWorker, activity: { label, title } }: Agent): string {
  if (label) return label
  if (title && !isWorker) return title
  const kind = isWorker ? 'agent' : header.parentSession ? (header.origin ?? 'fork') : 'root'
  return `${kind} ${id.replace(/^session-/, '').slice(0, 8)}`
}

export const byDepth = (agents: Agent[]): [number, Agent[]][] =>
  [...Map.groupBy(agents, ({ depth }) => depth)].toSorted(([a], [b]) => a - b)

export const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0)

/** Time spent inside turns, or null for a log without times. */
export const activeMs = ({ activity: { turns } }: Agent): number | null =>
  turns.length > 0 ? sum(turns.map(({ start, end }) => end - start)) : null

export const inputOf = ({ activity: { usage } }: Agent): number => usage.inputTokens + usage.cacheWriteTokens
export const cachedOf = ({ activity }: Agent): number => activity.usage.cacheReadTokens
export const outputOf = ({ activity }: Agent): number => activity.usage.outputTokens
