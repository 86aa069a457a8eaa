import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { program } from 'commander'
import openBrowser from 'open'
import { configureDemo, playDemo, scriptHeadless } from '../demo/play.ts'
import { writeProject } from '../demo/project.ts'
import { keptHome } from '../demo/kept-home.ts'
import { prepareDsh } from '../dsh/install.ts'
import { currentDsh } from '../dsh/releases.ts'
import { Home } from '../host/home.ts'
import { DshProcess, scriptedEnv } from '../host/process.ts'
import { WebHost } from '../host/web.ts'
import { ScriptedModel } from '../model/model.ts'
import { packAll, REPO } from '../pack.ts'

program
  .name('npm start --')
  .description('Runs the real DSH with every Muster package, in a home of its own under .demo/.')
  .argument('[task...]', 'run this headless instead of serving the page')
  .option('--no-open', 'do not open a browser')
  .option('--port <port>', 'the port to serve on; 0 picks a free one', '0')
  .parse()
const { open, port } = program.opts<{ open: boolean; port: string }>()
const task = program.args.join(' ').trim()
const profile = task ? 'headless' : 'web'
const scripted = !process.env.DEEPSEEK_API_KEY?.trim()
// stdout carries a headless run's answer and nothing else.
const tell = task ? console.error : console.log

// Real conversations are kept between starts. Each scripted start is a fresh home.
const demo = join(REPO, '.demo')
mkdirSync(demo, { recursive: true })
const base = scripted ? mkdtempSync(join(demo, 'scripted-')) : demo
const home = scripted ? new Home(join(base, 'home'), (await prepareDsh()).bin) : await keptHome(base)
if (scripted) process.on('exit', () => rmSync(base, { recursive: true, force: true, maxRetries: 5 }))

tell(`Building Muster and installing it into ${home.dir}, for DSH ${currentDsh().version}`)
const packages = await packAll(join(base, `tarballs-${profile}`))
const isNew = !existsSync(home.profileDir(profile))
await home.reinstall(
  profile,
  packages.filter(({ isDshPlugin }) => isDshPlugin).map(({ tarball }) => tarball),
)
const landing = join(base, 'landing')
if (isNew) configureDemo(home, profile, scripted && !task ? landing : undefined)

const model = scripted ? await ScriptedModel.start() : undefined
const cwd = model ? join(base, 'shop') : (process.env.INIT_CWD ?? process.cwd())
const launch = { home, cwd, env: model ? scriptedEnv(model.url) : {}, mends: currentDsh().mends }
if (model) {
  writeProject(cwd)
  tell(
    'DEEPSEEK_API_KEY is not set, so the model is SCRIPTED. The host, the agents and their tools are real.',
  )
}

function attach({ child }: DshProcess): void {
  child.stderr?.pipe(process.stderr)
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal))
  process.on('SIGHUP', () => child.kill('SIGTERM')).on('exit', () => child.kill('SIGTERM'))
  child.on('close', (code) => process.exit(code ?? 1))
}

if (task) {
  if (model) scriptHeadless(model)
  const run = new DshProcess({ ...launch, detached: true }, profile, [task])
  run.child.stdout?.pipe(process.stdout)
  attach(run)
} else {
  const host = await WebHost.boot({ ...launch, detached: true }, port)
  attach(host.process)
  host.process.child.stdout?.pipe(process.stdout)
  const played = model && playDemo(host, model, cwd)
  played?.ended.catch((error: unknown) => console.error(`The demo left its script: ${String(error)}`))
  const first = await played?.opened
  if (first) writeFileSync(landing, first.id)
  tell(`Muster is running at ${host.url} (Ctrl-C ends it)`)
  if (open) await openBrowser(host.url).catch(() => tell('No browser could be opened.'))
}
