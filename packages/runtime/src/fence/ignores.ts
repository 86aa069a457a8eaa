import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join, posix, resolve } from 'node:path'
import { within } from '../paths.ts'
import type { Entry } from './disk.ts'
import { foldersAbove } from './paths.ts'
import type { View } from './view.ts'
import ignore, { type Ignore } from 'ignore'

const OPTIONS = { ignorecase: process.platform !== 'linux', allowRelativePaths: true }

const rulesIn = (file: string): Ignore =>
  ignore(OPTIONS).add(existsSync(file) ? new TextDecoder().decode(readFileSync(file)) : '')

/** What git prints, or nothing where git is absent or has no answer. */
function git(cwd: string, ...args: string[]): string {
  const options = { cwd, encoding: 'utf8', maxBuffer: 2 ** 26, timeout: 10_000 } as const
  const { status, stdout } = spawnSync('git', ['-c', 'core.fsmonitor=false', ...args], options)
  return status === 0 ? stdout.replace(/\n$/, '') : ''
}

/** The rules of one file, and the workspace's path as seen from where they apply. */
interface Outer {
  rules: Ignore
  prefix: string
}

function foldersUpToRepository(workspace: string): string[] {
  const folders = [workspace]
  for (let folder = workspace; !existsSync(join(folder, '.git')); folder = dirname(folder)) {
    if (dirname(folder) === folder) return []
    folders.push(dirname(folder))
  }
  return folders
}

/** What only a repository knows: the rules from above the workspace, and the files tracked in spite of a rule. */
function repositoryFacts(workspace: string): { outer: Outer[]; tracked: string[] } {
  const folders = foldersUpToRepository(workspace)
  const top = folders.at(-1)
  if (top === undefined) return { outer: [], tracked: [] }
  const tracked = git(workspace, 'ls-files', '-z', '--cached', '--ignored', '--exclude-standard')
  const local = git(top, 'rev-parse', '--git-path', 'info/exclude')
  const personal = git(top, 'config', '--path', 'core.excludesFile')
  const from = (folder: string, file: string): Outer => ({
    rules: rulesIn(resolve(folder, file)),
    prefix: within(folder, workspace) ?? '',
  })
  const outer = [
    ...folders.slice(1).map((folder) => from(folder, '.gitignore')),
    from(top, local || '.git/info/exclude'),
    from(top, personal || join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'git/ignore')),
  ]
  // A workspace that the repository ignores as a whole is no part of it.
  const apart = outer.some(({ rules, prefix }) => prefix !== '' && rules.ignores(`${prefix}/`))
  return { outer: apart ? [] : outer, tracked: tracked.split('\0') }
}

/** Tells what git ignores in a view. `.gitignore` files count even where there is no repository. */
export class Ignores {
  readonly #view: View
  readonly #outer: Outer[]
  readonly #tracked: Set<string>
  readonly #rules = new Map<string, Ignore | undefined>()

  constructor(view: View) {
    const { outer, tracked } = repositoryFacts(view.workspace)
    this.#view = view
    this.#outer = outer
    this.#tracked = new Set(tracked.flatMap((path) => [path, ...foldersAbove(path)]))
  }

  /** What a walk from `start` leaves out: nothing, if the ignored thing is what was asked for. */
  below(start: Entry): (entry: Entry) => boolean {
    return start.path !== '' && this.#ignores(start) ? () => false : (entry) => this.#ignores(entry)
  }

  #ignores({ path, kind }: Entry): boolean {
    if (this.#tracked.has(path)) return false
    const name = kind === 'folder' ? `${path}/` : path
    const verdicts = [
      ...foldersAbove(path)
        .toReversed()
        .map((folder) => this.#rulesOf(folder)?.test(name.slice(folder.length + 1))),
      this.#rulesOf('')?.test(name),
      ...this.#outer.map(({ rules, prefix }) => rules.test(posix.join(prefix, name))),
    ]
    return verdicts.find((verdict) => verdict?.ignored || verdict?.unignored)?.ignored ?? false
  }

  #rulesOf(folder: string): Ignore | undefined {
    if (!this.#rules.has(folder)) {
      const file = this.#view.locate(posix.join(folder, '.gitignore'))
      this.#rules.set(folder, file.kind === 'file' ? rulesIn(file.location) : undefined)
    }
    return this.#rules.get(folder)
  }
}
