import type { UserConfig } from 'tsdown'

/** How every public package is built: peers stay imports; the runtime and its libraries are inlined. */
export function bundle(overrides: UserConfig = {}): UserConfig {
  return {
    entry: 'src/index.ts',
    outDir: 'lib',
    fixedExtension: false,
    dts: false,
    logLevel: 'warn',
    deps: { onlyBundle: false, neverBundle: [/^@deepseek-ai\//] },
    ...overrides,
  }
}
