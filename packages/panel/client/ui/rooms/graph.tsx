import { useMemo } from 'react'
import type { Task } from '../../../src/protocol.ts'
import { graphOf, type Node } from '../../present/graph.ts'
import { taskState, type TaskState } from '../../present/rooms.ts'
import { useLanguage } from '../services.ts'
import { type Glyph, StatusIcon } from '../status.tsx'

const WIDTH = 112
const HEIGHT = 44
const GAP = { x: 30, y: 12 }
const ARROW = 5

export const TASK_GLYPHS: Record<TaskState, Glyph> = {
  ready: 'idle',
  blocked: 'queued',
  in_progress: 'running',
  cancelled: 'stopped',
  completed: 'done',
  failed: 'failed',
}

const left = ({ column }: Node): number => column * (WIDTH + GAP.x)
const top = ({ row }: Node): number => row * (HEIGHT + GAP.y)

/** Crosses the gap between two columns, from one height to another. */
const curve = (x: number, from: number, to: number): string =>
  `C${x + GAP.x / 2} ${from} ${x + GAP.x / 3} ${to} ${x + GAP.x - ARROW} ${to}`

/** An edge that skips a column runs between the rows, so that it seems to touch no task on its way. */
function pathOf(from: Node, to: Node): string {
  const [start, y1, y2] = [left(from) + WIDTH, top(from) + HEIGHT / 2, top(to) + HEIGHT / 2]
  const gutter = top(from) + HEIGHT + GAP.y / 2
  const lastGap = left(to) - GAP.x
  const route =
    to.column === from.column + 1
      ? curve(start, y1, y2)
      : `${curve(start, y1, gutter)}H${lastGap}${curve(lastGap, gutter, y2)}`
  return `M${start} ${y1}${route}h${ARROW - 1}m-4-3 4 3-4 3`
}

/** A picture only: the list below it says the same in words. */
export function TaskGraph({ tasks }: { tasks: Task[] }) {
  const { words } = useLanguage()
  const { nodes, edges, columns, rows } = useMemo(() => graphOf(tasks), [tasks])
  if (nodes.length === 0) return null
  const size = { width: columns * (WIDTH + GAP.x) - GAP.x, height: rows * (HEIGHT + GAP.y) }
  return (
    <div className="graph" role="img" aria-label={words.tasks.graph} tabIndex={0}>
      <div style={size}>
        <svg {...size}>
          {edges.map(({ from, to }) => (
            <path
              key={`${from.task.id} ${to.task.id}`}
              d={pathOf(from, to)}
              data-open={to.task.blockedBy.includes(from.task.id)}
            />
          ))}
        </svg>
        {nodes.map((node) => {
          const { task } = node
          const glyph = TASK_GLYPHS[taskState(task)]
          return (
            <div
              key={task.id}
              className="node"
              data-status={glyph}
              title={task.title}
              style={{ left: left(node), top: top(node), width: WIDTH, height: HEIGHT }}
            >
              <StatusIcon shown={glyph} />
              <span className="name quiet">{[task.id, task.owner].filter(Boolean).join(' · ')}</span>
              <bdi className="name">{task.title}</bdi>
            </div>
          )
        })}
      </div>
    </div>
  )
}
