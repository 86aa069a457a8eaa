// The packages are not on npm, so this one brings the verifier, and the tarballs that its profile needs.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { bundle } from '@dsh-muster/tools/tsdown'
import license from 'rollup-plugin-license'
import { create } from 'tar'
import type { UserConfig } from 'tsdown'

const HERE = import.meta.dirname
const PACKAGES = join(HERE, 'lib/packages')

const writeJson = (file: string, value: unknown): void =>
  writeFileSync(file, `${JSON.stringify(value, null, 2)}\n`)

function manifestOf(dir: string) {
  const {
    scripts: _,
    devDependencies: __,
    ...manifest
  } = JSON.parse(readFileSync(join(HERE, dir, 'package.json'), 'utf8'))
  return manifest
}

const into = (outDir: string): UserConfig => ({
  outDir,
  plugins: [license({ thirdParty: { output: join(outDir, 'THIRD_PARTY_LICENSES.txt') } })],
})

/** Built anew, since that package's own `lib/` may be missing, or be written while this one is packed. */
async function configOf(dir: string): Promise<UserConfig> {
  const { default: own } = await import(pathToFileURL(join(HERE, dir, 'tsdown.config.ts')).href)
  return { ...own, cwd: join(HERE, dir) }
}

/** `addFiles` puts all but `lib/` and the manifest into the package's folder. */
function packed(
  config: UserConfig,
  manifest: { name: string; version: string },
  addFiles: (folder: string) => void,
): UserConfig {
  const name = basename(manifest.name)
  const cwd = join(PACKAGES, name)
  const pack = async (): Promise<void> => {
    writeJson(join(cwd, 'package.json'), manifest)
    addFiles(cwd)
    const file = join(PACKAGES, `dsh-muster-${name}-${manifest.version}.tgz`)
    await create(
      { file, cwd, prefix: 'package', gzip: true, portable: true, noMtime: true },
      readdirSync(cwd),
    )
    rmSync(cwd, { recursive: true })
  }
  return { ...config, ...into(join(cwd, 'lib')), hooks: { 'build:done': pack } }
}

async function plugin(dir: string): Promise<UserConfig> {
  const manifest = manifestOf(dir)
  return packed(await configOf(dir), manifest, (folder) => {
    for (const file of manifest.files)
      if (file !== 'lib') cpSync(join(HERE, dir, file), join(folder, file), { recursive: true })
  })
}

/** The row that drives a run is a package of its own in the profile, for the hosts that the others take. */
function row(): UserConfig {
  const { version, type, engines, peerDependencies: peers, dsh } = manifestOf('../background-agents')
  const name = '@dsh-muster/run'
  const exports = { '.': './lib/index.js', './package.json': './package.json' }
  const peerDependencies = { ...peers, '@deepseek-ai/dsh-agent': peers['@deepseek-ai/dsh-llm'] }
  const manifest = { name, version, private: true, type, exports, peerDependencies, engines, dsh }
  return packed(bundle({ entry: 'src/row/index.ts' }), manifest, (folder) =>
    writeJson(join(folder, 'cordis.patch.yml'), [{ insert: [{ id: 'muster-run', name }] }]),
  )
}

export default [
  bundle({ entry: { muster: 'src/bin.ts' } }),
  { ...(await configOf('../../verify')), ...into(join(HERE, 'lib/verify')) },
  row(),
  ...(await Promise.all(
    ['../background-agents', '../../presets/root-planner', '../../presets/group-work'].map(plugin),
  )),
]
