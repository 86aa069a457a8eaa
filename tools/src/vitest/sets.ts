export const ALL_TESTS = ['{packages/*,presets/*,verify,tools}/tests/**/*.spec.ts']

/** What `npm test` runs on the older releases: each package once, a crash, an upgrade, and the fence under each sandbox. */
export const SHORT_SET = [
  'packages/background-agents/tests/{basics,person,recovery,upgrades}.spec.ts',
  'packages/cli/tests/jobs.spec.ts',
  'packages/workspace-guard/tests/{escapes,projects}.spec.ts',
  'packages/runtime/tests/later-hosts/*.spec.ts',
  'tools/tests/{demo,presets,released}.spec.ts',
]
