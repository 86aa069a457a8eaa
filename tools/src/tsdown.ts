import type { UserConfig } from 'tsdown'

/** How every public package is built: peers stay imports; the runtime and its libraries are inlined. */
export function bundle(overrides: UserConfig = {}): UserConfig {
  return {
    entry: 'src/index.ts',
    outDir: 'lib',
    fixedExtension: false,
    dts: false,
    logLevel: 'warn',
    // An import that cannot be resolved is only a warning, and would stop the user's host from booting.
    failOnWarn: true,
    deps: { onlyBundle: false, neverBundle: [/^@deepseek-ai\//] },
    ...overrides,
  }
}
