import { createHash } from 'node:crypto'
import { existsSync, realpathSync } from 'node:fs'
import { basename, join, posix } from 'node:path'
import type { MergeVerdict } from '../agents/checks/result.ts'
import { MusterError } from '../errors.ts'
import type { Ledger } from '../ledger/ledger.ts'
import { within } from '../paths.ts'
import { nameKey } from '../text.ts'
import { slugOf } from './files/paths.ts'
import { topOf } from './files/repositories.ts'

export interface Chore {
  command: string
  /** From the top of the copy. */
  directory: string
}

/** What is known of a worker's copy, once it has one. */
export interface Copy {
  /** `named` where the project is past the limits. `moved` for a folder from `_agents/`, until it is made whole. */
  extent: 'whole' | 'named' | 'moved'
  /** The folders of packages that are still links to their source. */
  borrowed: string[]
  /** The project's work trees that it has files of, outermost first. In a whole copy each has a repository of its own. */
  repositories: string[]
  /** The files of ignore rules that lie outside the project. */
  excludes: string[]
  /** The ignored paths that `project.yml` has brought. */
  included: string[]
  /** Commands to run in the fence before the worker's next one. */
  chores: Chore[]
}

/** What a worker had changed when its copy was last read. */
export interface Work {
  /** The first of them, as a receipt gives them. */
  files: string[]
  count: number
  leftOut: number
  /** Those that are tests which it changed or deleted, or that say how tests are run. */
  tests?: string[]
  /** The files in which a checkout has left conflict markers that are still there. */
  marked?: string[]
  /** What its parent last did about it. */
  mark?: 'merged' | 'in conflict' | 'discarded'
  /** By worker, the digest of the offer that it last took. */
  received?: Record<string, string>
  /** How its last merge was checked. */
  mergeCheck?: MergeVerdict
  /** It may have written since it was merged, so its parent may not have seen all that is left out. */
  wroteSince?: boolean
}

export interface Worker {
  id: string
  parent: string
  label: string
  name: string
  /** The real path of the directory that it was started in, and that its merge goes to. */
  workspace: string
  /** What is copied: the workspace, or the top of its repository. Recorded paths start here. */
  top: string
  /** The workspace, from `top`. */
  prefix: string
  /** The copy of `top`. */
  root: string
  /** The copy of the workspace, and the worker's own folder. */
  folder: string
  /** What belongs to the copy and is no part of it. */
  aside: string
  /** The package caches of all workers of its workspace. */
  caches: string
  /** Its folder is still in the workspace's `_agents/`. */
  isUnmoved: boolean
  copy: Copy | undefined
  work: Work
  usedAt: number
}

type Row = Pick<Worker, 'id' | 'parent' | 'label' | 'name' | 'workspace' | 'usedAt'> &
  Record<'top' | 'copy' | 'work', string | null>

export type Patch<Facts> = { [Key in keyof Facts]?: Facts[Key] | null }

export const NO_WORK = { files: [], count: 0, leftOut: 0, marked: [], tests: [] }

/** A recorded path as the worker and its parent type it. */
export const shown = ({ prefix }: Worker, path: string): string =>
  prefix === '' ? path : posix.relative(`/${prefix}`, `/${path}`) + (path.endsWith('/') ? '/' : '')

/** Such as a worktree that was removed. To make it again, or to call it unchanged, would hide that. */
export function assertDirectory({ workspace }: Worker): void {
  if (!existsSync(workspace)) throw new MusterError('directory-gone', { path: workspace })
}

export const hasLostFolder = ({ copy, root }: Worker): boolean => copy !== undefined && !existsSync(root)

/** Which folder is whose, and what is known of each. That lies in the ledger, out of the workers' reach. */
export class Workers {
  readonly #ledger: Ledger
  readonly #home: string
  #realHome: string | undefined

  /** `home` is Muster's own folder. */
  constructor(ledger: Ledger, home: string) {
    this.#ledger = ledger
    this.#home = home
  }

  /** A sandbox takes real paths. The folder exists once the ledger is open. */
  get home(): string {
    return (this.#realHome ??= realpathSync.native(this.#home))
  }

  get(id: string): Worker | undefined {
    return this.#where('id = ?', id)[0]
  }

  /** The same worker as the ledger has it now. */
  fresh({ id, label }: Worker): Worker {
    const worker = this.get(id)
    if (!worker) throw new MusterError('unknown-worker', { typed: label, known: [] })
    return worker
  }

  all(): Worker[] {
    return this.#where('true')
  }

  of(parent: string): Worker[] {
    return this.#where('parent = ?', parent)
  }

  /** The workers of `parent` at all depths. */
  below(parent: string): Worker[] {
    return this.of(parent).flatMap((worker) => [worker, ...this.below(worker.id)])
  }

  /** `id` if it is a worker, and the workers above it, nearest first. */
  lineage(id: string): Worker[] {
    const worker = this.get(id)
    return worker ? [worker, ...this.lineage(worker.parent)] : []
  }

  hasAny(parent: string): boolean {
    return this.#ledger.get('SELECT 1 FROM workers WHERE parent = ? LIMIT 1', parent) !== undefined
  }

  /** Finds one of a parent's workers by its id, its label or its folder, and failing that one of theirs. */
  named(parent: string, name: string): Worker {
    const key = nameKey(name).replace(/[/\\]$/, '')
    const all = this.below(parent)
    const matches = all.filter((worker) =>
      [worker.id, worker.label, worker.name, worker.folder].some((each) => nameKey(each) === key),
    )
    const own = matches.filter((worker) => worker.parent === parent)
    const [match, ...others] = own.length > 0 ? own : matches
    if (!match) throw new MusterError('unknown-worker', { typed: name, known: all.map((each) => each.name) })
    if (others.length === 0) return match
    throw new MusterError('ambiguous-name', { typed: name, known: [match, ...others].map(({ id }) => id) })
  }

  /** Gives a worker a name that no other has in this workspace and that nothing on the disk has. */
  async register(id: string, parent: string, label: string, cwd: string): Promise<Worker> {
    const workspace = realpathSync.native(cwd)
    const top = this.get(parent)?.top ?? (await topOf(workspace))
    const slug = slugOf(label)
    const isFree = (name: string): boolean =>
      this.#where('workspace = ? AND name = ?', workspace, name).length === 0 &&
      !existsSync(join(this.#placeOf(workspace), name))
    return this.#ledger.write(() => {
      const known = this.get(id)
      if (known) return known
      let name = slug
      for (let nth = 2; !isFree(name); nth++) name = `${slug}-${nth}`
      const row = { id, parent, label, workspace, name, top, usedAt: Date.now() }
      const sql = `INSERT INTO workers (${Object.keys(row).join(', ')}) VALUES (?, ?, ?, ?, ?, ?, ?)`
      this.#ledger.run(sql, ...Object.values(row))
      return this.#workerOf({ ...row, copy: null, work: null })
    })
  }

  /** Within a transaction. In a patch, null removes a fact. */
  update(id: string, column: 'copy', patch: Patch<Copy> | null): void
  update(id: string, column: 'work', patch: Patch<Work>): void
  update(id: string, column: 'copy' | 'work', patch: object | null): void {
    const sql = `UPDATE workers SET usedAt = ?, ${column} = json_patch(coalesce(${column}, '{}'), ?) WHERE id = ?`
    this.#ledger.run(sql, Date.now(), patch && JSON.stringify(patch), id)
  }

  #placeOf(workspace: string): string {
    const digest = createHash('sha256').update(workspace).digest('hex').slice(0, 8)
    return join(this.home, 'work', `${slugOf(basename(workspace))}-${digest}`)
  }

  #where(condition: string, ...params: string[]): Worker[] {
    return this.#ledger
      .all<Row>(`SELECT * FROM workers WHERE ${condition} ORDER BY rowid`, ...params)
      .map((row) => this.#workerOf(row))
  }

  #workerOf(row: Row): Worker {
    const top = row.top ?? row.workspace
    const prefix = within(top, row.workspace) ?? ''
    const place = this.#placeOf(row.workspace)
    return {
      ...row,
      top,
      prefix,
      root: join(place, row.name),
      folder: join(place, row.name, prefix),
      aside: join(place, '.aside', row.name),
      caches: join(place, '.caches'),
      isUnmoved: row.top === null,
      copy: row.copy === null ? undefined : (JSON.parse(row.copy) as Copy),
      work: { ...NO_WORK, ...(JSON.parse(row.work ?? '{}') as Partial<Work>) },
    }
  }
}
