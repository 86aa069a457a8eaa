import { join, resolve } from 'node:path'
import { MusterError } from '../errors.ts'
import { within } from '../paths.ts'

export const AGENTS = '_agents'
/** A worker's temporary folder, and the prefix of a file that is being put in place. */
export const SCRATCH = '.muster-tmp'
/** Without this file, ripgrep would hide a worker's files from the worker too. */
export const SEARCH_MARKER = { name: '.ignore', text: '!*\n' }

export const folderOf = ({ workspace, name }: { workspace: string; name: string }): string =>
  join(workspace, AGENTS, name)

export const isUnder = (folder: string, path: string): boolean =>
  folder === '' || path === folder || path.startsWith(`${folder}/`)

export const isUnderAny = (named: readonly string[], path: string): boolean =>
  named.some((each) => isUnder(each, path))

/** The folders above a relative path, outermost first. */
export const foldersAbove = (path: string): string[] =>
  [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index))

// Other spellings reach the same folder on macOS and Windows.
const RESERVED = /^_agents[. ]*(\/|$)|(^|\/)(\.git|git~1)[. ]*(\/|$)|(^|\/)\.muster-tmp/i

/** Whether a path is one that is never checked out and never merged. */
export const isReserved = (path: string): boolean => RESERVED.test(path.replaceAll(/\p{Cf}/gu, ''))

/** Reads a path as a model types it. `roots` are the places it may be in, nearest first. */
export function parsePath(typed: string, roots: readonly string[]): string {
  const text = typed.trim().replaceAll('\\', '/')
  if (text === '' || text.includes('\0')) {
    throw new MusterError('bad-path', { path: typed })
  }
  const target = resolve(roots.at(-1) ?? '', text)
  const path = roots.map((root) => within(root, target)).find((found) => found !== undefined)
  if (path === undefined) {
    throw new MusterError('bad-path/outside', { path: typed })
  }
  if (isReserved(path)) {
    throw new MusterError('bad-path/reserved', { path: typed })
  }
  return path
}

const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/

/** One safe path segment, in the label's own script. */
export function slugOf(label: string): string {
  const words =
    label
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? []
  const slug = Array.from(words.join('-')).slice(0, 40).join('').replace(/-$/, '')
  return DEVICE.test(slug) ? `${slug}-worker` : slug || 'worker'
}
