import type { Findings } from '../findings.ts'
import type { Run } from '../log/run.ts'
import { activeMs } from '../measures.ts'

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
