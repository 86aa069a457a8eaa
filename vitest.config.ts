import { defaultExclude, defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    // An `include` here would be added to each host's own list in tools/src/scripts/test.ts.
    exclude: [...defaultExclude, '.demo/**', 'dist/**'],
    globalSetup: 'tools/src/vitest/setup.ts',
    reporters: ['default', './tools/src/vitest/tally.ts'],
    // Node 22 warns of `node:sqlite`, and tests check that a host prints nothing.
    env: { NODE_OPTIONS: '--disable-warning=ExperimentalWarning' },
    // Tests mostly wait on a host process, so one more worker than cores keeps them busy.
    maxWorkers: 3,
    // Each wait has a limit of its own. Some tests boot a host five times, and 0.1.5 boots slowly.
    testTimeout: 240_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 45_000, interval: 100 } },
  },
})
