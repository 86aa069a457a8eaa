import { type Change, LEFT_OUT } from '../../phrases/review.ts'
import type { WorkingCopy } from '../copy/working-copy.ts'
import { type Entry, probe, walk } from '../files/disk.ts'
import { Ignores } from '../files/ignores.ts'
import { holdsDependencies, isCache, isNodeModules } from '../files/listing.ts'
import { inBatches } from '../files/pace.ts'
import { foldersAbove, isReserved, isUnder, isUnderAny } from '../files/paths.ts'
import { type FileStep, kindOf, same, stampOf, type State, stateOf, unreadStateOf } from '../files/states.ts'
import { shown, type Worker } from '../workers.ts'
import { workSetAside } from './set-aside.ts'

export type { Change }

export interface Changes {
  changes: Change[]
  leftOut: string[]
}

export interface Edits {
  /** From each base to what is in the copy. A new file is not read, so it has no hash yet. */
  steps: FileStep[]
  /** What is in the copy but will not be merged, each with its reason. */
  leftOut: string[]
  /** What is new in the copy and ignored by git. */
  ignored: Entry[]
  /** The folders of installed packages that are passed over without a word. */
  packages: string[]
}

async function currentState(entry: Entry, base: State): Promise<State> {
  if ('stats' in entry && base?.stamp && stampOf(entry.stats) === base.stamp) return base
  return kindOf(base) === 'file' ? stateOf(entry) : unreadStateOf(entry)
}

/** A new folder counts if it is empty or holds a change, and not for what git ignores in it. */
function withoutIdleFolders(steps: FileStep[], holders: ReadonlySet<string>): FileStep[] {
  const isIdle = ({ path, before, after }: FileStep): boolean =>
    !before && kindOf(after) === 'folder' && holders.has(path)
  const needed = new Set(steps.filter((step) => !isIdle(step)).flatMap(({ path }) => foldersAbove(path)))
  return steps.filter((step) => !isIdle(step) || needed.has(step.path))
}

/** What the worker did under `named`, read from the disk. An ignored path counts only if it is named itself. */
export async function editsOf(
  { worker, facts, bases }: WorkingCopy,
  named: readonly string[] = [''],
): Promise<Edits> {
  const edits: Edits = { steps: [], leftOut: [], ignored: [], packages: [] }
  const ignores = new Ignores(
    facts.extent === 'whole' ? [worker.root] : [worker.root, worker.top],
    facts.excludes,
  )
  const isHidden = (entry: Entry): boolean =>
    ignores.has(entry) || [...foldersAbove(entry.path), entry.path].some(isNodeModules)
  const forced = named.filter((path) => isHidden(probe(worker.root, path)))
  const isAbove = (paths: readonly string[], path: string): boolean =>
    paths.some((each) => isUnder(path, each))
  const leaveOut = (path: string, why: string): false => {
    if (isUnderAny(named, path)) edits.leftOut.push(`${shown(worker, path)} (${why})`)
    return false
  }
  const note = (step: FileStep): void => {
    const { path, before, after } = step
    const isOnTheWay = kindOf(after) === 'folder' && kindOf(before) !== 'folder' && isAbove(named, path)
    if (!isUnderAny(named, path) && !isOnTheWay) return
    if (!isUnderAny(facts.included, path) || isUnderAny(forced, path)) edits.steps.push(step)
    else if (kindOf(after ?? before) !== 'folder') leaveOut(path, LEFT_OUT.included)
  }

  const [seen, unentered, holders] = [new Set<string>(), new Set<string>(), new Set<string>()]
  await walk(probe(worker.root, ''), async (entry) => {
    const { path, kind } = entry
    const base = bases.get(path) ?? null
    if (path === '') return true
    holders.add(foldersAbove(path).at(-1) ?? '')
    if (isReserved(path)) return false
    if (!base && !isUnderAny(forced, path) && !isAbove(forced, path)) {
      const isPackages = holdsDependencies(entry)
      // Packages that git would list may be a test's fixtures.
      const isExpected =
        isPackages && (ignores.has(entry) || facts.repositories.length === 0 || facts.borrowed.includes(path))
      if (isExpected) edits.packages.push(path)
      if (isExpected || isCache(entry)) return false
      if (isPackages || isHidden(entry)) {
        edits.ignored.push(entry)
        return leaveOut(
          kind === 'folder' ? `${path}/` : path,
          isPackages ? LEFT_OUT.packages : LEFT_OUT.ignored,
        )
      }
    }
    seen.add(path)
    const now = await currentState(entry, base)
    if (now && same(base, now)) return true
    // A link in a file's or a folder's place must not pass for a deletion.
    if (!now || kind === 'link' || kindOf(base) === 'link')
      return (unentered.add(path), leaveOut(path, LEFT_OUT.notPlain))
    note({ path, before: base, after: now })
    return true
  })
  for await (const batch of inBatches(bases))
    for (const [path, base] of batch) {
      if (seen.has(path) || foldersAbove(path).some((folder) => unentered.has(folder))) continue
      if (kindOf(base) === 'link') leaveOut(path, LEFT_OUT.deletedLink)
      else note({ path, before: base, after: null })
    }
  if (isUnderAny(named, worker.prefix)) edits.leftOut.push(...(await workSetAside(worker.root)))
  const steps = withoutIdleFolders(edits.steps, holders)
  return { ...edits, steps: steps.toSorted((a, b) => (a.path < b.path ? -1 : 1)) }
}

/** The steps as a person would list them. A folder that comes or goes with its files is listed only if it `matters`. */
export function listedSteps(
  worker: Worker,
  steps: readonly FileStep[],
  matters: (path: string) => boolean = () => false,
): { step: FileStep; change: Change }[] {
  const holders = new Set(steps.flatMap(({ path }) => foldersAbove(path)))
  const changeOf = (step: FileStep): Change | undefined => {
    const path = shown(worker, step.path)
    const [had, has] = [step.before, step.after].map((state) => state !== null && kindOf(state) !== 'folder')
    if (had || has) return { kind: had && has ? 'changed' : has ? 'added' : 'deleted', path }
    if (step.before && step.after) return { kind: 'changed', path: `${path || '.'}/` }
    if (holders.has(step.path) && !matters(step.path)) return undefined
    return { kind: step.after ? 'added' : 'deleted', path: `${path}/` }
  }
  return steps.flatMap((step) => {
    const change = changeOf(step)
    return change ? [{ step, change }] : []
  })
}

export const changesOf = (worker: Worker, steps: readonly FileStep[]): Change[] =>
  listedSteps(worker, steps).map(({ change }) => change)

/** A change as a receipt lists it. */
export const forReceipt = ({ path, kind }: Change): string =>
  kind === 'deleted' ? `${path} (deleted)` : path

export const summaryOf = (worker: Worker, { steps, leftOut }: Pick<Edits, 'steps' | 'leftOut'>): Changes => ({
  changes: changesOf(worker, steps),
  leftOut,
})
