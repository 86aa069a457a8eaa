// What a merge refuses to do unless it is told to by name.
import { join, posix } from 'node:path'
import { MusterError } from '../../errors.ts'
import type { ShownFile } from '../../phrases/review.ts'
import type { WorkingCopy } from '../copy/working-copy.ts'
import { walk } from '../files/disk.ts'
import { holdsDependencies, isCache, type ProjectFiles } from '../files/listing.ts'
import { isUnder, isUnderAny } from '../files/paths.ts'
import { type FileStep, kindOf } from '../files/states.ts'
import { readText } from '../files/versions.ts'
import { shown } from '../workers.ts'
import type { Edits } from './changes.ts'
import { findMoves, findRenames, isDeletedFile } from './renames.ts'
import { countMarkers, hasOwnMarkers } from './text-merge.ts'

/** Fewer deletions than this are never "most". */
const FEW = 3

async function movesOutOfSight(
  copy: WorkingCopy,
  deleted: readonly FileStep[],
  { ignored }: Edits,
): Promise<Map<string, FileStep>> {
  const hidden: string[] = []
  for (const start of ignored)
    await walk(start, (entry) => {
      if (entry.kind === 'file') hidden.push(entry.path)
      return entry === start || (!holdsDependencies(entry) && !isCache(entry))
    })
  // A build's output has too many files to compare, so those of the same name get a look of their own.
  const names = new Set(deleted.map(({ path }) => posix.basename(path)))
  const namesakes = hidden.filter((path) => names.has(posix.basename(path)))
  return new Map([
    ...(await findMoves(copy, deleted, hidden)),
    ...(await findMoves(copy, deleted, namesakes)),
  ])
}

/** Refuses deletions that are more likely an accident than the worker's work. `named` are the paths that the parent gave. */
export async function assertDeletionsMeant(
  copy: WorkingCopy,
  edits: Edits,
  named: readonly string[],
  target: ProjectFiles,
): Promise<void> {
  const { worker, bases } = copy
  const meant = named.filter((path) => !isUnder(path, worker.prefix))
  const unnamed = edits.steps.filter((step) => isDeletedFile(step) && !isUnderAny(meant, step.path))
  if (unnamed.length === 0) return
  const renamed = new Set((await findRenames(copy, edits.steps)).values())
  const deleted = unnamed.filter((step) => !renamed.has(step))
  const pathsOf = (steps: FileStep[]): string[] => steps.map(({ path }) => shown(worker, path))

  const moves = [...(await movesOutOfSight(copy, deleted, edits))]
  if (moves.length > 0)
    throw new MusterError('needs-naming/moved', {
      moves: moves.map(([to, { path }]) => `${shown(worker, path)} → ${shown(worker, to)}`),
    })
  const ignored = deleted.filter(({ path }) => target.isIgnored({ path, kind: 'file' }))
  if (ignored.length > 0) throw new MusterError('needs-naming/ignored', { paths: pathsOf(ignored) })
  const given = [...bases].filter(
    ([path, base]) => kindOf(base) === 'file' && isUnder(worker.prefix, path),
  ).length
  if (deleted.length >= FEW && deleted.length > given / 2) {
    const places = new Set(pathsOf(deleted).map((path) => path.replace(/\/.*/, '/')))
    throw new MusterError('needs-naming/most', { count: deleted.length, given, paths: [...places] })
  }
}

/** By path, the conflict markers that the worker has left and was not given. */
export async function findMarkers(
  { worker, versions }: WorkingCopy,
  steps: readonly FileStep[],
): Promise<Map<string, ShownFile['markers']>> {
  const found = new Map<string, ShownFile['markers']>()
  for (const { path, before, after } of steps) {
    const text = kindOf(after) === 'file' && (await readText(join(worker.root, path)))
    const markers = text ? countMarkers(text) : 0
    if (!text || markers === 0) continue
    const given =
      before && kindOf(before) === 'file'
        ? await versions.text(before, path).catch(() => undefined)
        : undefined
    if (markers > (given ? countMarkers(given) : 0))
      found.set(path, hasOwnMarkers(text) ? 'checkout' : 'other')
  }
  return found
}

/** Refuses files with such markers. Only those of a checkout can never be `accepted`. */
export async function assertNoMarkers(
  copy: WorkingCopy,
  steps: readonly FileStep[],
  accepted: (path: string) => boolean,
): Promise<void> {
  const paths = [...(await findMarkers(copy, steps))]
    .filter(([path, markers]) => markers === 'checkout' || !accepted(path))
    .map(([path]) => shown(copy.worker, path))
  if (paths.length > 0) throw new MusterError('conflict/markers', { paths })
}
