import { existsSync, realpathSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import type { SearchPass } from '../host/confine/search.ts'
import { within } from '../paths.ts'
import type { Bases } from './bases.ts'
import { probe } from './files/disk.ts'
import { foldersAbove } from './files/paths.ts'
import { hasLostFolder, shown, type Worker } from './workers.ts'

const throughLinks = (path: string): string =>
  existsSync(path)
    ? realpathSync.native(path)
    : dirname(path) === path
      ? path
      : join(throughLinks(dirname(path)), basename(path))

/** What a worker's paths mean: its own copy, and for what that has never had, its parent's files. */
export class Lookup {
  readonly worker: Worker
  /** The worker and those above it that have a copy, nearest first. */
  readonly copies: Worker[]
  readonly #roots: string[]
  readonly #bases: Bases

  /** `above` are the workers above it, nearest first. */
  constructor(worker: Worker, above: readonly Worker[], bases: Bases) {
    const lineage = [worker, ...above]
    this.worker = worker
    this.copies = lineage.filter(
      (each) => each.copy && each.work.mark !== 'discarded' && !hasLostFolder(each),
    )
    this.#roots = [...lineage.map(({ root }) => root), worker.top]
    this.#bases = bases
  }

  /** A typed path as it is recorded, be it given in the project or in a copy. Undefined for one that lies elsewhere. */
  pathOf(typed: string): string | undefined {
    const target = resolve(this.worker.folder, typed)
    const from = (place: string) =>
      this.#roots.map((root) => within(root, place)).find((path) => path !== undefined)
    // The project may have been opened through a link.
    return from(target) ?? from(throughLinks(target))
  }

  /** The same place under `root`. */
  placeIn(root: string, typed: string): string {
    const path = this.pathOf(typed)
    return path === undefined ? resolve(this.worker.folder, typed) : join(root, path)
  }

  readPath(typed: string): string {
    const path = this.pathOf(typed)
    return this.placeIn(path === undefined ? '' : this.rootWith(path), typed)
  }

  /** The nearest copy that has the path or has deleted it, and failing that the project. */
  rootWith(path: string): string {
    const has = ({ id, root }: Worker): boolean =>
      probe(root, path).kind !== 'missing' || this.#bases.get(id, path) !== null
    return this.copies.find(has)?.root ?? this.worker.top
  }

  /** A worker searches what it reads, and is shown relative paths. */
  search(typed = '.'): SearchPass[] {
    const { worker } = this
    const path = this.pathOf(typed)
    if (path === undefined)
      return [
        {
          cwd: worker.workspace,
          path: this.readPath(typed),
          show: (found) => resolve(worker.workspace, found),
        },
      ]
    const layers = [...this.copies, { root: worker.top, copy: undefined }].filter(({ root }) =>
      existsSync(join(root, path)),
    )
    // A copy of only some paths lies over what is below it.
    const last = layers.findIndex(({ copy }) => !copy || copy.extent === 'whole')
    const roots = layers.slice(0, last < 0 ? undefined : last + 1).map(({ root }) => root)
    return (roots.length > 0 ? roots : [this.rootWith('')]).map((root) => {
      const cwd = join(root, worker.prefix)
      const show = (found: string): string | undefined => {
        const each = within(root, resolve(cwd, found)) ?? found
        return roots.length === 1 || this.rootWith(each) === root ? shown(worker, each) : undefined
      }
      return { cwd, path: shown(worker, path) || undefined, show }
    })
  }

  /** The folder of borrowed packages that a path lies in. */
  borrowedAbove(path: string): string[] {
    return foldersAbove(path).filter((folder) => this.worker.copy?.borrowed.includes(folder))
  }
}
