import { createHash } from 'node:crypto'
import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import license from 'rollup-plugin-license'
import type { UserConfig } from 'tsdown'

/** These wait for a chunk as they load, so that chunk must import no file that holds them. */
const AWAITING = /runtime.src.(index|share|fence.index|host.settings.(patch|row))\.ts$/

const mayShareFile = (id: string): boolean => /packages.runtime/.test(id) && !AWAITING.test(id)

const NAMES = { function: true, class: true }

function runtimeHash(): string {
  const cwd = join(import.meta.dirname, '../../packages/runtime/src')
  const hash = createHash('sha1')
  for (const file of globSync('**/*.ts', { cwd }).toSorted()) hash.update(readFileSync(join(cwd, file)))
  return hash.digest('hex').slice(0, 8)
}

/** How every public package is built: peers stay imports; the runtime and its libraries are inlined. */
export function bundle(overrides: UserConfig = {}, notices = 'THIRD_PARTY_LICENSES.txt'): UserConfig {
  return {
    entry: 'src/index.ts',
    outDir: 'lib',
    fixedExtension: false,
    dts: false,
    env: { MUSTER_RUNTIME_HASH: runtimeHash() },
    logLevel: 'warn',
    // An import that cannot be resolved is only a warning, and would stop the user's host from booting.
    failOnWarn: true,
    deps: { onlyBundle: false, neverBundle: [/^@deepseek-ai\//] },
    // Each file and each byte adds to the host's boot. Functions keep their names for the sake of stack traces.
    minify: { compress: { keepNames: NAMES }, mangle: { keepNames: NAMES } },
    outputOptions: {
      codeSplitting: {
        groups: [{ name: 'shared', tags: ['$initial'], minShareCount: 2, test: mayShareFile }],
      },
    },
    // Their licences ask for a notice in every copy.
    plugins: [license({ thirdParty: { output: `lib/${notices}` } })],
    ...overrides,
  }
}
