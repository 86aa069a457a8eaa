import { accessSync, constants, existsSync } from 'node:fs'
import { join } from 'node:path'
import { type Entry, probe, walk } from './disk.ts'
import { Ignores } from './ignores.ts'
import { pause } from './pace.ts'
import { foldersAbove, isReserved } from './paths.ts'
import { readRepository, type Repository, repositoryOf } from './repositories.ts'

export const LIMITS = { files: 100_000, bytes: 2 * 2 ** 30 }

export const isNodeModules = (path: string): boolean => /(^|\/)node_modules$/.test(path)

/** Whether a folder holds installed packages: `node_modules`, or a Python virtual environment. */
export const holdsDependencies = ({ kind, path, location }: Entry): boolean =>
  isNodeModules(path) || (kind === 'folder' && path !== '' && existsSync(join(location, 'pyvenv.cfg')))

/** What tools write by themselves, and no one would miss. */
export const isCache = ({ path }: Entry): boolean =>
  /(^|\/)(__pycache__|\.(pytest|mypy|ruff)_cache)$/.test(path)

export interface Listing {
  /** Files, links and folders, each after the folder that holds it. */
  entries: Map<string, Entry>
  /** The folders of installed packages. */
  dependencies: Set<string>
  /** The files and folders that were left out because git ignores them. */
  ignored: string[]
}

function isReadable({ kind, location }: Entry): boolean {
  try {
    if (kind === 'folder') accessSync(location, constants.R_OK | constants.X_OK)
    return kind === 'file' || kind === 'folder' || kind === 'link'
  } catch {
    return false
  }
}

/** A project's files, or a worker's copy of them. */
export class ProjectFiles {
  readonly root: string
  /** The project's, outermost first: that of its top, and those that a listing has met. */
  readonly repositories: Repository[]
  readonly #top: string
  readonly #ownFolder: string
  readonly #ignores: Ignores

  private constructor(root: string, top: string, ownFolder: string, repository: Repository | undefined) {
    this.root = root
    this.repositories = repository ? [repository] : []
    this.#top = top
    this.#ownFolder = ownFolder
    this.#ignores = new Ignores([root, top], repository?.excludes ?? [])
  }

  /** `top` is the project itself, whose repositories say what is tracked. `ownFolder` is Muster's, which a project may hold. */
  static async open(root: string, top: string, ownFolder: string): Promise<ProjectFiles> {
    return new ProjectFiles(root, top, ownFolder, await readRepository(top, ''))
  }

  isIgnored(entry: Pick<Entry, 'path' | 'kind'>): boolean {
    return !this.#isTracked(entry.path) && this.#ignores.has(entry)
  }

  /** All under `paths` that git does not ignore, or undefined past the limits. An ignored path that is named is taken whole. */
  async list(paths: readonly string[]): Promise<Listing | undefined> {
    const { entries, dependencies, ignored }: Listing = {
      entries: new Map(),
      dependencies: new Set(),
      ignored: [],
    }
    let [files, bytes] = [0, 0]
    const fits = (): boolean => files <= LIMITS.files && bytes <= LIMITS.bytes
    for (const path of paths) {
      await pause()
      const start = probe(this.root, path)
      for (const folder of foldersAbove(path).map((each) => probe(this.root, each)))
        if (folder.kind === 'folder') await this.#enter(folder, entries)
      const takesIgnored = this.isIgnored(start)
      await walk(start, async (entry) => {
        if (!fits() || isReserved(entry.path) || entry.location === this.#ownFolder) return false
        if (!this.#isTracked(entry.path)) {
          if (holdsDependencies(entry)) return (dependencies.add(entry.path), false)
          if (isCache(entry)) return false
          if (!takesIgnored && this.#ignores.has(entry)) return (ignored.push(entry.path), false)
        }
        if (!isReadable(entry)) return false
        if (entry.kind === 'folder') await this.#enter(entry, entries)
        else if ('stats' in entry && !entries.has(entry.path)) {
          entries.set(entry.path, entry)
          files++
          bytes += entry.stats.size
        }
        return true
      })
    }
    return fits() ? { entries, dependencies, ignored } : undefined
  }

  async #enter(folder: Entry, entries: Listing['entries']): Promise<void> {
    if (folder.path === '') return
    entries.set(folder.path, folder)
    if (this.repositories.some(({ path }) => path === folder.path)) return
    const nested = await readRepository(this.#top, folder.path)
    if (nested) this.repositories.push(nested)
  }

  #isTracked(path: string): boolean {
    const [repository, inner = ''] = repositoryOf(this.repositories, path)
    return repository?.tracked.has(inner) ?? false
  }
}
