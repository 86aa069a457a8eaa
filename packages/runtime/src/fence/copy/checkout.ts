import { MusterError } from '../../errors.ts'
import { probe, spellings } from '../files/disk.ts'
import { glob, matcherOf } from '../files/globs.ts'
import { LIMITS, type Listing, type ProjectFiles } from '../files/listing.ts'
import { inBatches, pause } from '../files/pace.ts'
import { foldersAbove } from '../files/paths.ts'
import { type FileStep, kindOf, same, type State, stateOf } from '../files/states.ts'
import { applySteps } from '../merge/apply.ts'
import { type Conflict, planSteps } from '../merge/plan.ts'
import { type Chore, shown } from '../workers.ts'
import { bringNew, dependenciesAbove } from './bring.ts'
import { fill } from './fill.ts'
import { commitLater } from './own-repository.ts'
import type { WorkingCopy } from './working-copy.ts'

/** What a checkout did to a copy. */
export interface Checkout {
  steps: FileStep[]
  /** The files that hold conflict markers now. */
  marked: string[]
  /** The files that could not take the change, and are as they were. */
  conflicts: Conflict[]
}

/** What a checkout leaves to record. */
export interface Progress {
  bases: Map<string, State>
  borrowed: string[]
  chores: Chore[]
}

/** The paths that were typed, with each glob replaced by what it matches among the parent's files and the bases. */
async function pathsToBring(
  { worker, bases }: WorkingCopy,
  source: ProjectFiles,
  typed: readonly string[],
): Promise<string[]> {
  const spelt = spellings(source.root)
  const paths = new Set<string>()
  for (const path of typed) {
    const entry = probe(source.root, spelt(path))
    if (bases.has(path) || 'stats' in entry) {
      paths.add(bases.has(path) ? path : entry.path)
      continue
    }
    if (entry.kind === 'blocked')
      throw new MusterError('bad-path/behind', {
        path: shown(worker, path),
        blocker: entry.by.path,
        kind: entry.by.kind,
      })
    const [known, ignored, matches] = [paths.size, [] as string[], matcherOf(path)]
    for await (const batch of inBatches(await glob(source.root, path)))
      for (const match of batch) {
        if (source.isIgnored(match)) ignored.push(match.path)
        else paths.add(match.path)
      }
    for await (const batch of inBatches(bases.keys()))
      for (const each of batch) if (matches(each)) paths.add(each)
    // `src/**` does not mean the build's output, but `.env*` means what it says.
    if (paths.size === known) for (const each of ignored) paths.add(each)
    if (![...paths].some(matches)) throw new MusterError('not-found', { path: shown(worker, path) })
  }
  return [...paths]
}

export async function listOrRefuse(source: ProjectFiles, paths: readonly string[]): Promise<Listing> {
  const listing = await source.list(paths)
  if (!listing) throw new MusterError('too-large', LIMITS)
  for (const packages of dependenciesAbove(source.root, paths)) listing.dependencies.add(packages)
  return listing
}

/** From each base to what the parent has now. A missing file that is `named` by itself is fetched afresh. */
async function parentsChanges(
  { worker, bases, versions }: WorkingCopy,
  source: ProjectFiles,
  { entries }: Listing,
  paths: ReadonlySet<string>,
  named: ReadonlySet<string>,
): Promise<FileStep[]> {
  const spelt = spellings(source.root)
  const steps: FileStep[] = []
  const unlisted = [...bases.keys()].filter(
    (path) => !entries.has(path) && ['', ...foldersAbove(path), path].some((each) => paths.has(each)),
  )
  for (const path of [...entries.keys(), ...unlisted]) {
    await pause()
    const base = bases.get(path) ?? null
    const isMissing = (): boolean => probe(worker.root, path).kind === 'missing'
    if (!base && isMissing()) continue
    const entry = entries.get(path) ?? (spelt(path) === path ? probe(source.root, path) : undefined)
    const before = named.has(path) && isMissing() ? null : base
    const now = entry ? await stateOf(entry) : null
    if (!same(base, now) || !same(before, now))
      steps.push({ path, before, after: entry ? await versions.keep(entry) : null })
  }
  return steps
}

/** Makes the `wanted` changes to a copy, as far as they can be made. Where both sides changed the same lines, it gets both. */
export async function mergeIntoCopy(copy: WorkingCopy, wanted: FileStep[], from: string): Promise<Checkout> {
  const { worker, versions } = copy
  const outcome = await planSteps(wanted, worker.root, versions, () => ({ markers: ['yours', from] }))
  await versions.sync()
  await applySteps(worker.root, outcome.steps, versions)
  return outcome
}

/** Brings in what the parent has under `typed`. It notes each part in `progress`; one that fails is done again by the next checkout. */
export async function checkOut(
  copy: WorkingCopy,
  source: ProjectFiles,
  typed: readonly string[],
  progress: Progress,
): Promise<Checkout> {
  const paths = await pathsToBring(copy, source, typed)
  const listing = await listOrRefuse(source, paths)
  const wanted = await parentsChanges(copy, source, listing, new Set(paths), new Set(typed))
  const outcome = await mergeIntoCopy(copy, wanted, 'parent')
  const refused = new Set(outcome.conflicts.map(({ path }) => path))
  const taken = wanted.filter(({ path }) => !refused.has(path))
  for (const { path, after } of taken) progress.bases.set(path, after)

  const brought = await bringNew(copy, source, listing)
  const added = [...brought.bases].map(([path, after]) => ({ path, before: null, after }))
  for (const { path, after } of added) progress.bases.set(path, after)
  progress.borrowed = brought.borrowed

  const forGit = [...taken, ...added].filter(({ path }) => !source.isIgnored({ path, kind: 'file' }))
  progress.chores = await commitLater(copy, forGit, async (folder) => {
    const present = forGit.filter(({ after }) => after && kindOf(after) !== 'folder')
    const entries = present.map(({ path }) => probe(source.root, path))
    await fill(folder, entries, source.repositories, copy.versions)
  })
  return { ...outcome, steps: [...outcome.steps, ...added] }
}
