import { resolve } from 'node:path'
import { MusterError } from '../../errors.ts'
import { within } from '../../paths.ts'

/** The name of a file that is being put in place. One serves, since a folder takes one file at a time. */
export const STAGING = '.muster-tmp-merge'

export const isUnder = (folder: string, path: string): boolean =>
  folder === '' || path === folder || path.startsWith(`${folder}/`)

export const isUnderAny = (named: readonly string[], path: string): boolean =>
  named.some((each) => isUnder(each, path))

/** The folders above a relative path, outermost first. */
export const foldersAbove = (path: string): string[] =>
  [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index))

// Other spellings reach the same folder on macOS and Windows.
const RESERVED = /(^|\/)(\.git|git~1)[. ]*(\/|$)|(^|\/)\.muster-tmp/i

/** Whether a path is one that is never checked out and never merged. */
export const isReserved = (path: string): boolean => RESERVED.test(path.replaceAll(/\p{Cf}/gu, ''))

/** Reads a path as a model types it. It starts from `directory`, and is returned from the first of `roots` that holds it. */
export function parsePath(typed: string, directory: string, roots: readonly string[]): string {
  const text = typed.trim().replaceAll('\\', '/')
  if (text === '' || text.includes('\0')) {
    throw new MusterError('bad-path', { path: typed })
  }
  const target = resolve(directory, text)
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

/** Finds where a text names `root` or a path in it, and not another folder whose name merely begins alike. */
export const mentionsOf = (root: string): RegExp =>
  new RegExp(`(?<![\\w.-])${root.replaceAll(/[\\^$.*+?()[\]{}|]/g, '\\$&')}(?![\\w.-])`, 'g')
