import { combine, type Findings } from '../findings.ts'
import type { Run } from '../log/run.ts'
import { activeMs } from '../measures.ts'
import { checkWork } from './work.ts'

/** What every log command gives: the sessions, what was wrong with their logs, and how their work ended. */
export function overview(run: Run): Findings {
  const { agents, endings, problems } = run
  const sessions = agents.map((agent) => {
    const { tools, calls, usage, label, title, models, ended, endReason } = agent.activity
    const ending = endings.logged.get(agent)
    return {
      id: agent.id,
      parent: agent.header.parentSession ?? null,
      depth: agent.depth,
      preset: agent.preset ?? null,
      label: label ?? null,
      title: title ?? null,
      tools: [...tools.keys()].toSorted(),
      calls: Object.fromEntries([...calls.tallies].map(([name, tally]) => [name, tally.calls])),
      usage,
      model: [...models].at(-1) ?? null,
      ended,
      endReason: (ended !== 'unfinished' && endReason) || null,
      status: ending?.status ?? null,
      statusReason: ending?.reason ?? null,
      activeMs: activeMs(agent),
      format: agent.header.version,
    }
  })
  return combine({ tables: [], problems, json: { sessions } }, checkWork(run))
}
