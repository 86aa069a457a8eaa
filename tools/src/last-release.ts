import { globSync } from 'node:fs'
import { join } from 'node:path'
import { execa } from 'execa'
import { buildOnce, USER_CACHE } from './cache.ts'
import { REPO } from './pack.ts'

/** The commit of Muster's last release. What it stored has to open in this one. */
export const LAST_RELEASE = '425900a'

/** A download, or a clone without history, cannot build it. */
export const hasLastRelease = async (): Promise<boolean> =>
  !(await execa('git', ['cat-file', '-e', `${LAST_RELEASE}^{commit}`], { cwd: REPO, reject: false })).failed

async function build(cwd: string): Promise<string> {
  const archive = execa('git', ['archive', LAST_RELEASE], { cwd: REPO, encoding: 'buffer' })
  await archive.pipe('tar', ['-x'], { cwd })
  await execa('pnpm', ['install', '--frozen-lockfile', '--prefer-offline', '--ignore-scripts'], { cwd })
  await execa('pnpm', ['run', 'muster:dist'], { cwd })
  return join(cwd, 'dist')
}

/** They are built from the repository's history on first use. */
export async function lastReleaseTarballs(packages: string[]): Promise<string[]> {
  const folder = join(USER_CACHE, 'released', LAST_RELEASE)
  await buildOnce(folder, build)
  return packages.flatMap((name) =>
    globSync(`dsh-muster-${name}-*.tgz`, { cwd: folder }).map((file) => join(folder, file)),
  )
}
