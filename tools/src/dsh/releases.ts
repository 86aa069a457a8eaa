import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { execaSync } from 'execa'
import semver from 'semver'
import { USER_CACHE } from '../cache.ts'
import { dshCommand } from '../host/command.ts'

export const MAIN = '0.2.1-rc.2'
/** The only release that npm has whole. It is a dependency of the workspace, so it is always there. */
export const FROM_NPM = '0.1.0-rc.8'
/** Its executable cannot list its presets, so its JavaScript is copied out and run on Node. */
export const UNPACKED = '0.1.5-rc.1'
export const RELEASES = [MAIN, UNPACKED, FROM_NPM] as const
export type Release = (typeof RELEASES)[number]

/** A DSH to run. */
export interface Dsh {
  version: string
  /** A command, or the path of a script. */
  bin: string
  /** The patch files that mend faults of its own in a profile. */
  mends: (profile: string) => string[]
}

/** The pins and patches of a release from PyPI. */
export const recipeOf = (version: string): string => join(import.meta.dirname, '../../hosts', version)

/** Not in the checkout, which may lie in the temporary folder: the sandbox hides that, and Code Mode runs the executable. */
export const folderOf = (release: Release): string => join(USER_CACHE, 'hosts', release)

export function executableIn(folder: string): string {
  const system = { darwin: 'macos', win32: 'win' }[process.platform as string] ?? process.platform
  const name = `deepseek-harness-sdk-runtime-${system}-${process.arch}${system === 'win' ? '.exe' : ''}`
  return join(folder, 'deepseek_harness_runtime/runtime', name)
}

function binOf(release: Release): string {
  if (release === MAIN) return executableIn(folderOf(release))
  if (release === UNPACKED) return join(folderOf(release), 'unpacked/runtime-bootstrap.mjs')
  return join(dirname(createRequire(import.meta.url).resolve('@deepseek-ai/dsh/package.json')), 'lib/bin.js')
}

export const pinnedDsh = (release: Release): Dsh => ({
  version: release,
  bin: binOf(release),
  mends: (profile) =>
    ['all', profile].map((name) => join(recipeOf(release), `${name}.patch.yml`)).filter(existsSync),
})

function foreignDsh(bin: string): Dsh {
  const [file, ...args] = dshCommand(bin)
  const { stdout: printed } = execaSync(file, [...args, '--version'])
  const version = semver.coerce(printed, { includePrerelease: true })?.version
  if (!version) throw new Error(`DSH_BIN names ${bin}, which gives no version: ${printed}`)
  return { version, bin, mends: () => [] }
}

/** The release that `MUSTER_HOST` names, in full or by a part such as `0.1.5` or `rc.8`. */
export function askedRelease(typed = process.env.MUSTER_HOST): Release | undefined {
  const part = typed?.trim().toLowerCase()
  if (!part) return undefined
  const [match, ...others] = RELEASES.filter((release) => release.includes(part))
  if (match && others.length === 0) return match
  throw new Error(`MUSTER_HOST is "${typed}". Choose one of ${RELEASES.join(', ')}, or set DSH_BIN.`)
}

let current: Dsh | undefined

/** The DSH of this process and of those that it starts. `prepareDsh` installs it. */
export function currentDsh(): Dsh {
  const { DSH_BIN } = process.env
  return (current ??= DSH_BIN ? foreignDsh(DSH_BIN) : pinnedDsh(askedRelease() ?? MAIN))
}

/** Whether a DSH, by default the current one, is older than `version` and all its prereleases. */
export const isBefore = (version: string, dsh = currentDsh().version): boolean =>
  semver.lt(dsh, `${version}-0`)

export function logFormat(dsh?: string): number {
  if (isBefore('0.1.5', dsh)) return isBefore('0.1.3', dsh) ? 0 : 2
  return isBefore('0.1.7', dsh) ? 3 : 4
}

/** The file name of a conversation's log, before compression. */
export const logName = (format: number): string => (format ? `session.v${format}.jsonl` : 'session.jsonl')
