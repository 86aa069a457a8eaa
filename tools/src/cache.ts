import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { dirname } from 'node:path'
import { renameSync } from '@dsh-muster/runtime/system'
import envPaths from 'env-paths'

export const USER_CACHE = envPaths('dsh-muster', { suffix: '' }).cache

/**
 * Makes `folder` unless it is there, so that it appears whole or not at all.
 * `build` works in an empty scratch folder, and returns the path in it that becomes `folder`.
 */
export async function buildOnce(folder: string, build: (scratch: string) => Promise<string>): Promise<void> {
  if (existsSync(folder)) return
  mkdirSync(dirname(folder), { recursive: true })
  const scratch = mkdtempSync(`${folder}-`)
  try {
    renameSync(await build(scratch), folder)
  } catch (error) {
    // Another process may have finished the same build meanwhile.
    if (!existsSync(folder)) throw error
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}
