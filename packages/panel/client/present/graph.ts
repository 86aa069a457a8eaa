import type { Task } from '../../src/protocol.ts'
import { numberOf } from './rooms.ts'

export interface Node {
  task: Task
  column: number
  row: number
}

export interface Graph {
  nodes: Node[]
  edges: { from: Node; to: Node }[]
  columns: number
  rows: number
}

/**
 * Lays out the tasks that have a dependency or are one. Each lies to the right of all that it waits for,
 * as near to their rows as there is room. A task can depend only on older ones.
 */
export function graphOf(tasks: Task[]): Graph {
  const known = new Set(tasks.map(({ id }) => id))
  const needed = new Set(tasks.flatMap(({ dependsOn }) => dependsOn))
  const placed = new Map<string, Node>()
  const taken = new Set<string>()
  const edges: Graph['edges'] = []

  for (const task of tasks.toSorted((a, b) => numberOf(a) - numberOf(b))) {
    if (!needed.has(task.id) && !task.dependsOn.some((id) => known.has(id))) continue
    const before = task.dependsOn.flatMap((id) => placed.get(id) ?? [])
    const column = Math.max(0, ...before.map((each) => each.column + 1))
    let row = before.length > 0 ? Math.min(...before.map((each) => each.row)) : 0
    while (taken.has(`${column} ${row}`)) row++
    const node = { task, column, row }
    placed.set(task.id, node)
    taken.add(`${column} ${row}`)
    edges.push(...before.map((from) => ({ from, to: node })))
  }

  const nodes = [...placed.values()]
  const extent = (part: 'column' | 'row'): number => Math.max(0, ...nodes.map((node) => node[part] + 1))
  return { nodes, edges, columns: extent('column'), rows: extent('row') }
}
