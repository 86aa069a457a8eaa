import { type Agent, isActive } from './agents.ts'

export interface Row {
  agent: Agent
  /** 0 for a child of the conversation itself. */
  level: number
}

interface Branch {
  rows: Row[]
  /** The lowest in it. */
  urgency: number
  /** Orders branches of one urgency. */
  order: number
}

function urgencyOf(agent: Agent): number {
  if (agent.needsPerson) return agent.shown === 'asks' ? 0 : 1
  if (isActive(agent)) return agent.status === 'queued' ? 3 : 2
  return 4
}

const byUrgency = (a: Branch, b: Branch): number => a.urgency - b.urgency || a.order - b.order

/**
 * The agents as rows, each under its parent and each conversation's together. A branch ranks as its
 * most urgent agent. With `keep`, the rows are those that it keeps and their ancestors.
 */
export function rowsOf(agents: Agent[], keep: (agent: Agent) => boolean = () => true): Row[] {
  const ids = new Set(agents.map(({ id }) => id))
  const children = Map.groupBy(agents, ({ parent, root }) => (ids.has(parent) ? parent : root))

  const below = (id: string, level: number): Branch[] =>
    (children.get(id) ?? []).flatMap((agent) => branchOf(agent, level)).sort(byUrgency)

  function branchOf(agent: Agent, level: number): Branch[] {
    const branches = below(agent.id, level + 1)
    if (branches.length === 0 && !keep(agent)) return []
    return [
      {
        rows: [{ agent, level }, ...branches.flatMap(({ rows }) => rows)],
        urgency: Math.min(urgencyOf(agent), branches[0]?.urgency ?? Infinity),
        // Rows at work hold still. Of those that have ended, the latest comes first.
        order: isActive(agent) ? agent.createdAt : -agent.since,
      },
    ]
  }

  return [...new Set(agents.map(({ root }) => root))]
    .flatMap((root) => {
      const branches = below(root, 0)
      return branches[0] ? [{ ...branches[0], rows: branches.flatMap(({ rows }) => rows) }] : []
    })
    .sort(byUrgency)
    .flatMap(({ rows }) => rows)
}
