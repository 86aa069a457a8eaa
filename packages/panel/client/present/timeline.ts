import type { AgentCard, Status } from '../../src/protocol.ts'
import { isActive } from './agents.ts'

const SECOND = 1000
const MINUTE = 60 * SECOND
const HOUR = 60 * MINUTE
const DAY = 24 * HOUR
const STEPS = [1, 2, 5, 10, 15, 30]
  .flatMap((count) => [count * SECOND, count * MINUTE])
  .concat([1, 2, 3, 6, 12].map((count) => count * HOUR))
  .sort((a, b) => a - b)
const MOST_TICKS = 5

export interface Axis {
  from: number
  to: number
  /** The smallest part of a tick's time that is worth printing. */
  precision: 'second' | 'minute' | 'day'
  ticks: number[]
}

/** From the first start to the last ending, or to now. `zoneMs` is how far local time is ahead of UTC. */
export function axisOf(agents: AgentCard[], now: number, zoneMs: number): Axis {
  const from = agents.reduce((first, { createdAt }) => Math.min(first, createdAt), now)
  const to = agents.reduce(
    (last, agent) => Math.max(last, isActive(agent) ? now : agent.since),
    from + SECOND,
  )
  const least = (to - from) / MOST_TICKS
  const step = STEPS.find((each) => each >= least) ?? Math.ceil(least / DAY) * DAY
  const ticks: number[] = []
  for (let at = Math.ceil((from + zoneMs) / step) * step - zoneMs; at <= to; at += step) ticks.push(at)
  return { from, to, ticks, precision: step < MINUTE ? 'second' : step < DAY ? 'minute' : 'day' }
}

/** Where a time lies on the axis, from 0 to 1. */
export const placeOf = ({ from, to }: Axis, at: number): number =>
  Math.min(1, Math.max(0, (at - from) / (to - from)))

export interface Stretch {
  status: Status
  from: number
  to: number
}

/** The times in which an agent was queued, running or waiting. */
export const stretchesOf = ({ history }: AgentCard, now: number): Stretch[] =>
  history
    .map(([from, status], index) => ({ status, from, to: history[index + 1]?.[0] ?? now }))
    .filter((stretch) => isActive(stretch) && stretch.to > stretch.from)
