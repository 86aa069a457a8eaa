import { program } from 'commander'
import { startVitest } from 'vitest/node'
import { install, prepareDsh, tryInstall } from '../dsh/install.ts'
import { askedRelease, RELEASES } from '../dsh/releases.ts'
import { ALL_TESTS, SHORT_SET } from '../vitest/sets.ts'

program
  .name('npm test --')
  .description('Runs every test on the main DSH release, and a short set on the other two.')
  .argument('[filter...]', 'only the test files whose path contains one of these')
  .option('--all-hosts', 'run every test on all three')
  .parse()

/** The test files for each release. A host that the environment names is the only one. */
async function plan(): Promise<[release: string, include: string[]][]> {
  if (program.opts<{ allHosts?: boolean }>().allHosts) {
    delete process.env.DSH_BIN
    for (const release of RELEASES) await install(release)
    return RELEASES.map((release) => [release, ALL_TESTS])
  }
  const isNamed = Boolean(process.env.DSH_BIN || askedRelease())
  const { version } = await prepareDsh()
  const runs: [string, string[]][] = [[version, ALL_TESTS]]
  // Only older releases: a main host that could not be installed is not tried again.
  const older = isNamed ? [] : RELEASES.slice(RELEASES.findIndex((release) => release === version) + 1)
  for (const release of older) {
    if (await tryInstall(release, 'Its tests are left out.')) runs.push([release, SHORT_SET])
  }
  return runs
}

const projects = (await plan()).map(([release, include]) => ({
  extends: true as const,
  test: { name: release, include, env: { MUSTER_HOST: release } },
}))
await startVitest(program.args, { run: true, projects })
