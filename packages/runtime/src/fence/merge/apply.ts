import { chmod, mkdir, readdir, rm, rmdir } from 'node:fs/promises'
import { dirname, join, posix } from 'node:path'
import { warn } from '../../console.ts'
import { isMusterError, MusterError } from '../../errors.ts'
import { makeLink, rename } from '../../system/files.ts'
import { type Entry, probe, syncFolder } from '../files/disk.ts'
import { STAGING } from '../files/paths.ts'
import { type FileStep, kindOf, reversed, same, stateOf, type Version } from '../files/states.ts'
import type { Versions } from '../files/versions.ts'

/** Removals go first, from the inside out: a file may make way for a folder of its name, or the reverse. */
function inOrder(steps: readonly FileStep[]): FileStep[] {
  const halves = steps
    .flatMap((step) =>
      kindOf(step.before) === kindOf(step.after)
        ? [step]
        : [
            { ...step, after: null },
            { ...step, before: null },
          ],
    )
    .filter(({ before, after }) => before ?? after)
    .toSorted((a, b) => (a.path < b.path ? -1 : 1))
  return [...halves.filter(({ after }) => !after).toReversed(), ...halves.filter(({ after }) => after)]
}

/** Removes a tree of empty folders, and fails on anything else. */
async function removeHollow(folder: string): Promise<void> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) await removeHollow(join(folder, entry.name))
  }
  await rmdir(folder)
}

/** A file or a link is put in its place in one step. */
async function place({ kind, path, location }: Entry, version: Version, versions: Versions): Promise<void> {
  if (kindOf(version) === 'folder') {
    await mkdir(location, { recursive: true })
    return chmod(location, version.mode & 0o777)
  }
  const staged = join(dirname(location), STAGING)
  await mkdir(dirname(location), { recursive: true })
  await rm(staged, { force: true })
  try {
    if (kindOf(version) === 'link') makeLink(version.hash, staged)
    else await versions.copyTo(version, staged, path)
    if (kind === 'folder') await removeHollow(location)
    await rename(staged, location)
  } catch (error) {
    await rm(staged, { force: true })
    throw error
  }
}

/** Takes one step, if the path is still as the step expects. */
async function take(root: string, { path, before, after }: FileStep, versions: Versions): Promise<boolean> {
  const entry = probe(root, path)
  if (entry.kind === 'blocked' || entry.kind === 'special') return false
  // A folder that was to go stays while it holds something, so the next step may meet it.
  const now = entry.kind === 'folder' && !before ? null : await stateOf(entry)
  if (!same(now, before)) return false
  if (after) await place(entry, after, versions)
  else if (entry.kind === 'folder') await rmdir(entry.location).catch(() => {})
  else await rm(entry.location)
  return true
}

const foldersOf = (steps: readonly FileStep[]): Set<string> =>
  new Set(steps.map(({ path }) => posix.dirname(path)))

async function syncFolders(root: string, steps: readonly FileStep[]): Promise<void> {
  for (const folder of foldersOf(steps))
    if (probe(root, folder).kind === 'folder') await syncFolder(join(root, folder))
}

/** The steps are on the disk when it resolves. */
export async function applySteps(
  root: string,
  steps: readonly FileStep[],
  versions: Versions,
): Promise<void> {
  for (const step of inOrder(steps)) {
    if (!(await take(root, step, versions))) throw new MusterError('conflict/meanwhile', { path: step.path })
  }
  await syncFolders(root, steps)
}

/** Takes back whatever part of the steps was applied. A file that someone has changed since is left alone. */
export async function rollBack(root: string, steps: readonly FileStep[], versions: Versions): Promise<void> {
  for (const folder of foldersOf(steps)) {
    const staged = probe(root, posix.join(folder, STAGING))
    if (staged.kind === 'file') await rm(staged.location)
  }
  for (const step of inOrder(reversed(steps))) {
    // A version that is damaged stays so, and must not bar every later merge.
    await take(root, step, versions).catch((error: unknown) => {
      if (!isMusterError(error)) throw error
      warn(`a merge could not be rolled back in full: ${error.message}`)
    })
  }
  await syncFolders(root, steps)
}
