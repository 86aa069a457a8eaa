import { isUnderAny } from '../files/paths.ts'
import { reversed } from '../files/states.ts'
import { editsOf } from '../merge/changes.ts'
import type { Loan } from '../merge/loans.ts'
import { kept } from '../merge/merges.ts'
import { type Checkout, mergeIntoCopy } from './checkout.ts'
import type { WorkingCopy } from './working-copy.ts'

/** Makes a sibling's unmerged changes in a copy. `earlier` are the copy's loans so far; it returns the new ones, and those that the sibling has taken back. */
export async function takeFromSibling(
  copy: WorkingCopy,
  sibling: WorkingCopy,
  paths: readonly string[] | undefined,
  earlier: readonly Loan[],
): Promise<Checkout & { loans: Loan[]; returned: Loan[] }> {
  const [lender, borrower] = [sibling.worker.id, copy.worker.id]
  const changes = await kept(sibling, (await editsOf(sibling, paths)).steps)
  const taken = new Map(
    earlier.filter((loan) => loan.lender === lender).map(({ path, after }) => [path, after]),
  )
  // Only what the sibling has done since the last time is new.
  const wanted = changes.map((step) =>
    taken.has(step.path) ? { ...step, before: taken.get(step.path) ?? null } : step,
  )
  const current = new Set(changes.map(({ path }) => path))
  const returned = earlier.filter(
    (loan) => loan.lender === lender && !current.has(loan.path) && isUnderAny(paths ?? [''], loan.path),
  )
  await copy.versions.keepFetched(returned.map(({ before }) => before))
  const outcome = await mergeIntoCopy(copy, [...wanted, ...reversed(returned)], sibling.worker.name)
  const refused = new Set(outcome.conflicts.map(({ path }) => path))
  return {
    ...outcome,
    returned,
    loans: changes.filter(({ path }) => !refused.has(path)).map((step) => ({ ...step, lender, borrower })),
  }
}
