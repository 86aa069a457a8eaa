import { randomUUID } from 'node:crypto'
import { constants, copyFileSync, mkdirSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import stubborn from 'stubborn-fs'
import { codeOf } from '../errors.ts'

const isWindows = (): boolean => process.platform === 'win32'

/** Windows refuses a rename while a virus scanner or an indexer has the file open. Elsewhere a refusal is final. */
const patience = (ms: number): { timeout: number } => ({ timeout: isWindows() ? ms : 0 })

export const rename = (from: string, to: string): Promise<void> =>
  stubborn.retry.rename(patience(7500))(from, to)

/** It gives up sooner than `rename`, since the process stands still meanwhile. */
export const renameSync = (from: string, to: string): void =>
  stubborn.retry.renameSync(patience(1000))(from, to)

/** Writes all of `text` or none of it, for the owner's eyes only. */
export function writeWhole(path: string, text: string, mode = 0o600): void {
  const draft = join(dirname(path), `.${randomUUID()}.tmp`)
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
  try {
    writeFileSync(draft, text, { mode, flush: true })
    renameSync(draft, path)
  } finally {
    rmSync(draft, { force: true })
  }
}

/**
 * Makes a symbolic link, and returns true. Windows allows that only in Developer Mode, so there it may return false
 * and leave a stand-in: a junction for a folder, a copy for a file, and the target's name for a link that leads nowhere.
 * `original` leads to what the link is meant to show, for a caller that has yet to make the target.
 */
export function makeLink(
  target: string,
  location: string,
  original = resolve(dirname(location), target),
): boolean {
  if (!isWindows()) return (symlinkSync(target, location), true)
  const found = statSync(original, { throwIfNoEntry: false })
  try {
    symlinkSync(target, location, found?.isDirectory() ? 'dir' : 'file')
    return true
  } catch (error) {
    if (codeOf(error) !== 'EPERM') throw error
  }
  if (!found) writeFileSync(location, target, { flag: 'wx' })
  else if (found.isDirectory()) symlinkSync(resolve(dirname(location), target), location, 'junction')
  else copyFileSync(original, location, constants.COPYFILE_EXCL)
  return false
}
