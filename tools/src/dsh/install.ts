import { cpSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { execa } from 'execa'
import { buildOnce } from '../cache.ts'
import {
  askedRelease,
  currentDsh,
  type Dsh,
  executableIn,
  folderOf,
  FROM_NPM,
  MAIN,
  recipeOf,
  type Release,
  UNPACKED,
} from './releases.ts'

const PYTHON = process.platform === 'win32' ? 'python' : 'python3'

async function unpack(folder: string): Promise<void> {
  const patch = join(folder, 'unpack.json')
  const row = {
    id: 'unpack',
    name: join(import.meta.dirname, 'unpack.mjs'),
    config: { to: join(folder, 'unpacked') },
  }
  writeFileSync(patch, JSON.stringify([{ insert: [row] }]))
  await execa(executableIn(folder), ['--profile', 'headless', '--patch', patch, 'unpack'], {
    env: { DSH_HOME: join(folder, 'home') },
  })
  // The executable keeps ripgrep beside it. On Node, the search tools look for it in its package.
  const [, stem, extension = ''] = /^(.*?)(\.exe)?$/.exec(executableIn(folder)) ?? []
  const ripgrep = `unpacked/node_modules/@vscode/ripgrep-${process.platform}-${process.arch}/bin/rg${extension}`
  cpSync(`${stem}-rg${extension}`, join(folder, ripgrep))
}

/** Installs a release unless it is there. */
export async function install(release: Release): Promise<void> {
  if (release === FROM_NPM) return
  const folder = folderOf(release)
  await buildOnce(folder, async (scratch) => {
    console.error(`Installing DSH ${release} into ${folder}`)
    const pinned = ['--no-deps', '--require-hashes', '-r', join(recipeOf(release), 'requirements.txt')]
    await execa(PYTHON, ['-m', 'pip', 'install', '--quiet', '--target', scratch, ...pinned])
    // A wheel can install on a system that then cannot run it.
    await execa(executableIn(scratch), ['--version'])
    if (release === UNPACKED) await unpack(scratch)
    return scratch
  }).catch((cause: Error) => {
    const advice = `DSH ${release} cannot be installed here. It needs Python 3.10 with pip.`
    throw new Error(`${advice}\n${cause.message}`, { cause })
  })
}

/** Installs a release. If it cannot, says so with what happens `instead`, and returns false. */
export const tryInstall = (release: Release, instead: string): Promise<boolean> =>
  install(release).then(
    () => true,
    ({ message }: Error) => {
      console.error(`${message}\n${instead}`)
      return false
    },
  )

/** Installs the DSH that the environment names, or else `preferred`, or else the one from npm, and makes it current. */
export async function prepareDsh(preferred: Release = MAIN): Promise<Dsh> {
  if (process.env.DSH_BIN) return currentDsh()
  const asked = askedRelease()
  if (asked) await install(asked)
  else
    process.env.MUSTER_HOST = (await tryInstall(preferred, `Using DSH ${FROM_NPM}.`)) ? preferred : FROM_NPM
  return currentDsh()
}
