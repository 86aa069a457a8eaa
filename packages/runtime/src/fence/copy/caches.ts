import { existsSync, mkdirSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { makeLink } from '../../system/files.ts'
import { probe } from '../files/disk.ts'
import { mentionsOf } from '../files/paths.ts'
import type { Worker } from '../workers.ts'

/** By variable, the folder that it points to. */
const CACHES = {
  npm_config_cache: 'npm',
  npm_package_config_node_gyp_devdir: 'node-gyp',
  XDG_STATE_HOME: 'state',
  pnpm_config_cache_dir: 'pnpm',
  YARN_CACHE_FOLDER: 'yarn',
  YARN_GLOBAL_FOLDER: 'yarn-global',
  PIP_CACHE_DIR: 'pip',
  UV_CACHE_DIR: 'uv',
  POETRY_CACHE_DIR: 'poetry',
  CARGO_HOME: 'cargo',
  GOPATH: 'go',
  GOMODCACHE: 'go/pkg/mod',
  GOCACHE: 'go-build',
  GRADLE_USER_HOME: 'gradle',
}

/** These two keep a person's settings in the folder of their cache. */
const SETTINGS = [
  { variable: 'CARGO_HOME', folder: '.cargo', names: ['config.toml', 'config', 'credentials.toml', 'bin'] },
  { variable: 'GRADLE_USER_HOME', folder: '.gradle', names: ['gradle.properties', 'init.gradle', 'init.d'] },
] as const

/** Those that lead to the project when DSH was started in its virtual environment. */
const SEARCH_PATHS = ['PATH', 'VIRTUAL_ENV', 'PYTHONPATH', 'NODE_PATH']

export const pnpmStoreOf = ({ caches }: Worker): string => join(caches, 'pnpm-store')

export function prepareCaches({ caches }: Worker): void {
  mkdirSync(caches, { recursive: true })
  // Windows does not use these caches, and a link's stand-in there would be a copy of someone's credentials.
  if (process.platform === 'win32') return
  for (const { variable, folder, names } of SETTINGS)
    for (const name of names) {
      const own = join(process.env[variable] ?? join(homedir(), folder), name)
      const link = probe(caches, `${CACHES[variable]}/${name}`)
      if (link.kind !== 'missing' || !existsSync(own)) continue
      mkdirSync(dirname(link.location), { recursive: true })
      makeLink(own, link.location)
    }
}

/** What a worker's commands get, so that tools neither write in the home folder nor find the original. */
export function environmentOf(worker: Worker): Record<string, string> {
  const { top, root, caches } = worker
  const moved = SEARCH_PATHS.flatMap((variable) => {
    const value = process.env[variable] ?? ''
    const inCopy = value.replaceAll(mentionsOf(top), (found, at: number) =>
      // What the copy lacks, such as a Node in a project that is the home folder, stays where it is.
      existsSync(root + value.slice(at + found.length).split(':', 1)[0]) ? root : found,
    )
    return inCopy === value ? [] : [[variable, inCopy] as const]
  })
  return {
    ...Object.fromEntries(
      Object.entries(CACHES).map(([variable, folder]) => [variable, join(caches, folder)]),
    ),
    ...Object.fromEntries(moved),
    pnpm_config_store_dir: pnpmStoreOf(worker),
    // pnpm before version 11 reads these, and npm warns of them.
    ...(existsSync(join(root, 'pnpm-lock.yaml')) && {
      npm_config_store_dir: pnpmStoreOf(worker),
      npm_config_cache_dir: join(caches, CACHES.pnpm_config_cache_dir),
      npm_config_package_import_method: 'clone-or-copy',
    }),
    // The copy's dates and paths would make pnpm install before each script.
    pnpm_config_verify_deps_before_run: 'false',
    // A hard link would let an edit in one copy reach the others through the cache.
    pnpm_config_package_import_method: 'clone-or-copy',
    UV_LINK_MODE: 'copy',
    GIT_CEILING_DIRECTORIES: dirname(root),
  }
}
