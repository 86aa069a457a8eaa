import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { program } from 'commander'
import { execa } from 'execa'
import { DIST, packAll, publicPackages } from '../pack.ts'
import { marketIndex } from '../release/market.ts'
import { publishMissing } from '../release/registry.ts'

program
  .argument('<tag>', 'the git tag, such as v1.2.3; it must match the version of every package')
  .option('--provenance', 'sign the build; this works only in GitHub Actions')
  .option('--dry-run', 'do everything but upload')
  .parse()
const [tag = ''] = program.args
const { provenance, dryRun } = program.opts<{ provenance?: true; dryRun?: true }>()
const { GITHUB_SERVER_URL, GITHUB_REPOSITORY, GITHUB_SHA: commit } = process.env

const stray = publicPackages().find(({ version }) => tag !== `v${version}`)
if (stray) program.error(`The tag is ${tag}, but ${stray.name} has version ${stray.version}.`)

if (provenance && !GITHUB_REPOSITORY) program.error('--provenance works only in GitHub Actions.')

// npm trusts a workflow only for a package whose manifest names the workflow's repository.
for (const { dir } of provenance ? publicPackages() : []) {
  const url = `git+${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}.git`
  const fields = ['repository.type=git', `repository.url=${url}`, `gitHead=${commit}`]
  await execa('npm', ['pkg', 'set', ...fields], { cwd: dir })
}

const flags = ['--access', 'public', '--tag', tag.includes('-') ? 'next' : 'latest']
if (provenance) flags.push('--provenance')
if (dryRun) flags.push('--dry-run')
const released = await publishMissing(await packAll(), { flags, commit }).catch(({ message }: Error) =>
  program.error(message),
)
writeFileSync(join(DIST, 'market.json'), `${JSON.stringify(marketIndex(released), null, 2)}\n`)
