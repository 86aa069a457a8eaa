import { existsSync, readdirSync } from 'node:fs'
import { dirname } from 'node:path'
import { hostOfTrial } from './check/trial.ts'
import { removeTree } from './files/disk.ts'
import type { FileStep } from './files/states.ts'
import type { Parts } from './parts.ts'
import type { Worker } from './workers.ts'

/** Another host may have stored a version for a merge that it is still planning. */
const OTHER_HOSTS_GRACE_MS = 3_600_000

export interface Cleaning {
  copies: number
  bytes: number
  /** The workers whose unmerged work stays. */
  kept: Worker[]
}

/** Files that git ignores may be all that a worker was asked for, so they go only once its parent has had its say. */
const holdsWork = ({ work: { count, leftOut, mark, wroteSince } }: Worker): boolean =>
  mark !== 'discarded' && (count > 0 || (leftOut > 0 && (mark !== 'merged' || wroteSince === true)))

export async function removeWorker({ ledger, bases, offers }: Parts, worker: Worker): Promise<number> {
  const { id, root, aside } = worker
  // Its row goes last, and until then it has no copy, so a crash here leaves nothing that looks like lost work.
  await ledger.write(() => {
    ledger.run('UPDATE workers SET copy = NULL, work = NULL WHERE id = ?', id)
    offers.remove(id)
    ledger.run('DELETE FROM merges WHERE worker = ?', id)
    ledger.run('DELETE FROM loans WHERE ?1 IN (lender, borrower)', id)
  })
  const bytes = (await removeTree(root)) + (await removeTree(aside))
  await bases.clear(id)
  await ledger.write(() => ledger.run('DELETE FROM workers WHERE id = ?', id))
  return bytes
}

/** Removes the trials that a crash has left. */
export async function removeAbandonedTrials(parts: Parts): Promise<void> {
  for (const worker of parts.workers.all()) {
    const host = hostOfTrial(worker)
    if (host !== undefined && !parts.presence.isAlive(host)) await removeWorker(parts, worker)
  }
}

async function pruneVersions({
  presence,
  workers,
  bases,
  copies,
  journal,
  loans,
  offers,
}: Parts): Promise<number> {
  const needed = new Set<string>()
  const need = (steps: readonly FileStep[]): void => {
    for (const { before, after } of steps) needed.add(before?.hash ?? '').add(after?.hash ?? '')
  }
  const plans = journal.unfinished()
  for (const worker of workers.all()) {
    for (const { hash } of (await bases.of(worker.id)).values()) needed.add(hash)
    plans.push(...journal.of(worker).map(({ plan }) => plan))
    need([...loans.of(worker.id), ...(offers.of(worker.id) ?? [])])
  }
  for (const { files, workerBases, settlements = [] } of plans)
    need([...files, ...workerBases, ...settlements.flatMap(({ loan, base }) => [loan, base])])
  return copies.versions().prune(needed, presence.isAlone ? Infinity : Date.now() - OTHER_HOSTS_GRACE_MS)
}

/** Removes what is finished with and was last used before `usedBefore`. It must have every project to itself. */
export async function cleanUp(
  parts: Parts,
  usedBefore: number,
  isAtWork: (id: string) => boolean,
): Promise<Cleaning> {
  const { workers, work } = parts
  const cleaning: Cleaning = { copies: 0, bytes: 0, kept: [] }
  const places = new Set<string>()
  // A worker is younger than its parent, whose copy it needs.
  for (const each of workers.all().toReversed()) {
    if (hostOfTrial(each) !== undefined) continue
    if (each.usedAt > usedBefore || each.isUnmoved || isAtWork(each.id)) continue
    const worker = await work.refresh(each).catch(() => undefined)
    if (!worker || holdsWork(worker)) cleaning.kept.push(each)
    else if (!workers.hasAny(worker.id) && !isAtWork(worker.id)) {
      cleaning.bytes += await removeWorker(parts, worker)
      if (worker.copy) cleaning.copies++
      places.add(dirname(worker.root))
    }
  }
  for (const place of places) {
    const isEmpty = existsSync(place) && readdirSync(place).every((name) => name.startsWith('.'))
    if (isEmpty) cleaning.bytes += await removeTree(place)
  }
  // Pruning reads every base, so the daily round does it only when it has removed something.
  if (places.size > 0 || usedBefore === Infinity) cleaning.bytes += await pruneVersions(parts)
  return cleaning
}
