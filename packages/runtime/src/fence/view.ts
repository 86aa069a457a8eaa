import { readdirSync } from 'node:fs'
import { join, posix } from 'node:path'
import { type Entry, entryAt, probe } from './disk.ts'
import { isReserved, SEARCH_MARKER } from './paths.ts'
import type { Version } from './versions.ts'

export interface Layer {
  root: string
  /** What a worker checked out. A base without a file is a deletion. The workspace has none. */
  bases?: Pick<ReadonlyMap<string, Version>, 'has'>
}

/** The workspace as one agent sees it: its own folder, over its parent's, over the workspace itself. */
export class View {
  readonly top: Layer
  readonly layers: readonly Layer[]

  constructor(top: Layer, ...below: Layer[]) {
    this.top = top
    this.layers = [top, ...below]
  }

  get roots(): string[] {
    return this.layers.map(({ root }) => root)
  }

  get workspace(): string {
    return (this.layers.at(-1) ?? this.top).root
  }

  locate(path: string): Entry {
    const missing: Entry = { kind: 'missing', path, location: join(this.top.root, path) }
    for (const [index, { root, bases }] of this.layers.entries()) {
      if (bases && path === SEARCH_MARKER.name) continue
      const entry = probe(root, path)
      const above = this.layers.slice(0, index)
      if (entry.kind === 'blocked' && above.some((layer) => layer.bases?.has(entry.by.path))) return missing
      if (entry.kind !== 'missing') return entry
      if (bases?.has(path)) return missing
    }
    return missing
  }

  /** Yields all but the folders under `start`, in name order, without entering what `skip` picks. */
  *walk(start: Entry, skip: (entry: Entry) => boolean = () => false): Generator<Entry> {
    if (start.kind !== 'folder') {
      if (start.kind !== 'missing') yield start
      return
    }
    const folders = this.roots.map((root) => probe(root, start.path)).filter(({ kind }) => kind === 'folder')
    const names = folders.flatMap(({ location }) => readdirSync(location))
    for (const name of [...new Set(names)].toSorted()) {
      const path = posix.join(start.path, name)
      if (isReserved(path)) continue
      const entry = this.layers.length > 1 ? this.locate(path) : entryAt(this.top.root, path)
      // A name that is not UTF-8 cannot be found again, so it is passed on as it is.
      if (entry.kind === 'missing' && name.includes('\uFFFD')) yield entry
      else if (!skip(entry)) yield* this.walk(entry, skip)
    }
  }
}
