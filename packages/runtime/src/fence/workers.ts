import { appendFileSync, existsSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { MusterError } from '../errors.ts'
import type { Ledger } from '../ledger/ledger.ts'
import { nameKey } from '../text.ts'
import { probe } from './disk.ts'
import { AGENTS, folderOf, SEARCH_MARKER, slugOf } from './paths.ts'
import { LINK_MODE, type State, type Version } from './versions.ts'
import { type Layer, View } from './view.ts'

export interface Worker {
  id: string
  parent: string
  label: string
  /** The real path of the directory that it was started in, and that its merge goes to. */
  workspace: string
  /** Of its folder in `_agents/`. */
  name: string
}

const IGNORE_FILES = ['.gitignore', '.ignore']

const shortPath = ({ name }: Pick<Worker, 'name'>): string => `${AGENTS}/${name}`

/** Such as a worktree that was removed. To make it again, or to call it unchanged, would hide that work is lost. */
export function assertDirectory({ workspace }: Worker): void {
  if (!existsSync(workspace)) throw new MusterError('directory-gone', { path: workspace })
}

/** False if the folder is missing. Anything else in its place would lead writes astray, and is refused. */
function hasFolder(worker: Pick<Worker, 'workspace' | 'name'>): boolean {
  const entry = probe(worker.workspace, shortPath(worker))
  if (entry.kind === 'folder' || entry.kind === 'missing') return entry.kind === 'folder'
  const { kind, location } = entry.kind === 'blocked' ? entry.by : entry
  throw new MusterError('bad-folder', { path: location, kind })
}

/** Lists a worker's folder in the ignore files of `_agents/`, which may hold the project's own files too. */
function hide({ workspace, name }: Worker): void {
  const folder = join(workspace, AGENTS)
  const created = IGNORE_FILES.filter((file) => probe(folder, file).kind === 'missing')
  const wanted = [...created.map((file) => `/${file}`), `/${name}/`]
  for (const { kind, location } of IGNORE_FILES.map((file) => probe(folder, file))) {
    if (kind !== 'file' && kind !== 'missing') continue
    const rules = kind === 'file' ? readFileSync(location, 'utf8') : ''
    const lacking = wanted.filter((rule) => !rules.split(/\r?\n/).includes(rule))
    const gap = /[^\n]$/.test(rules) ? '\n' : ''
    if (lacking.length > 0) appendFileSync(location, `${gap}${lacking.join('\n')}\n`)
  }
}

/** Which folder is whose, and what each worker has checked out. Both lie in the ledger, out of the workers' reach. */
export class Workers {
  readonly #ledger: Ledger

  constructor(ledger: Ledger) {
    this.#ledger = ledger
  }

  get(id: string): Worker | undefined {
    return this.#ledger.get('SELECT * FROM workers WHERE id = ?', id)
  }

  of(parent: string): Worker[] {
    return this.#ledger.all('SELECT * FROM workers WHERE parent = ? ORDER BY rowid', parent)
  }

  hasAny(parent: string): boolean {
    return this.#ledger.get('SELECT 1 FROM workers WHERE parent = ? LIMIT 1', parent) !== undefined
  }

  /** Finds one of a parent's workers by its id, its label or its folder. */
  named(parent: string, name: string): Worker {
    const key = nameKey(name).replace(/[/\\]$/, '')
    const all = this.of(parent)
    const namesOf = (worker: Worker) => [
      worker.id,
      worker.label,
      worker.name,
      shortPath(worker),
      folderOf(worker),
    ]
    const [match, ...others] = all.filter(
      (worker) =>
        namesOf(worker).some((each) => nameKey(each) === key) ||
        (key.includes(`/${AGENTS}/`) && nameKey(folderOf(worker)).endsWith(`/${key}`)),
    )
    if (match && others.length === 0) return match
    const known = (match ? [match, ...others] : all).map(shortPath)
    if (match) throw new MusterError('ambiguous-name', { typed: name, known })
    throw new MusterError('unknown-worker', { typed: name, known })
  }

  /** Gives a worker a name that no other has had in this workspace and that nothing on the disk has. */
  async register(id: string, parent: string, label: string, cwd: string): Promise<Worker> {
    const workspace = realpathSync.native(cwd)
    const slug = slugOf(label)
    const isFree = (name: string): boolean =>
      !this.#ledger.get('SELECT 1 FROM workers WHERE workspace = ? AND name = ?', workspace, name) &&
      ['missing', 'blocked'].includes(probe(workspace, shortPath({ name })).kind)
    return this.#ledger.write(() => {
      const known = this.get(id)
      if (known) return known
      let name = slug
      for (let nth = 2; !isFree(name); nth++) name = `${slug}-${nth}`
      this.#ledger.run('INSERT INTO workers VALUES (?, ?, ?, ?, ?)', id, parent, label, workspace, name)
      return { id, parent, label, workspace, name }
    })
  }

  /** Makes the folder if it is missing, with the files that hide it from git and from others' searches. */
  async ensureFolder(worker: Worker): Promise<void> {
    const folder = folderOf(worker)
    if (!hasFolder(worker)) {
      assertDirectory(worker)
      // Bases without their folder would read as the deletion of every file.
      await this.#ledger.write(() => this.#ledger.run('DELETE FROM bases WHERE worker = ?', worker.id))
      mkdirSync(folder, { recursive: true })
    }
    hide(worker)
    const marker = probe(folder, SEARCH_MARKER.name)
    if (marker.kind === 'missing') writeFileSync(marker.location, SEARCH_MARKER.text)
  }

  /** The files that it has checked out. */
  bases(worker: Worker): Map<string, Version> {
    if (!hasFolder(worker)) return new Map()
    const rows = this.#ledger.all<Version & { path: string }>(
      'SELECT path, hash, mode, stamp FROM bases WHERE worker = ? AND mode != ?',
      worker.id,
      LINK_MODE,
    )
    return new Map(rows.map(({ path, ...version }) => [path, version]))
  }

  /** The links that it has checked out, with the targets that they had. */
  links(worker: Worker): Map<string, string> {
    if (!hasFolder(worker)) return new Map()
    const sql = 'SELECT path, hash FROM bases WHERE worker = ? AND mode = ?'
    const rows = this.#ledger.all<{ path: string; hash: string }>(sql, worker.id, LINK_MODE)
    return new Map(rows.map(({ path, hash }) => [path, hash]))
  }

  /** Whether it has checked out a file at `path`. */
  hasBase(worker: string, path: string): boolean {
    const sql = 'SELECT 1 FROM bases WHERE worker = ? AND path = ? AND mode != ?'
    return this.#ledger.get(sql, worker, path, LINK_MODE) !== undefined
  }

  /** Within a transaction. */
  setBase(worker: string, path: string, state: State): void {
    if (state)
      this.#ledger.run(
        'REPLACE INTO bases VALUES (?, ?, ?, ?, ?)',
        worker,
        path,
        state.hash,
        state.mode,
        state.stamp ?? null,
      )
    else this.#ledger.run('DELETE FROM bases WHERE worker = ? AND path = ?', worker, path)
  }

  /** What the agent `id` sees, be it a worker or not. */
  viewOf(id: string, workspace: string): View {
    const worker = this.get(id)
    if (!worker) return new View({ root: workspace })
    const exists = hasFolder(worker)
    const top: Layer = { root: folderOf(worker), bases: { has: (path) => exists && this.hasBase(id, path) } }
    return new View(top, ...this.viewOf(worker.parent, workspace).layers)
  }
}
