import type { CheckResult, MergeVerdict } from '../../agents/checks/result.ts'
import { MusterError } from '../../errors.ts'
import { fromWorkspace } from '../../paths.ts'
import { type Alone, MergeCheck, type RunInTrial } from '../check/merge-check.ts'
import { testsAmong } from '../check/tests.ts'
import type { Verdicts } from '../check/verdicts.ts'
import { readProjectFile } from '../copy/project-file.ts'
import { type FileStep, same } from '../files/states.ts'
import type { Parts } from '../parts.ts'
import { changedBetween, snapshotOf } from '../snapshot.ts'
import type { Worker } from '../workers.ts'
import { type Changes, summaryOf } from './changes.ts'
import type { Landing } from './landing.ts'
import type { Prepared } from './merges.ts'

/** How often a merge is checked anew because the files changed under its check. */
const MAX_ROUNDS = 3

export interface Merged extends Changes {
  /** Missing if no file changed. */
  check?: Partial<Omit<CheckResult, 'verdict'>> & { verdict: MergeVerdict }
  testsChanged: string[]
}

export interface Merging {
  parts: Parts
  verdicts: Verdicts
  landing: Landing
  /** Any of the workers. */
  worker: Worker
  prepare: () => Promise<Prepared[]>
  /** The check itself takes too long to run alone. */
  alone: Alone
}

const filesOf = (prepared: readonly Prepared[]): FileStep[][] => prepared.map(({ plan }) => plan.files)

/** What several merges do together: from the first state of each path to its last. */
function netSteps(prepared: readonly Prepared[]): FileStep[] {
  const byPath = Map.groupBy(filesOf(prepared).flat(), ({ path }) => path)
  return [...byPath]
    .map(([path, steps]) => ({ path, before: steps[0]?.before ?? null, after: steps.at(-1)?.after ?? null }))
    .filter(({ before, after }) => !same(before, after))
}

function firstDifference(checked: readonly Prepared[], now: readonly Prepared[]): string | undefined {
  const keysOf = (prepared: readonly Prepared[]) =>
    new Map(netSteps(prepared).map(({ path, after }) => [`${path} ${after?.hash} ${after?.mode}`, path]))
  const [before, after] = [keysOf(checked), keysOf(now)]
  return [...before, ...after].find(([key]) => !before.has(key) || !after.has(key))?.[1]
}

async function land(
  { landing, worker }: Merging,
  prepared: Prepared[],
  check: NonNullable<Merged['check']>,
): Promise<Merged> {
  await landing.land(prepared, check.verdict)
  const summary = summaryOf(worker, {
    steps: netSteps(prepared),
    leftOut: prepared.flatMap(({ leftOut }) => leftOut),
  })
  return {
    ...summary,
    check: summary.changes.length > 0 ? check : undefined,
    testsChanged: testsAmong(summary.changes, check.command),
  }
}

export const mergeUnchecked = (merging: Merging, verdict: MergeVerdict): Promise<Merged> =>
  merging.alone(async () => land(merging, await merging.prepare(), { verdict }))

/** Lands exactly the files on which the project's check has been run. Its caller lets no other merge in meanwhile. */
export async function mergeChecked(merging: Merging, run: RunInTrial): Promise<Merged> {
  const { parts, verdicts, worker, prepare, alone } = merging
  const { check: command, directory } = await readProjectFile(worker)
  if (command === undefined) return mergeUnchecked(merging, 'not set')
  const check = new MergeCheck(parts, verdicts, { command, directory, run }, alone)
  const snapshot = async () =>
    (await snapshotOf([worker.top], parts.workers.home)) ?? new Map<string, string>()

  for (let round = 1; ; round++) {
    const { before, checked } = await alone(async () => ({
      before: await snapshot(),
      checked: await prepare(),
    }))
    const result = netSteps(checked).length > 0 ? await check.judge(filesOf(checked)) : undefined
    const outcome = await alone(async () => {
      const now = await prepare()
      const [touched] = await changedBetween(before, await snapshot())
      const path = touched ? fromWorkspace(worker.workspace, touched) : firstDifference(checked, now)
      if (path !== undefined) return { path }
      if (result instanceof Error) throw result
      const verdict = !result ? 'not set' : result.verdict === 'passed' ? 'passed' : 'failed before'
      return land(merging, now, { ...result, verdict })
    })
    if (!('path' in outcome)) return outcome
    if (round === MAX_ROUNDS) throw new MusterError('conflict/meanwhile', outcome)
  }
}
