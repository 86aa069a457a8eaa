// Follows a run until nothing is at work, and sends what is unfinished back to the root.
import { setTimeout as sleep } from 'node:timers/promises'
import { fromMuster, messageOf, warn, wordFailure } from '@dsh-muster/runtime'
import { isAtRest } from '@dsh-muster/runtime/scripted'
import type { Facts } from '../outcome/facts.ts'
import { looseEndsOf } from '../outcome/loose-ends.ts'
import { blockOn, verdictOn, wordCheck } from '../outcome/verdict.ts'
import type { Run } from '../runs.ts'
import { GROUP_COMMAND } from './begin.ts'
import type { LiveRun } from './live-run.ts'
import { AFTER_CHECK, reminder } from './wording.ts'

/** The host hands over between turns in a moment of its own, for a goal's next round or a child's report. */
const LOOK_MS = 100
const QUIET_LOOKS = 3
const LEDGER_PATIENCE_MS = 60_000

async function comeToRest(run: LiveRun, signal: AbortSignal): Promise<void> {
  const { ledger } = run.muster
  for (let quiet = 0; quiet < QUIET_LOOKS;) {
    await sleep(LOOK_MS, undefined, { signal })
    await ledger.caughtUp(LEDGER_PATIENCE_MS, signal)
    quiet = isAtRest(run.muster, run.root) ? quiet + 1 : 0
  }
}

/** The letter and the note that it was sent are one transaction, so a crash neither loses nor repeats it. */
function sendBack(run: LiveRun, summary: string, text: string, fields: Partial<Run>): void {
  run.save(fields, () =>
    run.muster.mail.post(fromMuster(run.root, text, { alert: true, wake: true, summary })),
  )
}

/** False if the root has been told of all of them, and has left them so. */
function remind(run: LiveRun, facts: Facts): boolean {
  const ends = looseEndsOf(facts)
  if (ends.every(({ key }) => run.record.reminded.includes(key))) return false
  sendBack(run, 'The run has unfinished work.', reminder(ends), { reminded: ends.map(({ key }) => key) })
  return true
}

/** Runs the check. The run goes on if the root has another attempt, or has worked again meanwhile. */
async function mustGoOnAfterCheck(run: LiveRun, signal: AbortSignal): Promise<boolean> {
  const { checks, conversations } = run.muster.agents
  const { check, usage } = run.record
  if (check === undefined) return false
  run.isChecking = true
  const result = await checks.run(run.root, check, signal).finally(() => (run.isChecking = false))
  if (run.record.usage !== usage || !isAtRest(run.muster, run.root)) return true
  const failedChecks = run.record.failedChecks + Number(result.verdict === 'failed')
  const fields = { checks: [...run.record.checks, result], failedChecks }
  const left = conversations.maxCheckAttempts - failedChecks
  const goesBack = result.verdict === 'failed' && left > 0
  if (goesBack) sendBack(run, wordCheck(result), wordFailure(result, left, AFTER_CHECK), fields)
  else run.save(fields)
  return goesBack
}

export async function conclude(run: LiveRun, signal: AbortSignal): Promise<Facts> {
  for (;;) {
    await comeToRest(run, signal)
    const facts = run.finalFacts
    if (blockOn(facts)) return facts
    if (remind(run, facts)) continue
    if (await mustGoOnAfterCheck(run, signal)) continue
    const last = run.finalFacts
    const isDone = verdictOn(last, run.record.check).outcome === 'done'
    // A room that is left open would look like work in the panel. After any other end, a resume needs it.
    if (isDone && last.rooms.some(({ state }) => state === 'open'))
      await run.conversation
        .command(`${GROUP_COMMAND} close`)
        .catch((error: unknown) => warn(`the room stays open: ${messageOf(error)}`))
    return { ...run.finalFacts, lastTurn: last.lastTurn }
  }
}
