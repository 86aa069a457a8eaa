// Runs a script of package.json on the pinned Node and pnpm. It runs on the user's own Node, before anything is installed.
import { spawn, spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { constants } from 'node:os'
import { delimiter, join } from 'node:path'

const [NODE, PNPM] = ['24.24.0', '11.29.1']
const { platform, arch, env } = process
const script = process.argv.slice(2)

function refuse(why) {
  console.error(
    `${why}\nWith a Node 24.15 or later and pnpm 11 of your own, run: pnpm run ${script.join(' ')}`,
  )
  process.exit(1)
}

// The package `node` gets its binary by an install script, which npm 12 does not run. These hold the binary itself.
const system = platform === 'win32' ? 'win' : platform
const binary = `${system === 'darwin' && arch === 'arm64' ? 'node-bin' : 'node'}-${system}-${arch}`

if (!env.npm_execpath?.endsWith('npm-cli.js')) refuse('This script fetches its own Node, which needs npm.')
const packages = [`--package=${binary}@${NODE}`, `--package=pnpm@${PNPM}`]
const report = 'JSON.stringify([process.versions.node, process.execPath, process.env.PATH])'
const probe = spawnSync(
  process.execPath,
  [
    env.npm_execpath,
    'exec',
    '--yes',
    '--no-json',
    '--loglevel=error',
    ...packages,
    '--',
    'node',
    '-p',
    report,
  ],
  { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] },
)
const [version, node, PATH = ''] = JSON.parse(/^\[".*/m.exec(probe.stdout ?? '')?.[0] ?? '[]')
const pnpm = PATH.split(delimiter)
  .map((bin) => join(bin, '../pnpm/bin/pnpm.mjs'))
  .find((file) => existsSync(file))
if (version !== NODE || !pnpm) refuse(`npm could not provide Node ${NODE} (${binary}) and pnpm ${PNPM}.`)

// Assigned, since Windows spells the variable `Path` and only `process.env` takes either.
Object.assign(env, { MUSTER_USER_PATH: env.PATH, PATH })
const child = spawn(node, [pnpm, '--silent', 'run', ...script], { stdio: 'inherit' })
// On Windows the console tells the child itself, and `kill` would end it at once.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
  process.on(signal, () => platform === 'win32' || child.kill(signal))
child.on('exit', (code, signal) => process.exit(code ?? 128 + constants.signals[signal]))
