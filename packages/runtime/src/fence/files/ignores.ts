import { existsSync, readFileSync } from 'node:fs'
import { posix } from 'node:path'
import { type Entry, probe } from './disk.ts'
import { foldersAbove } from './paths.ts'
import ignore, { type Ignore } from 'ignore'

const OPTIONS = { ignorecase: process.platform !== 'linux', allowRelativePaths: true }

const rulesIn = (file: string): Ignore =>
  ignore(OPTIONS).add(existsSync(file) ? new TextDecoder().decode(readFileSync(file)) : '')

/** Tells what the rules of git ignore in a project. `.gitignore` files count even where there is no repository. */
export class Ignores {
  readonly #roots: readonly string[]
  readonly #outer: Ignore[]
  readonly #rules = new Map<string, Ignore | undefined>()

  /** A `.gitignore` is taken from the first of `roots` that has it. `excludes` are the files of rules that lie outside the project. */
  constructor(roots: readonly string[], excludes: readonly string[]) {
    this.#roots = roots
    this.#outer = excludes.map(rulesIn)
  }

  has({ path, kind }: Pick<Entry, 'path' | 'kind'>): boolean {
    if (path === '') return false
    const name = kind === 'folder' ? `${path}/` : path
    const verdicts = [
      ...foldersAbove(path)
        .toReversed()
        .map((folder) => this.#rulesOf(folder)?.test(name.slice(folder.length + 1))),
      ...[this.#rulesOf(''), ...this.#outer].map((rules) => rules?.test(name)),
    ]
    return verdicts.find((verdict) => verdict?.ignored || verdict?.unignored)?.ignored ?? false
  }

  #rulesOf(folder: string): Ignore | undefined {
    if (!this.#rules.has(folder)) {
      const file = this.#roots
        .map((root) => probe(root, posix.join(folder, '.gitignore')))
        .find(({ kind }) => kind === 'file')
      this.#rules.set(folder, file && rulesIn(file.location))
    }
    return this.#rules.get(folder)
  }
}
