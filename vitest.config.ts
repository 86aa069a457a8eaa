import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['{packages/*,presets/*,verify,tools}/tests/**/*.spec.ts'],
    globalSetup: 'tools/src/vitest/setup.ts',
    reporters: ['default', './tools/src/vitest/tally.ts'],
    // Node 22 warns of `node:sqlite`, and tests check that a host prints nothing.
    env: { NODE_OPTIONS: '--disable-warning=ExperimentalWarning' },
    // Tests mostly wait on a host process, so one more worker than cores keeps them busy.
    maxWorkers: 3,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 45_000, interval: 100 } },
  },
})
