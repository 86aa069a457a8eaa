import { chmodSync, lstatSync, readdirSync, rmSync, type Stats, unlinkSync } from 'node:fs'
import { open } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { codeOf } from '../../errors.ts'
import { pause } from './pace.ts'
import { foldersAbove } from './paths.ts'

/** How many files are read or written at once. */
export const FILES_AT_ONCE = { concurrency: 16 }

/** What is at a relative path, found without following a link. */
export type Entry = { path: string; location: string } & (
  | { kind: 'file' | 'folder' | 'link' | 'special'; stats: Stats }
  | { kind: 'missing' }
  | { kind: 'blocked'; by: Entry }
)

export type Found = Extract<Entry, { stats: Stats }>

function entryAt(path: string, location: string): Entry {
  const stats = lstatSync(location, { throwIfNoEntry: false })
  if (!stats) return { kind: 'missing', path, location }
  if (stats.isFile()) return { kind: 'file', path, location, stats }
  if (stats.isDirectory()) return { kind: 'folder', path, location, stats }
  return { kind: stats.isSymbolicLink() ? 'link' : 'special', path, location, stats }
}

export function probe(root: string, path: string): Entry {
  for (const folder of foldersAbove(path)) {
    const by = entryAt(folder, join(root, folder))
    if (by.kind === 'missing') break
    if (by.kind !== 'folder') return { kind: 'blocked', path, location: join(root, path), by }
  }
  return entryAt(path, join(root, path))
}

/** Visits `start` and all below it in name order, and enters the folders for which `visit` returns true. */
export async function walk(start: Entry, visit: (entry: Entry) => boolean | Promise<boolean>): Promise<void> {
  if (!(await visit(start)) || start.kind !== 'folder') return
  for (const name of readdirSync(start.location).toSorted()) {
    await pause()
    await walk(entryAt(start.path ? `${start.path}/${name}` : name, join(start.location, name)), visit)
  }
}

const folded = (name: string): string => name.normalize().toLowerCase()

/** Returns a function that gives a path as the disk spells it. Most disks also find `button.tsx` as `Button.tsx`. */
export function spellings(root: string): (path: string) => string {
  const listings = new Map<string, Map<string, string>>()
  function nameOnDisk(location: string): string {
    const folder = dirname(location)
    if (!listings.has(folder)) {
      const names = readdirSync(folder)
      const byFolded = names.map((name) => [folded(name), name] as const)
      listings.set(folder, new Map([...byFolded, ...names.map((name) => [name, name] as const)]))
    }
    const [listing, name] = [listings.get(folder), basename(location)]
    return listing?.get(name) ?? listing?.get(folded(name)) ?? name
  }
  return (path) =>
    [...foldersAbove(path), path]
      .map((each) => probe(root, each))
      .map((entry) => (entry.path && 'stats' in entry ? nameOnDisk(entry.location) : basename(entry.path)))
      .join('/')
}

/** Makes a file's content, or a folder's list of names, last through a loss of power. */
export async function syncToDisk(location: string): Promise<void> {
  await using handle = await open(location, process.platform === 'win32' ? 'r+' : 'r')
  await handle.sync()
}

/** Windows cannot sync a folder, and a folder that has gone needs none. */
export async function syncFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return
  await syncToDisk(folder).catch((error: unknown) => {
    if (codeOf(error) !== 'ENOENT') throw error
  })
}

/** Removes a tree, read-only folders such as Go's modules included, and returns how many bytes its files had. */
export async function removeTree(location: string): Promise<number> {
  let bytes = 0
  const folders: string[] = []
  // Node's own `rm` starts on all files at once, which stalls the host on a large tree.
  await walk(probe(location, ''), (entry) => {
    if (entry.kind === 'folder') {
      chmodSync(entry.location, 0o700)
      folders.push(entry.location)
    } else if ('stats' in entry) {
      unlinkSync(entry.location)
      bytes += entry.stats.size
    }
    return true
  })
  for (const folder of folders.toReversed()) {
    await pause()
    rmSync(folder, { recursive: true, force: true })
  }
  return bytes
}
