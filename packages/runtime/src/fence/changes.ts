import { readFileSync } from 'node:fs'
import type { WorkingCopy } from './copy.ts'
import type { Entry } from './disk.ts'
import { Ignores } from './ignores.ts'
import { isCopiedLink } from './links.ts'
import { AGENTS, isUnderAny, SEARCH_MARKER } from './paths.ts'
import { same, stampOf, stateOf, type Version } from './versions.ts'
import { View } from './view.ts'

export interface Change {
  kind: 'added' | 'changed' | 'deleted'
  path: string
}

export interface Changes {
  changes: Change[]
  /** What is in the folder but will not be merged, each with its reason. */
  leftOut: string[]
}

const isOdd = (entry: Entry): boolean =>
  entry.kind === 'blocked' ? isOdd(entry.by) : entry.kind === 'link' || entry.kind === 'special'

function editOf(mine: Entry, base: Version): Change['kind'] | undefined {
  // A link in a file's place is left out, and must not pass for a deletion.
  if (mine.kind !== 'file') return isOdd(mine) ? undefined : 'deleted'
  return stampOf(mine.stats) === base.stamp || same(stateOf(mine), base) ? undefined : 'changed'
}

/** What the worker did under `paths`, read from the disk. Synchronous, since an ending is stored with its receipt. */
export function changesOf(copy: WorkingCopy, paths: readonly string[] = ['']): Changes {
  const kinds = new Map<string, Change['kind'] | undefined>()
  const leftOut = new Set<string>()
  const ignores = new Ignores(copy.view)
  const own = new View({ root: copy.folder })
  for (const start of paths.map((path) => copy.own(path))) {
    const ignored = ignores.below(start)
    const skip = (entry: Entry): boolean => {
      if (entry.path === SEARCH_MARKER.name || copy.bases.has(entry.path) || !ignored(entry)) return false
      leftOut.add(`${entry.path}${entry.kind === 'folder' ? '/' : ''} (git ignores what is new here)`)
      return true
    }
    for (const entry of own.walk(start, skip)) {
      const { path, kind, location } = entry
      const base = copy.base(path)
      if (kind !== 'file') {
        if (!isCopiedLink(copy, entry)) leftOut.add(`${path} (not a plain file)`)
      } else if (path !== SEARCH_MARKER.name) kinds.set(path, base ? editOf(entry, base) : 'added')
      else if (readFileSync(location, 'utf8') !== SEARCH_MARKER.text) leftOut.add(`${path} (reserved)`)
    }
  }
  for (const [path, base] of copy.bases) {
    if (!kinds.has(path) && isUnderAny(paths, path)) kinds.set(path, editOf(copy.own(path), base))
  }
  for (const path of copy.links.keys()) {
    if (
      isUnderAny(paths, path) &&
      copy.own(path).kind === 'missing' &&
      copy.source.locate(path).kind === 'link'
    )
      leftOut.add(`${path} (a link that the worker deleted)`)
  }
  if (paths.includes('') && copy.own(AGENTS).kind !== 'missing') leftOut.add(`${AGENTS}/ (reserved)`)
  const changes = [...kinds].flatMap(([path, kind]) => (kind ? [{ kind, path }] : []))
  return { changes: changes.toSorted((a, b) => (a.path < b.path ? -1 : 1)), leftOut: [...leftOut] }
}
