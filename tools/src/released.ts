import { existsSync, globSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { execa } from 'execa'
import { USER_CACHE } from './dsh/releases.ts'
import { REPO } from './pack.ts'

/** The last release. What it stored has to open in this one. */
export const RELEASED = '425900a'

const CACHE = join(USER_CACHE, 'released')

/** A download, or a clone without history, cannot build it. */
export const hasReleased = async (): Promise<boolean> =>
  !(await execa('git', ['cat-file', '-e', `${RELEASED}^{commit}`], { cwd: REPO, reject: false })).failed

async function build(folder: string): Promise<void> {
  mkdirSync(CACHE, { recursive: true })
  const cwd = mkdtempSync(join(CACHE, 'source-'))
  try {
    const archive = execa('git', ['archive', RELEASED], { cwd: REPO, encoding: 'buffer' })
    await archive.pipe('tar', ['-x'], { cwd })
    await execa('pnpm', ['install', '--frozen-lockfile', '--prefer-offline', '--ignore-scripts'], { cwd })
    await execa('pnpm', ['run', 'muster:dist'], { cwd })
    renameSync(join(cwd, 'dist'), folder)
  } catch (error) {
    // The tests of another host may have finished the same build meanwhile.
    if (!existsSync(folder)) throw error
  } finally {
    rmSync(cwd, { recursive: true, force: true })
  }
}

/** The tarballs of the last release, which are built from the repository's history on first use. */
export async function releasedTarballs(packages: string[]): Promise<string[]> {
  const folder = join(CACHE, RELEASED)
  if (!existsSync(folder)) await build(folder)
  return packages.flatMap((name) =>
    globSync(`dsh-muster-${name}-*.tgz`, { cwd: folder }).map((file) => join(folder, file)),
  )
}
