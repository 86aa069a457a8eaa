// Works out what a merge or an undo would do, without writing or storing anything.
import { createHash } from 'node:crypto'
import pMap from 'p-map'
import type { ShownConflict, ShownFile, ShownUndo } from '../../phrases/review.ts'
import type { WorkingCopy } from '../copy/working-copy.ts'
import { FILES_AT_ONCE, probe } from '../files/disk.ts'
import { type FileStep, kindOf, reversed, type State, stateOf } from '../files/states.ts'
import { readText, type Versions } from '../files/versions.ts'
import { shown, type Worker } from '../workers.ts'
import { changesOf, listedSteps } from './changes.ts'
import type { Merge } from './journal.ts'
import { type Conflict, planSteps } from './plan.ts'
import type { Contents } from './reconcile.ts'
import { findMarkers } from './safeguards.ts'

/** The work that a merge would take. */
export interface Unmerged {
  copy: WorkingCopy
  steps: FileStep[]
  leftOut: string[]
  /** The folder has gone, so the steps are stored ones. */
  isLost: boolean
}

export interface PreviewedFile {
  step: FileStep
  conflict: Conflict | undefined
  file: ShownFile
}

export interface Preview extends Unmerged {
  stamp: string
  files: PreviewedFile[]
}

const digest = (content: Buffer | string): string => createHash('sha256').update(content).digest('hex')
const stampFor = (...facts: unknown[]): string => digest(JSON.stringify(facts)).slice(0, 32)
const contentOf = (state: State | undefined) => state && [state.hash, state.mode]
const factsOf = ({ path, before, after }: FileStep) => [path, contentOf(before), contentOf(after)]

/** Reads each file where it lies, in place of storing it. */
function inPlace(versions: Versions): Contents {
  const places = new Map<string, string>()
  return {
    async keep(entry) {
      const state = await stateOf(entry)
      if (state && entry.kind === 'file') places.set(state.hash, entry.location)
      return state
    },
    keepBytes: async (bytes) => digest(bytes),
    text(version, path) {
      const place = places.get(version.hash)
      return place ? readText(place) : versions.text(version, path)
    },
  }
}

function kindOfConflict({ ours, clashes }: Conflict, { after }: FileStep): ShownConflict['kind'] {
  if (ours === undefined) return 'blocked'
  if (clashes) return 'lines'
  if (!ours) return 'gone'
  return after || kindOf(ours) !== 'file' ? 'whole' : 'edited'
}

/** `root` is where the merge would go. */
export async function previewOf(unmerged: Unmerged, root: string): Promise<Preview> {
  const { copy, leftOut, isLost } = unmerged
  const { worker } = copy
  const contents = inPlace(copy.versions)
  const read = async (step: FileStep): Promise<FileStep> => ({
    ...step,
    after: step.after && (await contents.keep(probe(worker.root, step.path))),
  })
  const steps = isLost ? unmerged.steps : await pMap(unmerged.steps, read, FILES_AT_ONCE)
  const plan = await planSteps(steps, root, contents)
  const conflicts = new Map(plan.conflicts.map((conflict) => [conflict.path, conflict]))
  const written = new Set(plan.steps.map(({ path }) => path))
  const marked = await findMarkers(copy, isLost ? [] : steps)

  const files = listedSteps(worker, steps, (path) => conflicts.has(path)).map(({ step, change }) => {
    const conflict = conflicts.get(step.path)
    const kind = conflict && kindOfConflict(conflict, step)
    const isThere = (!conflict && !written.has(step.path)) || undefined
    const file: ShownFile = {
      ...change,
      stamp: stampFor(factsOf(step), kind, contentOf(conflict?.ours), isThere),
      conflict: kind && { kind, clashes: [] },
      markers: marked.get(step.path),
      isThere,
    }
    return { step, conflict, file }
  })
  const stamps = files.map(({ file }) => file.stamp)
  return { ...unmerged, steps, files, stamp: stampFor(stamps, steps.map(factsOf), leftOut, isLost) }
}

export async function previewOfUndo(worker: Worker, merge: Merge, versions: Versions): Promise<ShownUndo> {
  const back = reversed(merge.plan.files)
  const plan = await planSteps(back, merge.plan.root, inPlace(versions))
  const changes = changesOf(worker, plan.steps)
  const conflicts = plan.conflicts.map(({ path }) => shown(worker, path))
  return { stamp: stampFor(merge.id, back.map(factsOf), changes, conflicts), changes, conflicts }
}
