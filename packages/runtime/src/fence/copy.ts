import { type Entry, probe } from './disk.ts'
import type { State, Version, Versions } from './versions.ts'
import { View } from './view.ts'

/** A worker's folder as a working copy of what its parent sees. */
export class WorkingCopy {
  readonly folder: string
  readonly bases: ReadonlyMap<string, Version>
  /** The targets that its links had at checkout. */
  readonly links: ReadonlyMap<string, string>
  /** What the parent sees. */
  readonly source: View
  /** What the worker sees. */
  readonly view: View
  readonly versions: Versions

  constructor(
    folder: string,
    bases: ReadonlyMap<string, Version>,
    links: ReadonlyMap<string, string>,
    source: View,
    versions: Versions,
  ) {
    this.folder = folder
    this.bases = bases
    this.links = links
    this.source = source
    this.view = new View({ root: folder, bases }, ...source.layers)
    this.versions = versions
  }

  own(path: string): Entry {
    return probe(this.folder, path)
  }

  base(path: string): State {
    return this.bases.get(path) ?? null
  }
}
