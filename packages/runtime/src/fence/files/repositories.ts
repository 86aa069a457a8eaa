// Reads the project's own repositories, and changes nothing in them.
import { existsSync, realpathSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { liesIn } from '../../paths.ts'
import { askGit, askGitAll } from './git.ts'
import { inBatches } from './pace.ts'
import { foldersAbove } from './paths.ts'

export interface Repository {
  /** Of its work tree, from the project's top. */
  path: string
  objects: string
  format: string
  /** The file that lists where a shallow history ends. It need not exist. */
  shallow: string
  /** The files of ignore rules that lie outside the work tree, the repository's own first. */
  excludes: [own: string, personal: string]
  settings: [key: string, value: string][]
  head: string | undefined
  /** Such as `refs/heads/main`. */
  branch: string | undefined
  /** Lines of an id and a name. */
  refs: string
  /** The mode and the id of each path in the last commit. */
  committed: Map<string, [mode: string, id: string]>
  /** The files in the index, and the folders above them. */
  tracked: Set<string>
}

const hasRepository = (folder: string): boolean => existsSync(join(folder, '.git'))

/** The folder that a copy is made of: the top of the repository that `workspace` is part of, else `workspace`. */
export async function topOf(workspace: string): Promise<string> {
  let top = workspace
  for (; !hasRepository(top); top = dirname(top)) if (dirname(top) === top) return workspace
  if (top === workspace) return top
  // A repository of dotfiles is not the project, and neither is one that ignores it.
  const isApart =
    top === realpathSync.native(homedir()) ||
    (await askGit(workspace, 'check-ignore', '-q', '.')) !== undefined
  return isApart ? workspace : top
}

const personalExcludes = (): string =>
  join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'git/ignore')

/** Undefined where git is absent or does not take the folder for a repository. */
export async function readRepository(top: string, path: string): Promise<Repository | undefined> {
  const folder = join(top, path)
  if (!hasRepository(folder)) return undefined
  const [places = '', config = '', head, branch, refs = '', tree = '', index = ''] = await askGitAll(folder, [
    'rev-parse --show-object-format --git-path objects --git-path shallow --git-path info/exclude --show-toplevel',
    'config --list -z',
    'rev-parse -q --verify HEAD',
    'symbolic-ref -q HEAD',
    "for-each-ref --format='%(objectname) %(refname)' refs/heads refs/tags refs/remotes",
    'ls-tree -r -z HEAD',
    'ls-files -z',
  ])
  const [format = '', objects = '', shallow = '', exclude = '', workTree] = places.split('\n')
  // Git passes over a broken `.git`, and may find a repository further up.
  if (!workTree || !liesIn(folder, workTree)) return undefined

  const committed: Repository['committed'] = new Map()
  for await (const lines of inBatches(tree.split('\0').slice(0, -1)))
    for (const line of lines) {
      const tab = line.indexOf('\t')
      const [mode = '', , id = ''] = line.slice(0, tab).split(' ')
      committed.set(line.slice(tab + 1), [mode, id])
    }
  const tracked = new Set<string>()
  for await (const files of inBatches(index.split('\0')))
    for (const file of files) for (const each of [...foldersAbove(file), file]) tracked.add(each)

  const settings = config.split('\0').map((each): [string, string] => {
    const [key = '', ...value] = each.split('\n')
    return [key, value.length > 0 ? value.join('\n') : 'true']
  })
  const personal = new Map(settings).get('core.excludesfile')?.replace(/^~(?=\/)/, homedir())
  return {
    path,
    objects: resolve(folder, objects),
    format,
    shallow: resolve(folder, shallow),
    excludes: [resolve(folder, exclude), resolve(folder, personal ?? personalExcludes())],
    settings,
    head: head || undefined,
    branch: branch || undefined,
    refs,
    committed,
    tracked,
  }
}

/** The innermost of `repositories` whose work tree holds `path`, and the path from there. They are listed outermost first. */
export function repositoryOf<Each extends { path: string }>(
  repositories: readonly Each[],
  path: string,
): [repository: Each, inner: string] | [] {
  const found = repositories.findLast((each) => each.path === '' || path.startsWith(`${each.path}/`))
  return found ? [found, found.path ? path.slice(found.path.length + 1) : path] : []
}
