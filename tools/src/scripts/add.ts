import { hash } from 'node:crypto'
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import { basename, delimiter, join, resolve } from 'node:path'
import { Argument, program } from 'commander'
import { type Command, dshCommand, outputOf } from '../host/command.ts'
import { pack, publicPackages } from '../pack.ts'

const scratch = mkdtempSync(join(tmpdir(), 'muster-add-'))
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }))
const plugins = publicPackages(scratch).filter(({ isDshPlugin }) => isDshPlugin)

program
  .name('npm run add --')
  .description('Builds Muster packages and installs them into your own DSH.')
  .addArgument(
    new Argument('<package...>', 'the packages to install').choices(plugins.map(({ name }) => name)),
  )
  .option('--profile <name>', 'the DSH profile', 'web')
  .showHelpAfterError()
  .parse()
const { profile } = program.opts<{ profile: string }>()
const { DSH_BIN, DSH_HOME, MUSTER_USER_PATH, PATH } = process.env
const dsh = dshCommand(DSH_BIN || 'dsh')
const home = resolve((DSH_HOME?.trim() || '~/.dsh').replace(/^~(?=$|[/\\])/, homedir))

// The user's own Node and pnpm come first, since those are what DSH will find later.
const env = { DSH_HOME: home, PATH: [MUSTER_USER_PATH, PATH].filter(Boolean).join(delimiter) }
const run = (command: Command, advice: string): Promise<string> =>
  outputOf(command, env).catch(({ message }: Error) => {
    console.error(`${message}\n${advice}`)
    process.exit(1)
  })

await run([...dsh, '--version'], 'DSH does not run. Install it, or name its command in DSH_BIN.')
await run(['pnpm', '--version'], 'DSH needs a pnpm that runs on your own Node. On Node 20, install pnpm 10.')

// Packages of two builds do not load together, so those that the profile has are renewed too.
const installed = join(home, 'profiles', profile, 'node_modules/@dsh-muster')
const chosen = plugins.filter(({ name }) => program.args.includes(name) || existsSync(join(installed, name)))
const names = chosen.map(({ name }) => name).join(', ')
console.log(`Building ${names}`)
await pack(chosen)

// The profile goes on naming each tarball, and DSH keeps the old code of one whose name it has seen.
const tarballs = chosen.map(({ tarball }) => {
  const build = hash('sha1', readFileSync(tarball)).slice(0, 8)
  const kept = join(home, 'muster-packages', `${basename(tarball, '.tgz')}-${build}.tgz`)
  cpSync(tarball, kept)
  return kept
})
await run([...dsh, 'plugin', '--profile', profile, 'add', ...tarballs], 'DSH could not install the packages.')
console.log(`Installed ${names}. Start DSH, or restart it: dsh --profile ${profile}`)
