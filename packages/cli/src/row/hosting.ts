// Claims a run for this host, hooks it up, and shuts the host down at its end.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import { detach, type Muster, registerTools, unlessUnreadable } from '@dsh-muster/runtime'
import { readBudget, runNotify } from '@dsh-muster/runtime/offline'
import { answerForNoOne, dshHome, exitHost, withUsage } from '@dsh-muster/runtime/scripted'
import { preview } from '@dsh-muster/runtime/text'
import * as z from 'zod/mini'
import { killNotice } from '../killed.ts'
import { type Run, Runs } from '../runs.ts'
import { begin } from './begin.ts'
import { stopRequested, tell } from './channel.ts'
import { conclude } from './conclude.ts'
import { dismissTool } from './dismiss.ts'
import { LiveRun } from './live-run.ts'
import { DISMISS_TOOL, introduction, NO_ONE } from './wording.ts'

/** The row's settings, which the command writes. `owner` is that command. */
export const Order = z.object({ id: z.string(), root: z.string(), owner: z.string() })
type Order = z.infer<typeof Order>

const PROGRESS_MS = 250
const ASKED_CHARS = 500
const MERGE_PATIENCE_MS = 3000

/** The command may have been killed while this host booted, and another may have resumed the run since. */
function claim({ presence }: Muster, runs: Runs, { id, owner }: Order): Promise<Run> {
  presence.announce()
  return runs.change(id, (run) => {
    if (run.owners[0] !== owner || !presence.isAlive(owner))
      throw new Error('The command that started this host has gone.')
    return { ...run, owners: [owner, presence.id] }
  })
}

/** As a row's `unattendedBudget`, so that a stricter one in the patch file still holds. */
function applyBudget(ctx: Context, { agents }: Muster, budget: string): void {
  const { currency } = readBudget(budget) ?? {}
  if (currency && !agents.conversations.hasPricesIn(currency))
    throw new Error(`--budget is in ${currency}, and no price is. Use USD, CNY or tokens, or set prices.`)
  const settings = { unattendedBudget: budget, givenKeys: ['unattendedBudget'] }
  ctx.effect(() => agents.addType({ row: 'muster-run', settings }))
}

function hookUp(ctx: Context, run: LiveRun): void {
  const { muster, root } = run
  if (run.record.budget !== undefined) applyBudget(ctx, muster, run.record.budget)
  ctx.effect(() =>
    muster.agents.conversations.spent.on((_, model, outcome) =>
      run.save({ usage: withUsage(run.record.usage, model, outcome) }),
    ),
  )
  answerForNoOne(ctx, NO_ONE, (asked) =>
    run.save({
      unanswered: [...run.record.unanswered, { ...asked, text: preview(asked.text, ASKED_CHARS) }],
    }),
  )
  ctx.effect(() =>
    muster.briefs.add('the run', (id) => (id === root ? introduction(run.record.check) : undefined)),
  )
  ctx.effect(() =>
    muster.restrict((id, tool) =>
      tool === DISMISS_TOOL && id !== root ? `Only the root has ${tool}.` : undefined,
    ),
  )
  registerTools(ctx, [dismissTool(run)])
}

function reportProgress(run: LiveRun): () => void {
  let last = ''
  const report = (): void => {
    const facts = unlessUnreadable(() => run.facts)
    const text = JSON.stringify(facts)
    if (facts && text !== last) tell({ type: 'progress', facts })
    last = text
  }
  report()
  const timer = setInterval(
    () => run.muster.host.process.closing || detach('progress', report),
    PROGRESS_MS,
  ).unref()
  return () => {
    clearInterval(timer)
    report()
  }
}

/** A merge that is cut off is rolled back only at the next start, and the workspace would be half merged until then. */
async function finishMerge({ ledger, presence }: Muster): Promise<void> {
  const deadline = Date.now() + MERGE_PATIENCE_MS
  const isMerging = () =>
    unlessUnreadable(() => ledger.get('SELECT 1 FROM merges WHERE host = ?', presence.id))
  while (isMerging() && Date.now() < deadline) await sleep(20)
}

/** The command would have told of the end. */
function tellOfKill(run: LiveRun): void {
  const { notify } = run.facts
  if (!notify) return
  const notification = killNotice(run.record.id, notify.situation)
  for (const command of notify.commands) detach('notify', () => runNotify(command, notification, dshHome()))
  run.save({ wasToldOfKill: true })
}

export async function host(ctx: Context, muster: Muster, order: Order): Promise<void> {
  const stop = new AbortController()
  const stopped = stopRequested().finally(() => stop.abort())
  try {
    await muster.host.process.booted()
    const runs = new Runs(muster.ledger, muster.presence)
    const run = new LiveRun(ctx, muster, runs, await claim(muster, runs, order))
    tell({ type: 'claimed', facts: run.facts })
    hookUp(ctx, run)
    if (!stop.signal.aborted) await begin(run)
    const endProgress = reportProgress(run)
    const end = await Promise.race([
      stopped,
      conclude(run, stop.signal).catch((error: unknown) => {
        if (stop.signal.aborted) return stopped
        throw error
      }),
    ])
    if (typeof end === 'string') await finishMerge(muster)
    endProgress()
    if (typeof end !== 'string') tell({ type: 'ended', facts: end })
    if (end === 'orphaned') tellOfKill(run)
    muster.host.process.close()
    exitHost(ctx, 0)
  } finally {
    process.stdin.destroy()
  }
}
