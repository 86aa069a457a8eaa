import { program } from 'commander'
import { execa } from 'execa'
import { packAll, publicPackages } from '../pack.ts'

program
  .argument('<tag>', 'the git tag, such as v1.2.3; it must match the version of every package')
  .option('--provenance', 'sign the build; this works only in GitHub Actions')
  .option('--dry-run', 'do everything but upload')
  .parse()
const [tag = ''] = program.args
const { provenance, dryRun } = program.opts<{ provenance?: true; dryRun?: true }>()
const { GITHUB_SERVER_URL, GITHUB_REPOSITORY, NPM_TOKEN } = process.env

const stray = publicPackages().find(({ version }) => tag !== `v${version}`)
if (stray) program.error(`The tag is ${tag}, but ${stray.name} has version ${stray.version}.`)
if (!NPM_TOKEN && !dryRun) program.error('NPM_TOKEN is not set.')

// npm accepts provenance only from the repository that the manifest names.
for (const { dir } of provenance ? publicPackages() : []) {
  const url = `git+${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}.git`
  await execa('npm', ['pkg', 'set', 'repository.type=git', `repository.url=${url}`], { cwd: dir })
}

const { stdout: registry } = await execa('npm', ['config', 'get', 'registry'])
const env = { [`npm_config_${registry.replace(/^https?:/, '')}:_authToken`]: NPM_TOKEN }
const flags = ['--access', 'public', '--tag', tag.includes('-') ? 'next' : 'latest']
if (provenance) flags.push('--provenance')
if (dryRun) flags.push('--dry-run')
for (const { tarball } of await packAll())
  await execa('npm', ['publish', tarball, ...flags], { env, stdio: 'inherit' })
