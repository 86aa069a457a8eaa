import { existsSync, readdirSync } from 'node:fs'
import { isAbsolute, join, resolve, sep } from 'node:path'
import type { SearchPass, SearchRequest } from '../host/confine/search.ts'
import { within } from '../paths.ts'
import { AGENTS, isUnder, SCRATCH, SEARCH_MARKER } from './paths.ts'
import type { View } from './view.ts'

/** The place in the view that a relative path means. `_agents/…` always means the workspace's. */
function placeOf(view: View, typed: string): string | undefined {
  const path = isAbsolute(typed) ? undefined : within(view.top.root, resolve(view.top.root, typed))
  return path === undefined || isUnder(AGENTS, path) ? undefined : path
}

/** Where a worker's write goes: a relative path is in its own folder. */
export function writePath(view: View, typed: string): string {
  const { root } = view.top
  const target = resolve(root, typed)
  const path = isAbsolute(typed) ? undefined : within(root, target)
  return path !== undefined && isUnder(AGENTS, path) ? join(view.workspace, path) : target
}

/** What a worker reads: its own copy where it has one, else its parent's. */
export function readPath(view: View, typed: string): string {
  const path = placeOf(view, typed)
  return path === undefined ? writePath(view, typed) : view.locate(path).location
}

/** A whole segment or alternative of a glob, which `test_agents.py` is not. */
const NAMES_AGENTS = new RegExp(`(^|[/{,])${AGENTS}($|[/},])`)

export const hasWorkerFolders = (directory: string): boolean => existsSync(join(directory, AGENTS, '.ignore'))

/** One search from the workspace, which leaves out the workers' folders unless it names them. */
export function plainSearch(workspace: string, { path, pattern }: SearchRequest): SearchPass[] {
  const agents = join(workspace, AGENTS)
  const start = resolve(workspace, path ?? '')
  const all = (found: string) => found
  if (start === agents && existsSync(agents)) {
    // From here ripgrep would skip each of them as ignored.
    const folders = readdirSync(agents, { withFileTypes: true }).filter((entry) => entry.isDirectory())
    return folders.map(({ name }) => ({ cwd: workspace, path: join(AGENTS, name), show: all }))
  }
  if (within(agents, start) !== undefined || NAMES_AGENTS.test(pattern ?? ''))
    return [{ cwd: workspace, path, show: all }]
  const isCopy = (file: string): boolean => {
    const at = file.indexOf(`${sep}${AGENTS}${sep}`, start.length - 1)
    return within(agents, file) !== undefined || (at >= 0 && hasWorkerFolders(file.slice(0, at)))
  }
  const show = (found: string) => (isCopy(resolve(workspace, found)) ? undefined : found)
  return [{ cwd: workspace, path, show }]
}

const absolute = (pass: SearchPass): SearchPass => ({
  ...pass,
  show: (found) => pass.show(found) && resolve(pass.cwd, found),
})

/** A worker searches what it reads. Its own files show as relative paths and all others in full. */
export function workerSearch(view: View, request: SearchRequest): SearchPass[] {
  const { workspace } = view
  const { root: folder } = view.top
  const typed = request.path ?? '.'
  const own = (path: string): SearchPass => ({
    cwd: folder,
    path: path || undefined,
    show: (found) => {
      const shown = within(folder, resolve(folder, found)) ?? found
      return shown === SEARCH_MARKER.name || isUnder(SCRATCH, shown) ? undefined : shown
    },
  })
  const path = placeOf(view, typed)
  if (path === undefined) {
    const target = writePath(view, typed)
    const inside = within(folder, target)
    return inside === undefined
      ? plainSearch(workspace, { ...request, path: target }).map(absolute)
      : [own(inside)]
  }
  const passes = view.roots
    .filter((root) => existsSync(join(root, path)))
    .flatMap((root): SearchPass[] => {
      if (root === folder) return [own(path)]
      const isCurrent = (file: string) => view.locate(within(root, file) ?? '').location === file
      return plainSearch(root, request)
        .map(absolute)
        .map((pass) => ({
          ...pass,
          show: (found) => (isCurrent(resolve(root, found)) ? pass.show(found) : undefined),
        }))
    })
  // With nothing there, the host's own error is the answer.
  return passes.length > 0 ? passes : plainSearch(workspace, request)
}
