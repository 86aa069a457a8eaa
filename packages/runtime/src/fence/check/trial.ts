// A trial is a fresh copy of the workspace in which the result of a merge is checked. It is stored like a worker's.
import { randomUUID } from 'node:crypto'
import { MusterError } from '../../errors.ts'
import type { WorkingCopy } from '../copy/working-copy.ts'
import type { FileStep } from '../files/states.ts'
import { applySteps } from '../merge/apply.ts'
import type { Parts } from '../parts.ts'
import type { Worker } from '../workers.ts'

const OF_HOST = 'trial of '

/** The host that made it, if the worker is a trial. */
export const hostOfTrial = ({ parent }: Worker): string | undefined =>
  parent.startsWith(OF_HOST) ? parent.slice(OF_HOST.length) : undefined

/** Its commands start in `directory`. */
export function registerTrial({ workers, presence }: Parts, directory: string): Promise<Worker> {
  presence.announce()
  return workers.register(randomUUID(), OF_HOST + presence.id, 'merge-check', directory)
}

/** Gives a trial the workspace's files, and then takes each list of steps in turn. */
export async function fillTrial(
  { copies, workers }: Parts,
  trial: Worker,
  merges: readonly FileStep[][],
  withIgnored: boolean,
): Promise<WorkingCopy> {
  if ((await copies.ensure(trial)).copy?.extent !== 'whole') throw new MusterError('too-large/check')
  // A merge can change a file that git ignores, which a copy lacks.
  const changed = merges.flat().flatMap(({ path, before }) => (before ? [path] : []))
  const ignored = withIgnored ? ((await (await copies.source(trial)).list(['']))?.ignored ?? []) : []
  if (changed.length + ignored.length > 0) await copies.supply(workers.fresh(trial), [...ignored, ...changed])
  const copy = await copies.open(workers.fresh(trial))
  for (const steps of merges) await applySteps(trial.root, steps, copy.versions)
  return copy
}
