import { existsSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { MusterError } from '../../errors.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import { within } from '../../paths.ts'
import type { Bases } from '../bases.ts'
import { probe, removeTree, spellings } from '../files/disk.ts'
import { glob } from '../files/globs.ts'
import { ProjectFiles } from '../files/listing.ts'
import { parsePath } from '../files/paths.ts'
import { Versions } from '../files/versions.ts'
import { assertDirectory, type Copy, hasLostFolder, NO_WORK, type Worker, type Workers } from '../workers.ts'
import { bringNew } from './bring.ts'
import { prepareCaches } from './caches.ts'
import { type Checkout, checkOut, listOrRefuse, type Progress } from './checkout.ts'
import { takeOver } from './dependencies.ts'
import { readProjectFile } from './project-file.ts'
import { makeWhole } from './whole.ts'
import type { WorkingCopy } from './working-copy.ts'

export const NO_COPY: Copy = {
  extent: 'named',
  borrowed: [],
  repositories: [],
  excludes: [],
  included: [],
  chores: [],
}

/** Whether the worker can write in its copy as it is. */
export const isReady = (worker: Worker): boolean =>
  worker.copy !== undefined &&
  worker.copy.extent !== 'moved' &&
  worker.work.mark !== 'discarded' &&
  probe(worker.root, worker.prefix).kind === 'folder'

/** Makes workers' copies and adds to them. Its caller sees to it that a project has one such job at a time. */
export class Copies {
  readonly #ledger: Ledger
  readonly #workers: Workers
  readonly #bases: Bases

  constructor(ledger: Ledger, workers: Workers, bases: Bases) {
    this.#ledger = ledger
    this.#workers = workers
    this.#bases = bases
  }

  /** The store, with the repositories that have the worker's bases. */
  versions(worker?: Worker): Versions {
    const repositories = worker?.copy?.repositories.map((path) => join(worker.top, path))
    return new Versions(join(this.#workers.home, 'versions'), repositories)
  }

  async open(worker: Worker): Promise<WorkingCopy> {
    const bases = await this.#bases.of(worker.id)
    return { worker, facts: worker.copy ?? NO_COPY, bases, versions: this.versions(worker) }
  }

  /** As `open`. Undefined for a worker that has no copy, or whose work was discarded. */
  async openWork(worker: Worker): Promise<WorkingCopy | undefined> {
    if (!worker.copy || worker.work.mark === 'discarded') return undefined
    if (hasLostFolder(worker)) throw new MusterError('folder-lost', { path: worker.folder })
    return this.open(worker)
  }

  /** The files of the worker's parent, which is given its copy first if it is a worker too. */
  async source(worker: Worker): Promise<ProjectFiles> {
    assertDirectory(worker)
    const parent = this.#workers.get(worker.parent)
    const root = parent ? (await this.ensure(parent)).root : worker.top
    return ProjectFiles.open(root, worker.top, this.#workers.home)
  }

  /** Returns the worker with a copy that is ready. */
  async ensure(worker: Worker): Promise<Worker> {
    if (isReady(worker)) return worker
    const isSpent = worker.work.mark === 'discarded' || hasLostFolder(worker)
    // A new copy in its place would pass for a worker that changed nothing.
    if (isSpent && worker.work.count > 0) throw new MusterError('folder-lost', { path: worker.folder })
    if (isSpent || !worker.copy) await this.#make(worker, true)
    else if (worker.copy.extent === 'moved') await this.#make(worker, false)
    const { kind } = probe(worker.root, worker.prefix)
    if (kind === 'missing') mkdirSync(worker.folder, { recursive: true })
    else if (kind !== 'folder') throw new MusterError('folder-lost', { path: worker.folder })
    return this.#workers.fresh(worker)
  }

  /** Gives the worker what it has never had of `paths`, such as an ignored file, and does the same for the workers above it. */
  async supply(worker: Worker, paths: readonly string[]): Promise<void> {
    await this.supplyParent(worker, paths)
    const source = await this.source(worker)
    const ready = await this.ensure(worker)
    const { bases, borrowed } = await bringNew(
      await this.open(ready),
      source,
      await listOrRefuse(source, paths.map(spellings(source.root))),
    )
    await this.#record(ready, source, { bases, borrowed, chores: [] })
  }

  /** A worker's files come from its parent's copy, so that needs them first. */
  async supplyParent(worker: Worker, paths: readonly string[]): Promise<void> {
    const parent = this.#workers.get(worker.parent)
    const lacking = paths.filter((path) => parent && !existsSync(join(parent.root, path)))
    if (parent && lacking.length > 0) await this.supply(parent, lacking)
  }

  async checkOut(copy: WorkingCopy, source: ProjectFiles, paths: readonly string[]): Promise<Checkout> {
    const progress: Progress = { bases: new Map(), borrowed: [], chores: [] }
    try {
      return await checkOut(copy, source, paths, progress)
    } finally {
      await this.#record(copy.worker, source, progress)
    }
  }

  /** Makes borrowed folders of packages the worker's own, and returns those that were still borrowed. */
  async takeOver(worker: Worker, folders: readonly string[]): Promise<string[]> {
    const borrowed = (): string[] => this.#workers.fresh(worker).copy?.borrowed ?? []
    const taken = borrowed().filter((packages) => folders.includes(packages))
    for (const packages of taken) {
      await takeOver(worker, packages)
      const rest = () => borrowed().filter((each) => each !== packages)
      await this.#ledger.write(() => this.#workers.update(worker.id, 'copy', { borrowed: rest() }))
    }
    return taken
  }

  async #record(worker: Worker, source: ProjectFiles, progress: Progress): Promise<void> {
    await this.#bases.setAll(worker.id, progress.bases)
    await this.#ledger.write(() => {
      const { borrowed, chores, repositories } = this.#workers.fresh(worker).copy ?? NO_COPY
      this.#workers.update(worker.id, 'copy', {
        borrowed: [...new Set([...borrowed, ...progress.borrowed])],
        chores: [...chores, ...progress.chores],
        repositories: [...new Set([...repositories, ...source.repositories.map(({ path }) => path)])],
      })
    })
  }

  /** The copy counts only from the last write here, so one that a crash cut short is made again. */
  async #make(worker: Worker, fromNothing: boolean): Promise<void> {
    const { id, root, aside, top } = worker
    const { directory, setup, include } = await readProjectFile(worker)
    const source = await this.source(worker)
    const included = (
      await Promise.all(include.map((path) => glob(source.root, parsePath(path, directory, [top]))))
    )
      .flat()
      .filter((entry) => source.isIgnored(entry))
      .map(({ path }) => path)
    if (fromNothing) {
      if (worker.copy) await this.#ledger.write(() => this.#workers.update(id, 'copy', null))
      await this.#bases.clear(id)
      for (const place of [root, aside]) await removeTree(place)
    }
    // A copy may hold a project's secrets, and the project's own folder no longer shields them.
    mkdirSync(join(this.#workers.home, 'work'), { recursive: true, mode: 0o700 })
    for (const place of [root, aside]) mkdirSync(place, { recursive: true })
    prepareCaches(worker)

    const isParentWhole = this.#workers.get(worker.parent)?.copy?.extent !== 'named'
    const whole = isParentWhole
      ? await makeWhole(await this.open(worker), source, included, fromNothing)
      : undefined
    await this.#bases.setAll(id, whole?.bases ?? [])
    const copy: Copy = {
      extent: whole ? 'whole' : 'named',
      borrowed: whole?.borrowed ?? [],
      repositories: source.repositories.map(({ path }) => path),
      excludes: source.repositories[0]?.excludes ?? [],
      included,
      chores: whole ? setup.map((command) => ({ command, directory: within(top, directory) ?? '' })) : [],
    }
    await this.#ledger.write(() => {
      this.#workers.update(id, 'copy', copy)
      if (fromNothing) this.#workers.update(id, 'work', { ...NO_WORK, mark: null, received: null })
    })
  }
}
