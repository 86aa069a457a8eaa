import { existsSync, realpathSync } from 'node:fs'
import { isAbsolute, relative, sep } from 'node:path'

/** `target` as seen from `root`, with forward slashes; '' for the root itself, undefined outside it. */
export function within(root: string, target: string): string | undefined {
  const parts = relative(root, target).split(sep)
  const path = parts.join('/')
  return parts[0] === '..' || isAbsolute(path) ? undefined : path
}

const real = (path: string): string => (existsSync(path) ? realpathSync.native(path) : path)

/** Whether `target` is in `root`, whatever links lead to either. */
export const liesIn = (root: string, target: string): boolean =>
  root === target || within(real(root), real(target)) !== undefined

/** An absolute path as a receipt gives it: from the conversation's workspace if it lies there. */
export const fromWorkspace = (workspace: string | undefined, path: string): string =>
  workspace === undefined ? path : (within(workspace, path) ?? within(real(workspace), path) ?? path)
