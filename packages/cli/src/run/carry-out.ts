// One stretch of a run, from the start of its host to the exit code.
import { rm, writeFile } from 'node:fs/promises'
import { inert, inertJson, inertLines } from '@dsh-muster/runtime/inert'
import { asLine, awaitsMerge, messageOf, type Notification, runNotify } from '@dsh-muster/runtime/offline'
import type { Home } from '../home.ts'
import { killNotice } from '../killed.ts'
import type { Facts } from '../outcome/facts.ts'
import { asCutOff, type Outcome, outcomeOf } from '../outcome/outcome.ts'
import type { Run } from '../runs.ts'
import { agentsOf } from '../status.ts'
import { writeReport } from '../verifier.ts'
import { showProgress } from '../view/progress.ts'
import { headline, summaryOf } from '../view/summary.ts'
import { changedFiles } from './changes.ts'
import { type Ending, startHost } from './host.ts'
import type { Profile } from './profile.ts'

export interface Delivery {
  json?: boolean
  report?: string
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const

const warn = (text: string): void => console.error(`muster: ${inert(text)}`)

async function watchHost(home: Home, profile: Profile, run: Run): Promise<Ending> {
  const patch = home.musterPath('runs', run.id, 'patch.yml')
  // It may hold a provider's key.
  await writeFile(patch, profile.overlay({ id: run.id, root: run.root, owner: home.presence.id }), {
    mode: 0o600,
  })
  const progress = showProgress(run)
  const host = startHost({
    command: [...profile.command, '--patch', patch],
    cwd: run.workspace,
    home: home.dir,
    onFacts: progress.update,
    onLine: progress.log,
  })
  const { timeoutMs: ms } = run
  const timer = ms === undefined ? undefined : setTimeout(() => host.stop({ by: 'timeout', ms }), ms)
  // They stay on, so that a late signal does not lose the outcome of a run that is over.
  for (const signal of SIGNALS) process.on(signal, () => host.stop({ by: 'signal', signal }))
  const ending = await host.ended
  clearTimeout(timer)
  progress.update({ ...ending.facts, activity: '', agents: ending.facts.agents.map(asCutOff) })
  progress.end()
  await rm(patch, { force: true })
  return ending
}

async function notify(home: Home, { notify: to }: Facts, run: Run, outcome: Outcome): Promise<void> {
  if (!to) return
  const unmerged = new Set(outcome.unmerged.map(({ agent }) => agent))
  const notification: Notification = {
    event: 'ended',
    text: asLine(headline(outcome)),
    ...to.situation,
    agents: outcome.agents.map(({ name, status }) => ({ name, status, unmerged: unmerged.has(name) })),
    run: { id: run.id, outcome: outcome.outcome, exitCode: outcome.exitCode },
  }
  await send(home, to.commands, notification)
}

async function send(home: Home, commands: string[], notification: Notification): Promise<void> {
  for (const fault of await Promise.all(commands.map((each) => runNotify(each, notification, home.dir))))
    if (fault) warn(fault)
}

/** After a power cut neither a run's command nor its host was left to tell of it. */
async function notifyOfKilled(home: Home, commands: string[]): Promise<void> {
  const isUntold = (run: Run): boolean => !run.outcome && !run.wasToldOfKill && !home.runs.isAlive(run)
  for (const { id, root, workspace } of await home.ledger.patiently(() => home.runs.all().filter(isUntold))) {
    const agents = agentsOf(home, root).map(({ name, status, work }) => ({
      name,
      status,
      unmerged: awaitsMerge(work),
    }))
    await send(home, commands, killNotice(id, { conversation: root, workspace, needs: [], agents }))
    await home.runs.change(id, (run) => (isUntold(run) ? { ...run, wasToldOfKill: true } : run))
  }
}

export async function printOutcome(home: Home, outcome: Outcome, { json, report }: Delivery): Promise<void> {
  process.exitCode = outcome.exitCode
  if (json) console.log(inertJson(outcome))
  else if (outcome.answer !== null) console.log(inertLines(outcome.answer))
  if (process.stdout.isTTY && (json || outcome.answer !== null)) console.error()
  for (const line of summaryOf(outcome)) console.error(inert(line))
  if (report !== undefined)
    await writeReport(home, outcome.conversation ?? '', report).catch((error: unknown) =>
      warn(`the report was not written: ${messageOf(error)}`),
    )
}

/** `earlier` is the run as it was before this resume. */
export async function carryOut(
  home: Home,
  profile: Profile,
  run: Run,
  earlier: Run | undefined,
  delivery: Delivery,
): Promise<void> {
  const { facts, cut } = await watchHost(home, profile, run)
  const outcome = outcomeOf(run, facts, cut, await changedFiles(home, run))
  await printOutcome(home, outcome, delivery)
  // Stored last. If this process is killed before that, a resume comes to the same end and tells of it.
  await notify(home, facts, run, outcome)
  try {
    // A resume that was refused has changed nothing, and its limits may be the cause.
    const refused = cut?.by === 'setup' && earlier
    await home.runs.change(run.id, (stored) => ({
      ...(refused ? { ...refused, usage: stored.usage } : { ...stored, outcome }),
      owners: [],
    }))
    if (outcome.outcome === 'done') await rm(home.musterPath('runs', run.id), { recursive: true })
  } catch (error) {
    warn(`the outcome was not stored: ${messageOf(error)}`)
  }
  if (facts.notify)
    await notifyOfKilled(home, facts.notify.commands).catch((error: unknown) => warn(messageOf(error)))
}
