import { MusterError } from '../../errors.ts'
import type { Choice, Diff, Review, ShownFile, ShownUndo } from '../../phrases/review.ts'
import { clip } from '../../text.ts'
import { isReady } from '../copy/copies.ts'
import { isUnder } from '../files/paths.ts'
import { type FileStep, same } from '../files/states.ts'
import type { Parts } from '../parts.ts'
import { assertDirectory, hasLostFolder, type Worker } from '../workers.ts'
import { editsOf, listedSteps, summaryOf } from './changes.ts'
import { bodyOf } from './diff.ts'
import { Landing } from './landing.ts'
import type { Prepared } from './merges.ts'
import { type Preview, type PreviewedFile, previewOf, previewOfUndo, type Unmerged } from './preview.ts'

const DIFF_CHARS = 100_000
/** A review brings the diffs of its first files, up to these limits. The page asks for the others one by one. */
const [FILES_AHEAD, CHARS_AHEAD] = [100, 300_000]

const asDiff = (text: string): Diff => ({ text: clip(text, DIFF_CHARS), isCut: text.length > DIFF_CHARS })

const diffOf = async ({ copy, isLost }: Unmerged, step: FileStep): Promise<Diff> =>
  asDiff(await bodyOf(copy, step, isLost ? null : copy.worker.root))

/** The chosen steps, with the folders that come and go with them. */
function withFolders({ steps, files }: Preview, chosen: readonly PreviewedFile[]): FileStep[] {
  const listed = new Set(files.map(({ step }) => step))
  const taken = new Set(chosen.map(({ step }) => step))
  const isTaken = ({ step }: PreviewedFile): boolean => taken.has(step)
  return steps.filter((step) => {
    if (listed.has(step)) return taken.has(step)
    const inside = files.filter((each) => isUnder(step.path, each.step.path))
    return step.after ? inside.some(isTaken) : inside.every(isTaken)
  })
}

/** The plan has read the files again, and anyone may have written between the two readings. */
function isPlanned(
  { plan }: Prepared,
  steps: readonly FileStep[],
  chosen: readonly PreviewedFile[],
): boolean {
  const planned = new Map(plan.workerBases.map(({ path, after }) => [path, after]))
  const ours = new Map(chosen.map(({ step, conflict }) => [step.path, conflict?.ours]))
  const isAsShown = ({ path, before }: FileStep): boolean => {
    const state = ours.get(path)
    return state === undefined || same(state, before)
  }
  return (
    steps.every(({ path, after }) => planned.has(path) && same(planned.get(path) ?? null, after)) &&
    plan.files.every(isAsShown)
  )
}

/** Shows a person a worker's changes, and holds what they then ask for to what they saw. Its caller has the project's turn. */
export class Reviews {
  readonly #parts: Parts

  constructor(parts: Parts) {
    this.#parts = parts
  }

  async show(worker: Worker): Promise<Review> {
    const preview = await this.#preview(worker)
    const { copy, stamp, leftOut, isLost } = preview
    if (!isLost) await this.#parts.work.note(worker, summaryOf(worker, preview))
    await copy.versions.fetch(preview.files.slice(0, FILES_AHEAD).map(({ step }) => step.before))
    const files: ShownFile[] = []
    let chars = 0
    for (const each of preview.files) {
      const isAhead = files.length < FILES_AHEAD && chars < CHARS_AHEAD
      const diff = isAhead ? await diffOf(preview, each.step) : undefined
      chars += diff?.text.length ?? 0
      files.push({ ...each.file, diff, conflict: await this.#bothSides(preview, each) })
    }
    return { stamp, files, leftOut, isLost, undo: await this.#undo(worker) }
  }

  /** For a file that came without it. */
  async diff(worker: Worker, path: string): Promise<Diff> {
    const unmerged = await this.#unmerged(worker)
    const found = listedSteps(worker, unmerged.steps, () => true).find(({ change }) => change.path === path)
    if (!found) throw new MusterError('no-change', { path })
    return diffOf(unmerged, found.step)
  }

  /** Works out the merge of exactly what was chosen. */
  async prepare(worker: Worker, choice: Choice, mayLeaveDirectory: boolean): Promise<Prepared[]> {
    const preview = await this.assertAsShown(worker, choice.stamp)
    const listed = new Map(preview.files.map((each) => [each.file.path, each]))
    const chosen = choice.files.map(({ path, side }) => {
      const found = listed.get(path)
      if (!found) throw new MusterError('no-change', { path })
      return { ...found, side }
    })
    const steps = withFolders(preview, chosen)
    if (preview.isLost && steps.length < preview.steps.length)
      throw new MusterError('folder-lost', { path: worker.folder })
    const prepared = await new Landing(this.#parts, worker.parent).prepare([worker], {
      paths: undefined,
      chosen: { paths: new Set(steps.map(({ path }) => path)), mayDelete: choice.mayDelete ?? false },
      resolve: new Map(chosen.flatMap(({ step, side }) => (side ? [[step.path, side]] : []))),
      mayLeaveDirectory,
    })
    if (!prepared[0] || !isPlanned(prepared[0], steps, chosen)) throw new MusterError('changed-since')
    return prepared
  }

  async assertAsShown(worker: Worker, stamp: string): Promise<Preview> {
    const preview = await this.#preview(worker)
    if (preview.stamp !== stamp) throw new MusterError('changed-since')
    return preview
  }

  async assertUndoAsShown(worker: Worker, stamp: string): Promise<ShownUndo> {
    const undo = await this.#undo(worker)
    if (undo?.stamp !== stamp) throw new MusterError('changed-since')
    return undo
  }

  async #undo(worker: Worker): Promise<ShownUndo | undefined> {
    const merge = this.#parts.journal.toUndo(worker)
    // A damaged version bars this undo, and must not hide the changes.
    return merge && previewOfUndo(worker, merge, this.#parts.copies.versions(worker)).catch(() => undefined)
  }

  async #bothSides(
    { copy }: Preview,
    { file, step, conflict }: PreviewedFile,
  ): Promise<ShownFile['conflict']> {
    if (!file.conflict || !conflict?.ours) return file.conflict
    const { clashes, ours } = conflict
    if (clashes && JSON.stringify(clashes).length <= DIFF_CHARS) return { ...file.conflict, clashes }
    const body = await bodyOf(copy, { ...step, after: ours }, this.#target(copy.worker))
    return { ...file.conflict, ours: asDiff(body) }
  }

  async #preview(worker: Worker): Promise<Preview> {
    return previewOf(await this.#unmerged(worker), this.#target(worker))
  }

  async #unmerged(worker: Worker): Promise<Unmerged> {
    assertDirectory(worker)
    const copy = await this.#parts.copies.open(worker)
    const none = { copy, steps: [], leftOut: [], isLost: false }
    if (!worker.copy || worker.work.mark === 'discarded') return none
    if (!hasLostFolder(worker)) return { ...none, ...(await editsOf(copy)) }
    const [undone] = this.#parts.journal.undone(worker)
    return { ...none, steps: undone?.plan.workerBases ?? [], isLost: true }
  }

  /** A parent that has no copy yet would get one of what lies above it. */
  #target({ parent, top }: Worker): string {
    return this.#parts.workers.lineage(parent).find(isReady)?.root ?? top
  }
}
