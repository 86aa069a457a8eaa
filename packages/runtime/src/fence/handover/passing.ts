// Work passes from one worker's copy to another's, before any of it is merged.
import { fingerprintOf } from '../check/verdicts.ts'
import type { Checkout } from '../copy/checkout.ts'
import { takeChanges } from '../copy/siblings.ts'
import { probe } from '../files/disk.ts'
import { same, stateOf } from '../files/states.ts'
import { editsOf } from '../merge/changes.ts'
import { kept } from '../merge/merges.ts'
import type { Parts } from '../parts.ts'
import type { Worker } from '../workers.ts'
import { ownSteps } from './offers.ts'

export async function offer({ copies, loans, offers }: Parts, worker: Worker): Promise<void> {
  const copy = await copies.openWork(worker)
  if (!copy) return
  const all = await kept(copy, (await editsOf(copy)).steps)
  const steps = ownSteps(all, loans.borrowedBy(worker.id))
  await copy.versions.keepFetched(steps.map(({ before }) => before))
  await copy.versions.sync()
  await offers.set(worker.id, await fingerprintOf(copy, all), steps)
}

export async function hasChangedSinceOffer({ copies, offers }: Parts, worker: Worker): Promise<boolean> {
  const digest = offers.digestOf(worker.id)
  const copy = digest !== undefined && (await copies.openWork(worker))
  return copy ? digest !== (await fingerprintOf(copy, (await editsOf(copy)).steps)) : false
}

/** Whether the lender offers something that the worker has yet to take. */
export function hasNews({ offers }: Parts, worker: Worker, lender: string): boolean {
  const digest = offers.digestOf(lender)
  return digest !== undefined && digest !== worker.work.received?.[lender]
}

export async function takeOffer(parts: Parts, worker: Worker, lender: Worker): Promise<Checkout> {
  const { ledger, workers, bases, offers } = parts
  const [digest = '', steps = []] = [offers.digestOf(lender.id), offers.of(lender.id)]
  // What has been merged comes from the workspace.
  const unmerged = steps.filter(({ path, after }) => !same(bases.get(lender.id, path), after))
  const checkout = await takeChanges(parts, worker, lender, unmerged)
  await ledger.write(() => workers.update(worker.id, 'work', { received: { [lender.id]: digest } }))
  return checkout
}

/** After a merge into `root`: what a worker was handed, and that merge has brought there, is no unmerged work of its own. */
export async function settleReceived(
  { ledger, workers, bases, copies, loans }: Parts,
  worker: Worker,
  root: string,
): Promise<void> {
  const copy = await copies.openWork(worker)
  if (!copy) return
  const borrowed = Map.groupBy(loans.borrowedBy(worker.id), ({ path }) => path)
  const steps = (await editsOf(copy)).steps.filter(({ path }) => borrowed.has(path))
  for (const { path, after } of await kept(copy, steps)) {
    const open = borrowed.get(path) ?? []
    const isOvertaken =
      open.every(({ lender }) => workers.get(lender)?.work.count === 0) &&
      open.some((loan) => same(loan.after, after))
    if (!isOvertaken && !same(after, await stateOf(probe(root, path)))) continue
    await ledger.write(() => {
      bases.set(worker.id, path, after)
      for (const loan of open) loans.remove(loan)
      workers.update(worker.id, 'work', { mark: 'merged' })
    })
  }
}

/** Within a transaction: the worker's copy, with all that is known of it, becomes that of the agent `id`. */
export function bequeath({ ledger, loans }: Parts, worker: Worker, id: string, label: string): void {
  for (const loan of loans.of(worker.id)) {
    loans.remove(loan)
    loans.add({ ...loan, [loan.lender === worker.id ? 'lender' : 'borrower']: id })
  }
  ledger.run('UPDATE workers SET id = ?, label = ? WHERE id = ?', id, label, worker.id)
  for (const table of ['bases', 'merges', 'offers'])
    ledger.run(`UPDATE ${table} SET worker = ? WHERE worker = ?`, id, worker.id)
}
