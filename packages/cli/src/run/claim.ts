// Makes this process the owner of a run, new or resumed.
import { randomUUID } from 'node:crypto'
import { existsSync, realpathSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Home } from '../home.ts'
import type { Limits, Run } from '../runs.ts'
import { noteWorkspace } from './changes.ts'

/** The host of a command that was killed takes a moment to shut down. */
const LEAVING_MS = 15_000

/** After these a run goes on as if it had not stopped, so resuming it in a loop never renews its budget. */
const CUT_OFF = ['signal', 'timeout', 'host-ended', 'setup']

export async function createRun(
  home: Home,
  given: Pick<Run, 'task' | 'preset' | 'team'> & Limits,
): Promise<Run> {
  const uuid = randomUUID()
  const run: Run = {
    ...given,
    id: uuid.slice(0, 8),
    root: `session-${uuid}`,
    workspace: realpathSync.native('.'),
    startedAt: Date.now(),
    owners: [home.presence.id],
    isRenewed: false,
    usage: {},
    unanswered: [],
    checks: [],
    failedChecks: 0,
    reminded: [],
    dismissed: {},
  }
  home.presence.announce()
  await noteWorkspace(home, run)
  await home.ledger.write(() => home.runs.put(run))
  return run
}

export async function claimRun(home: Home, id: string, limits: Limits): Promise<Run> {
  const { runs, presence } = home
  const isLeaving = (run: Run): boolean => runs.isAlive(run) && !presence.isAlive(run.owners[0] ?? '')
  const deadline = Date.now() + LEAVING_MS
  while (isLeaving(await home.run(id)) && Date.now() < deadline) await sleep(100)
  presence.announce()
  return runs.change(id, ({ outcome, ...run }) => {
    if (runs.isAlive(run)) throw new Error(`Run ${id} is still running.`)
    if (!existsSync(run.workspace)) throw new Error(`The workspace of run ${id} is gone: ${run.workspace}`)
    const hadEnded = outcome !== undefined && !CUT_OFF.includes(outcome.reason?.code ?? '')
    const isRenewed = hadEnded || (limits.budget ?? run.budget) !== run.budget
    return {
      ...run,
      ...limits,
      owners: [presence.id],
      wasToldOfKill: undefined,
      ...((limits.check ?? run.check) !== run.check && { failedChecks: 0 }),
      ...(isRenewed && { isRenewed, failedChecks: 0, reminded: [] }),
    }
  })
}
