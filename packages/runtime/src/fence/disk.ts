import { constants, lstatSync, type Stats } from 'node:fs'
import { chmod, copyFile, mkdir, readdir, rename, rm, rmdir } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { foldersAbove } from './paths.ts'

/** How many files are read or written at once. */
export const FILES_AT_ONCE = { concurrency: 16 }

/** What is at a relative path, found without following a link. */
export type Entry = { path: string; location: string } & (
  | { kind: 'file' | 'folder' | 'link' | 'special'; stats: Stats }
  | { kind: 'missing' }
  | { kind: 'blocked'; by: Entry }
)

/** For a path whose folder is known to be a real one. */
export function entryAt(root: string, path: string): Entry {
  const location = join(root, path)
  const stats = lstatSync(location, { throwIfNoEntry: false })
  if (!stats) return { kind: 'missing', path, location }
  if (stats.isFile()) return { kind: 'file', path, location, stats }
  if (stats.isDirectory()) return { kind: 'folder', path, location, stats }
  return { kind: stats.isSymbolicLink() ? 'link' : 'special', path, location, stats }
}

export function probe(root: string, path: string): Entry {
  for (const folder of foldersAbove(path)) {
    const by = entryAt(root, folder)
    if (by.kind === 'missing') break
    if (by.kind !== 'folder') return { kind: 'blocked', path, location: join(root, path), by }
  }
  return entryAt(root, path)
}

/** Puts a copy of `source` at `target` in one step, by way of the file `staging` beside it. */
export async function place(source: string, target: string, mode: number, staging: string): Promise<void> {
  const temporary = join(dirname(target), staging)
  await mkdir(dirname(target), { recursive: true })
  try {
    await copyFile(source, temporary, constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE)
    await chmod(temporary, mode)
    await rename(temporary, target)
  } catch (error) {
    await rm(temporary, { force: true })
    throw error
  }
}

/** Removes the folders above `path` that are empty, as git does. */
export async function pruneAbove(root: string, path: string): Promise<void> {
  for (const folder of foldersAbove(path).toReversed()) {
    // A folder that will not go is one that holds something, or is gone already.
    if (probe(root, folder).kind === 'folder') await rmdir(join(root, folder)).catch(() => {})
  }
}

/** Removes a tree of empty folders, and fails on anything else. */
export async function removeHollow(folder: string): Promise<void> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) await removeHollow(join(folder, entry.name))
  }
  await rmdir(folder)
}
