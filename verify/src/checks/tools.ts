import type { Findings } from '../findings.ts'
import { type Agent, nameOf } from '../log/agent.ts'
import type { Run } from '../log/run.ts'
import { byDepth } from '../measures.ts'
import { error, type Problem, warning } from '../problem.ts'

/** Names the agents whose logs cannot show what they were offered. */
export function missingSchemas(agents: Agent[]): Problem[] {
  const anyRequest = agents.some(({ activity }) => activity.schemas !== 'no-request')
  return agents.flatMap((agent) => {
    const { schemas } = agent.activity
    if (schemas === 'logged') return []
    if (schemas === 'missing') {
      return [error('no-evidence', `the log of ${nameOf(agent)} lacks its tool schemas`, agent.id)]
    }
    const raise = anyRequest ? warning : error
    return [
      raise('no-evidence', `${nameOf(agent)} made no model request, so it was offered nothing`, agent.id),
    ]
  })
}

export const withSchemas = (agents: Agent[]): Agent[] =>
  agents.filter(({ activity }) => activity.schemas === 'logged' || activity.tools.size > 0)

export function checkTools({ agents }: Run): Findings {
  const levels = byDepth(withSchemas(agents)).map(([depth, members]) => ({
    depth,
    agents: members.length,
    offers: Map.groupBy(
      members.flatMap(({ activity }) => [...activity.tools.keys()]).toSorted(),
      (name) => name,
    ),
  }))
  const depths = levels.map(({ depth, agents: count, offers }, index) => {
    const above = levels[index - 1]?.offers ?? offers
    const tools = [...offers.keys()]
    return {
      depth,
      agents: count,
      tools,
      added: tools.filter((name) => !above.has(name)),
      removed: [...above.keys()].filter((name) => !offers.has(name)),
    }
  })
  const names = [...new Set(depths.flatMap(({ tools }) => tools))].toSorted()
  const share = (offered: number, of: number) =>
    offered === of ? 'yes' : offered === 0 ? '-' : `${offered} of ${of}`
  return {
    tables: [
      {
        title: 'Tools offered',
        columns: ['Tool', ...levels.map(({ depth }) => `Depth ${depth}`)],
        rows: names.map((name) => [
          name,
          ...levels.map((level) => share(level.offers.get(name)?.length ?? 0, level.agents)),
        ]),
        empty: 'No tool is on record.',
      },
      {
        title: 'Differences from the depth above',
        columns: ['Depth', 'Change', 'Tools'],
        rows: depths.slice(1).flatMap(({ depth, added, removed }) => {
          const changes = Object.entries({ added, removed }).filter(([, tools]) => tools.length > 0)
          if (changes.length === 0) return [[depth, 'none', '']]
          return changes.map(([change, tools]) => [depth, change, tools.join(', ')])
        }),
      },
    ],
    problems: missingSchemas(agents),
    json: { depths },
  }
}
