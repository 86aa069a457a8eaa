// A copy's own repositories. They borrow the project's objects, so the history is there and costs nothing.
import { appendFileSync, copyFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { makeLink } from '../../system/files.ts'
import { type Entry, removeTree } from '../files/disk.ts'
import { git } from '../files/git.ts'
import { inBatches } from '../files/pace.ts'
import { type Repository, repositoryOf } from '../files/repositories.ts'
import { type FileStep, kindOf } from '../files/states.ts'
import type { Chore, Worker } from '../workers.ts'
import type { WorkingCopy } from './working-copy.ts'

/** How files are read, and who commits. Remotes, hooks and filters are left behind. */
const CARRIED = /^(user\.(name|email)|core\.(autocrlf|eol|filemode|symlinks|excludesfile|attributesfile))$/

/** Later entries win, so the first two serve only where git knows no one. */
const settingsFor = ({ settings }: Repository): [string, string][] => [
  ['user.name', 'Muster worker'],
  ['user.email', 'worker@muster.invalid'],
  ...settings.filter(([key]) => CARRIED.test(key)),
  // A key to sign with is out of the fence's reach, and no process may outlive a command.
  ...['commit.gpgsign', 'tag.gpgsign', 'core.fsmonitor', 'maintenance.auto'].map((key): [string, string] => [
    key,
    'false',
  ]),
  ['gc.auto', '0'],
]

/** A filter is a program, perhaps one in the copy, and may need a key or a server. So the copy commits files as they are. */
export const NO_FILTERS = '* -filter\n'

function configLines([key, value]: [string, string]): string {
  const [section, name] = key.split('.')
  return `[${section}]\n\t${name} = ${JSON.stringify(value)}\n`
}

/** Holds a link to the objects of each repository. A sandbox that hides the project mounts them here. */
export const objectLinksOf = ({ aside }: Worker): string => join(aside, 'objects')

function put(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, text)
}

/** Makes a repository at the last commit of `repository`. It needs none of the copy's files yet. */
export async function beginRepository(worker: Worker, repository: Repository, nth: number): Promise<void> {
  const { path, format, objects, refs, head, branch, shallow, excludes } = repository
  const [folder, link] = [join(worker.root, path), join(objectLinksOf(worker), String(nth))]
  const inGit = (name: string): string => join(folder, '.git', name)
  await git(folder, [
    '-c',
    'init.defaultRefFormat=files',
    'init',
    '-q',
    '--template=',
    `--object-format=${format}`,
  ])
  // An asynchronous file call would wait for a slice of the listing that runs meanwhile, and so hold git up.
  mkdirSync(dirname(link), { recursive: true })
  await removeTree(link)
  makeLink(objects, link)
  put(inGit('objects/info/alternates'), `${link}\n`)
  appendFileSync(inGit('config'), settingsFor(repository).map(configLines).join(''))
  put(inGit('packed-refs'), refs && `${refs}\n`)
  put(inGit('HEAD'), branch ? `ref: ${branch}\n` : `${head}\n`)
  put(inGit('info/attributes'), NO_FILTERS)
  if (existsSync(excludes[0])) copyFileSync(excludes[0], inGit('info/exclude'))
  if (existsSync(shallow)) copyFileSync(shallow, inGit('shallow'))
  if (head) await git(folder, ['read-tree', head])
}

const SUBMODULE = '160000'

/** The paths of `repository` in which the copy may differ from its last commit. */
async function uncommitted(
  repository: Repository,
  all: readonly Repository[],
  listed: ReadonlyMap<string, Entry>,
  copied: readonly string[],
): Promise<string[]> {
  const paths: string[] = []
  const base = repository.path && `${repository.path}/`
  for await (const batch of inBatches(repository.committed))
    for (const [inner, [mode]] of batch) {
      const kind = listed.get(base + inner)?.kind
      if (kind === undefined || (kind === 'folder' && mode !== SUBMODULE)) paths.push(inner)
    }
  for await (const batch of inBatches([...copied, ...all.map(({ path }) => path).filter(Boolean)]))
    for (const path of batch) {
      const [holder, inner = ''] = repositoryOf(all, path)
      if (holder === repository) paths.push(inner)
    }
  return paths
}

/** Commits what the worker was given, so that its status and diff show its own work alone. `copied` are the files that git did not write. */
export async function commitStart(
  { root }: Worker,
  repositories: readonly Repository[],
  listed: ReadonlyMap<string, Entry>,
  copied: readonly string[],
): Promise<void> {
  // A submodule's commit is part of the repository above it.
  for (const repository of repositories.toReversed()) {
    const { path, head, branch } = repository
    const folder = join(root, path)
    const paths = await uncommitted(repository, repositories, listed, copied)
    if (head && paths.length === 0) continue
    const update = ['update-index', '-q', '--add', '--remove', '--replace', '-z', '--stdin']
    await git(folder, update, paths.map((each) => `${each}\0`).join(''))
    const tree = await git(folder, ['write-tree', '--missing-ok'])
    if (head && tree === (await git(folder, ['rev-parse', `${head}^{tree}`]))) continue
    const parents = head ? ['-p', head] : []
    const commit = await git(folder, ['commit-tree', tree, ...parents, '-m', 'Where this worker started'])
    put(join(folder, '.git', branch ?? 'HEAD'), `${commit}\n`)
  }
}

const shellWord = (word: string): string => `'${word.replaceAll("'", `'\\''`)}'`

const commitScript = (repository: string, incoming: string, list: string): string => `set -e
cd ${shellWord(repository)}
index=$(git rev-parse --absolute-git-dir)/muster-index
GIT_INDEX_FILE=$index git read-tree HEAD
GIT_INDEX_FILE=$index git --work-tree=${shellWord(incoming)} update-index --add --remove --replace -z --stdin < ${shellWord(list)}
tree=$(GIT_INDEX_FILE=$index git write-tree --missing-ok)
rm "$index"
git update-ref HEAD "$(git commit-tree "$tree" -p HEAD -m 'What its parent has changed since')"
git --literal-pathspecs reset -q --pathspec-from-file=${shellWord(list)} --pathspec-file-nul
`

/**
 * Returns commands that commit the parent's later changes in the copy. They have to run in the fence, since the
 * repository is the worker's by now. `write` puts the parent's versions under the folder that it is given.
 */
export async function commitLater(
  { worker, facts }: WorkingCopy,
  steps: readonly FileStep[],
  write: (folder: string) => Promise<unknown>,
): Promise<Chore[]> {
  const repositories = (facts.extent === 'whole' ? facts.repositories : []).map((path) => ({ path }))
  const files = steps.filter(({ before, after }) =>
    [before, after].some((state) => state && kindOf(state) !== 'folder'),
  )
  const byRepository = Map.groupBy(files, ({ path }) => repositoryOf(repositories, path)[0])
  byRepository.delete(undefined)
  if (byRepository.size === 0) return []
  const folder = join(worker.aside, 'incoming', String(Date.now()))
  await write(join(folder, 'files'))
  const commands: Chore[] = []
  for (const [{ path } = { path: '' }, own] of byRepository) {
    const [incoming, script] = [join(folder, 'files', path), join(folder, `${commands.length}.sh`)]
    mkdirSync(incoming, { recursive: true })
    put(`${script}.paths`, own.map((step) => `${repositoryOf(repositories, step.path)[1]}\0`).join(''))
    put(script, commitScript(join(worker.root, path), incoming, `${script}.paths`))
    commands.push({ command: `sh ${shellWord(script)}`, directory: '' })
  }
  return commands
}
