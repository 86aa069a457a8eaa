import { Rig } from '../rig.ts'
import { sleep } from '../wait.ts'
import { agentLoad } from './agents.ts'
import { groupLoad } from './group.ts'
import type { Load, LoadFactory } from './load.ts'
import { seeded } from './random.ts'
import { reworkLoad } from './rework.ts'
import { roomLoad } from './rooms.ts'

const PACKAGES = ['background-agents', 'team-rooms', 'group-work']
/** A stream of messages is the load, so the brake on chatter must not end it. */
const ROWS = { 'group-work': { maxMessagesWithoutProgress: 100_000 } }
const LOADS: LoadFactory[] = [agentLoad, roomLoad, groupLoad, reworkLoad]
/** Each home is audited after this many kills, which keeps logs short and faults near their cause. */
const KILLS_PER_HOME = 10
const LONGEST_LIFE_MS = 2000
/** The share of the host's lives in which the provider turns every request away. */
const OUTAGE_SHARE = 0.1
const RATE_LIMIT = { status: 429, text: 'Slow down', retryAfter: 1 }

export interface ChaosOptions {
  kills: number
  seed: number
  onKill?: (nth: number, signal: string) => void
}

export interface ChaosReport {
  accepted: number
  problems: string[]
}

async function keepActing(load: Load, alive: () => boolean): Promise<void> {
  while (alive()) {
    // The host may die in the middle of it; the load knows what was acknowledged.
    await load.act().catch(() => {})
    await sleep(20)
  }
}

/** Kills the real host at seeded moments under load. The seed fixes the moments, not the host's own timing. */
export async function runChaos({ kills, seed, onKill }: ChaosOptions): Promise<ChaosReport> {
  const schedule = seeded(seed)
  const report: ChaosReport = { accepted: 0, problems: [] }
  for (let done = 0; done < kills;) {
    await using rig = await Rig.create({ packages: PACKAGES, rows: ROWS })
    const host = await rig.web()
    const loads: Load[] = []
    for (const make of LOADS) loads.push(await make(rig, seeded(seed + done + loads.length + 1)))
    for (const last = Math.min(kills, done + KILLS_PER_HOME); done < last;) {
      const { process } = host
      rig.model.outage = schedule() < OUTAGE_SHARE ? RATE_LIMIT : undefined
      const acting = loads.map((load) => keepActing(load, () => process.alive))
      await sleep(schedule() * LONGEST_LIFE_MS)
      if (!process.alive) report.problems.push(`the host died by itself: ${process.stderr}`)
      const signal = schedule() < 0.75 ? 'SIGKILL' : 'SIGTERM'
      await process.kill(signal)
      await Promise.all(acting)
      done++
      onKill?.(done, signal)
      await host.restart()
    }
    rig.model.outage = undefined
    for (const load of loads) {
      report.problems.push(...(await load.audit()))
      report.accepted += load.accepted
    }
  }
  return report
}
