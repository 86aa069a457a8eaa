import { type ChildProcess, spawn } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { constants } from 'node:os'
import { join, resolve } from 'node:path'
import { program } from 'commander'
import openBrowser from 'open'
import { configureDemo, playDemo, scriptHeadless } from '../demo/play.ts'
import { writeProject } from '../demo/project.ts'
import { keptHome } from '../demo/kept-home.ts'
import { prepareDsh } from '../dsh/install.ts'
import { currentDsh } from '../dsh/releases.ts'
import { Home } from '../host/home.ts'
import { installMuster, musterEnv } from '../host/muster.ts'
import { scriptedEnv } from '../host/process.ts'
import { WebHost } from '../host/web.ts'
import { ScriptedModel } from '../model/model.ts'
import { packAll, REPO } from '../pack.ts'

program
  .name('npm start --')
  .description('Runs the real DSH with every Muster package, in a home of its own under .demo/.')
  .argument('[task...]', 'hand this to `muster run`, with any of its options, instead of serving the page')
  .option('--no-open', 'do not open a browser')
  .option('--port <port>', 'the port to serve on; 0 picks a free one', '0')
  .option('--report <file>', "write the task's HTML report here")
  .allowUnknownOption()
  .parse()
const { open, port, report } = program.opts<{ open: boolean; port: string; report?: string }>()
const isRun = program.args.join('').trim() !== ''
const scripted = !process.env.DEEPSEEK_API_KEY?.trim()
const here = process.env.INIT_CWD ?? process.cwd()
// stdout carries a run's answer and nothing else.
const tell = isRun ? console.error : console.log

// Real conversations are kept between starts. Each scripted start is a fresh home.
const demo = join(REPO, '.demo')
mkdirSync(demo, { recursive: true })
const base = scripted ? mkdtempSync(join(demo, 'scripted-')) : demo
const home = scripted ? new Home(join(base, 'home'), (await prepareDsh()).bin) : await keptHome(base)
if (scripted) process.on('exit', () => rmSync(base, { recursive: true, force: true, maxRetries: 5 }))

let attached: ChildProcess | undefined
// Node's default ends the process without its `exit` listeners, which would leave the home and a booting host behind.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
  process.on(signal, () => {
    if (attached) attached.kill(signal === 'SIGHUP' ? 'SIGTERM' : signal)
    else process.exit(128 + constants.signals[signal])
  })

/** From now on signals go to `child`, and each of the two processes ends with the other. */
function attach(child: ChildProcess): void {
  attached = child
  process.on('exit', () => child.kill('SIGTERM'))
  child.on('close', (code) => process.exit(code ?? 1))
}

tell(`Building Muster and installing it into ${home.dir}, for DSH ${currentDsh().version}`)
const packages = await packAll(join(base, isRun ? 'tarballs-run' : 'tarballs-web'))

const model = scripted ? await ScriptedModel.start() : undefined
const cwd = model ? join(base, 'shop') : here
const launch = { home, cwd, env: model ? scriptedEnv(model.url) : {}, mends: currentDsh().mends }
if (model) {
  writeProject(cwd)
  tell(
    'DEEPSEEK_API_KEY is not set, so the model is SCRIPTED. The host, the agents and their tools are real.',
  )
}

if (isRun) {
  if (model) scriptHeadless(model)
  // npm keeps the old code of a tarball whose version it has seen.
  rmSync(join(base, 'cli'), { recursive: true, force: true })
  const bin = await installMuster(
    join(base, 'cli'),
    packages.find(({ name }) => name === 'cli')?.tarball ?? '',
  )
  const args = [
    bin,
    'run',
    ...(report === undefined ? [] : ['--report', resolve(here, report)]),
    ...program.args,
  ]
  // Detached, or a terminal's Ctrl-C would reach it twice, which cuts its shutdown short.
  attach(spawn(process.execPath, args, { cwd, env: musterEnv(launch), stdio: 'inherit', detached: true }))
} else {
  const isNew = !existsSync(home.profileDir('web'))
  await home.reinstall(
    'web',
    packages.filter(({ isDshPlugin }) => isDshPlugin).map(({ tarball }) => tarball),
  )
  const landing = join(base, 'landing')
  if (isNew) configureDemo(home, 'web', scripted ? landing : undefined)
  const host = await WebHost.boot({ ...launch, detached: true }, port)
  attach(host.process.child)
  host.process.child.stderr?.pipe(process.stderr)
  host.process.child.stdout?.pipe(process.stdout)
  const played = model && playDemo(host, model, cwd)
  played?.ended.catch((error: unknown) => console.error(`The demo left its script: ${String(error)}`))
  const first = await played?.opened
  if (first) writeFileSync(landing, first.id)
  tell(`Muster is running at ${host.url} (Ctrl-C ends it)`)
  if (open) await openBrowser(host.url).catch(() => tell('No browser could be opened.'))
}
