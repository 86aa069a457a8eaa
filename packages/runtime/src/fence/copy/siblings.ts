import { MusterError } from '../../errors.ts'
import { isUnderAny } from '../files/paths.ts'
import { type FileStep, reversed, same } from '../files/states.ts'
import { editsOf } from '../merge/changes.ts'
import { kept } from '../merge/merges.ts'
import type { Parts } from '../parts.ts'
import type { Worker } from '../workers.ts'
import { type Checkout, mergeIntoCopy } from './checkout.ts'

/** Makes a sibling's unmerged changes under `paths` in a worker's copy. */
export async function takeFromSibling(
  parts: Parts,
  worker: Worker,
  sibling: Worker,
  paths: readonly string[] = [''],
): Promise<Checkout> {
  const theirs = await parts.copies.openWork(sibling)
  if (!theirs) throw new MusterError('no-work', { name: sibling.label })
  return takeChanges(parts, worker, sibling, await kept(theirs, (await editsOf(theirs, paths)).steps), paths)
}

/** Makes `changes`, which are all of a sibling's under `paths`, in a worker's copy, and records them as loans. */
export async function takeChanges(
  { ledger, workers, bases, copies, work, loans }: Parts,
  worker: Worker,
  sibling: Worker,
  changes: readonly FileStep[],
  paths: readonly string[] = [''],
): Promise<Checkout> {
  if (sibling.top !== worker.top) throw new MusterError('other-project', { name: sibling.label })
  await copies.supply(
    worker,
    changes.filter(({ before }) => before).map(({ path }) => path),
  )
  const copy = await copies.open(workers.fresh(worker))

  // Only what the sibling has done, or taken back, since the last time is new.
  const earlier = loans
    .of(worker.id)
    .filter(({ lender, path }) => lender === sibling.id && isUnderAny(paths, path))
  const taken = new Map(earlier.map(({ path, after }) => [path, after]))
  const current = new Set(changes.map(({ path }) => path))
  const ended = earlier.filter(({ path }) => !current.has(path))
  // A change that another worker's merge has brought in is no longer the sibling's, and was not taken back.
  const returned = ended.filter(({ path, after }) => !same(bases.get(sibling.id, path), after))
  const wanted = changes.map((step) =>
    taken.has(step.path) ? { ...step, before: taken.get(step.path) ?? null } : step,
  )
  await copy.versions.keepFetched(returned.map(({ before }) => before))
  const outcome = await mergeIntoCopy(copy, [...wanted, ...reversed(returned)], sibling.name)

  const refused = new Set(outcome.conflicts.map(({ path }) => path))
  await ledger.write(() => {
    for (const loan of ended) loans.remove(loan)
    for (const step of changes)
      if (!refused.has(step.path)) loans.add({ ...step, lender: sibling.id, borrower: worker.id })
  })
  await work.refreshAfterCheckout(worker, outcome)
  return outcome
}
