// The profile `muster`: DSH's web profile, which has the presets, with Muster's packages. It needs neither pnpm nor a network.
import { hash } from 'node:crypto'
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { messageOf, RUN_PROFILE } from '@dsh-muster/runtime/offline'
import { renameSync, writeWhole } from '@dsh-muster/runtime/system'
import { quoted } from '@dsh-muster/runtime/text'
import { dshCommand, outputOf } from '@dsh-muster/tools/command'
import { extract } from 'tar'
import * as z from 'zod/mini'
import { tarballOf } from '../brought.ts'
import type { Home } from '../home.ts'
import { overlayFor, PATCH_FILE } from './overlay.ts'

export interface Profile {
  /** What boots it. */
  command: [file: string, ...args: string[]]
  /** The patch to boot it with, given the settings of the run's row. */
  overlay: (row: object) => string
}

const HOST_BUNDLES = ['@deepseek-ai/dsh-base', '@deepseek-ai/dsh-web-app']
const PACKAGES = ['background-agents', 'root-planner', 'group-work', 'run']
const BUILD_FILE = '.muster-build'
const DUMP_MS = 60_000

const FIRST_FILES = {
  [PATCH_FILE]: '# Settings for `muster run`. Replace the [] with your first entry.\n[]\n',
  'pnpm-workspace.yaml': 'packages:\n  - .\n\nnodeLinker: hoisted\nautoInstallPeers: false\n',
}

/** A person may have added packages of their own, so all else is kept. */
const Manifest = z.looseObject({
  dependencies: z.optional(z.record(z.string(), z.string())),
  dsh: z.optional(
    z.looseObject({ profile: z.optional(z.looseObject({ bundles: z.optional(z.array(z.string())) })) }),
  ),
})

const textOf = (file: string): string | undefined =>
  existsSync(file) ? readFileSync(file, 'utf8') : undefined

/** Two builds can have one version, so a package is known by its content. */
async function install(scope: string, name: string): Promise<void> {
  const [file, target] = [tarballOf(name), join(scope, name)]
  const build = hash('sha1', readFileSync(file))
  const isInstalled = (): boolean => textOf(join(target, BUILD_FILE)) === build
  if (isInstalled()) return
  const staging = mkdtempSync(join(scope, '.new-'))
  try {
    await extract({ file, cwd: staging, strict: true })
    writeFileSync(join(staging, 'package', BUILD_FILE), build)
    if (existsSync(target) && !isInstalled()) renameSync(target, join(staging, 'old'))
    renameSync(join(staging, 'package'), target)
  } catch (error) {
    // Another run may have done the same meanwhile.
    if (!isInstalled()) throw error
  } finally {
    rmSync(staging, { recursive: true, force: true })
  }
}

function writeManifest(file: string): void {
  const before = textOf(file)
  const manifest = Manifest.parse(JSON.parse(before ?? '{}'))
  const own = Object.fromEntries(PACKAGES.map((name) => [`@dsh-muster/${name}`, `file:${tarballOf(name)}`]))
  const bundles = [
    ...new Set([...HOST_BUNDLES, ...Object.keys(own), ...(manifest.dsh?.profile?.bundles ?? [])]),
  ]
  const after = {
    name: `dsh-profile-${RUN_PROFILE}`,
    private: true,
    ...manifest,
    dependencies: { ...manifest.dependencies, ...own },
    dsh: { ...manifest.dsh, profile: { ...manifest.dsh?.profile, bundles } },
  }
  const text = `${JSON.stringify(after, null, 2)}\n`
  if (text !== before) writeWhole(file, text)
}

async function writeProfile(dir: string): Promise<void> {
  const scope = join(dir, 'node_modules/@dsh-muster')
  try {
    mkdirSync(scope, { recursive: true })
    for (const name of PACKAGES) await install(scope, name)
    for (const [name, text] of Object.entries(FIRST_FILES))
      if (!existsSync(join(dir, name))) writeWhole(join(dir, name), text)
    writeManifest(join(dir, 'package.json'))
  } catch (cause) {
    throw new Error(`The profile ${dir} cannot be set up: ${messageOf(cause)}`, { cause })
  }
}

async function dumpRows(command: Profile['command'], home: Home, dsh: string): Promise<string> {
  try {
    return await outputOf([...command, '--dump-default-config'], { DSH_HOME: home.dir }, DUMP_MS)
  } catch (cause) {
    const isMissing = (cause as NodeJS.ErrnoException).code === 'ENOENT'
    const fault = isMissing ? 'was not found' : `does not run: ${messageOf(cause).trim()}`
    throw new Error(`DSH (${quoted(dsh)}) ${fault}. Install it, or name its command with --dsh or DSH_BIN.`, {
      cause,
    })
  }
}

export async function prepareProfile(home: Home, dsh: string): Promise<Profile> {
  const profiles = join(home.dir, 'profiles')
  await writeProfile(join(profiles, RUN_PROFILE))
  const command: Profile['command'] = [...dshCommand(dsh), '--profile', RUN_PROFILE]
  const patches = {
    web: textOf(join(profiles, 'web', PATCH_FILE)),
    own: [join(profiles, RUN_PROFILE, PATCH_FILE), join(home.dir, PATCH_FILE)].map(textOf),
  }
  return { command, overlay: overlayFor(await dumpRows(command, home, dsh), patches) }
}
