import { rm } from 'node:fs/promises'
import { dirname, posix } from 'node:path'
import { MusterError } from '../errors.ts'
import { place, probe, pruneAbove, removeHollow } from './disk.ts'
import { SCRATCH } from './paths.ts'
import { type FileStep, type MergePlan, reversed } from './plan.ts'
import { same, stateOf, type Versions } from './versions.ts'

/** One name serves, since a workspace has one merge at a time and a merge writes one file at a time. */
const STAGING = `${SCRATCH}-merge`

/** Deletions go first: a file may make way for a folder of its name, or the reverse. */
const inOrder = (steps: readonly FileStep[]): FileStep[] => [
  ...steps.filter(({ after }) => !after),
  ...steps.filter(({ after }) => after),
]

/** Takes one step, if the file is still as the step expects. */
async function take(root: string, { path, before, after }: FileStep, versions: Versions): Promise<boolean> {
  const entry = probe(root, path)
  if (!before && !after) return true
  if (!['file', 'missing', 'folder'].includes(entry.kind) || !same(stateOf(entry), before)) return false
  if (after) {
    if (entry.kind === 'folder') await removeHollow(entry.location)
    await place(versions.locationOf(after), entry.location, after.mode, STAGING)
  } else {
    await rm(entry.location)
    await pruneAbove(root, path)
  }
  return true
}

export async function applyPlan({ root, files }: MergePlan, versions: Versions): Promise<void> {
  for (const step of inOrder(files)) {
    if (!(await take(root, step, versions))) {
      throw new MusterError('conflict/meanwhile', { path: step.path })
    }
  }
}

/** Takes back whatever part of a plan was applied. A file that someone has changed since is left alone. */
export async function rollBack({ root, files }: MergePlan, versions: Versions): Promise<void> {
  for (const folder of new Set(files.map(({ path }) => dirname(path)))) {
    const staged = probe(root, posix.join(folder, STAGING))
    if (staged.kind === 'file') await rm(staged.location)
  }
  for (const step of inOrder(reversed(files))) {
    const taken = await take(root, step, versions)
    // The merge may have got as far as making the folders of a new file.
    if (!taken && !step.after) await pruneAbove(root, step.path)
  }
}
