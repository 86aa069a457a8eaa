// For limits that lie within the noise of the clock.
import { readFileSync } from 'node:fs'
import type { WebHost } from '../../host/web.ts'
import { median } from '../figure.ts'

/** How long the host's main thread has run, in milliseconds. Only Linux says so this exactly. */
export const cpuTime = ({ process }: WebHost): number =>
  Number.parseInt(readFileSync(`/proc/${process.child.pid}/schedstat`, 'utf8'), 10) / 1e6

/** The median ratio of pairs. The two of a pair run at once, so that the machine is the same for both. */
export async function sideBySide(
  pairs: number,
  ours: () => Promise<number>,
  base: () => Promise<number>,
): Promise<{ ratio: number; ours: number }> {
  const samples: [number, number][] = []
  for (let pair = 0; pair < pairs; pair++) samples.push(await Promise.all([ours(), base()]))
  return { ratio: median(samples.map(([a, b]) => a / b)), ours: median(samples.map(([a]) => a)) }
}

/** Returns a function whose callers go on in twos. Two long runs that meet at each step stay side by side. */
export function meetingPoint(): () => Promise<void> {
  let waiting: (() => void) | undefined
  return async () => {
    if (!waiting) return new Promise((resolve) => (waiting = resolve))
    waiting()
    waiting = undefined
  }
}
