import { execFile } from 'node:child_process'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { hire } from '../hire.ts'
import type { Chat } from '../host/chat.ts'
import type { Puppet } from '../model/puppet.ts'
import { Rig } from '../rig.ts'
import type { Figure } from './figure.ts'
import { ratio, timeCall, timeChildCall } from './support/timing.ts'

const [FILES, MANY_FILES, PER_FOLDER, ROUNDS] = [5000, 50_000, 100, 25]
const [PACKAGES, PACKAGE_BYTES] = [1000, 500_000]

const run = promisify(execFile)
const git = (cwd: string, ...args: string[]) =>
  run('git', ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.com', '-c', 'gc.auto=0', ...args], {
    cwd,
  })

const kilobytes = async (...paths: string[]): Promise<number> =>
  Number((await run('du', ['-skc', ...paths])).stdout.match(/(\d+)\s+total/)?.[1])

/** A plugin that keeps the longest delay of the host's event loop in a file. */
const watcher = (file: string): string => `
import { writeFileSync, existsSync } from 'node:fs'
export function apply() {
  let [last, longest] = [performance.now(), 0]
  setInterval(() => {
    const now = performance.now()
    if (existsSync(${JSON.stringify(file)}) && now - last > longest) writeFileSync(${JSON.stringify(file)}, String((longest = now - last)))
    last = now
  }, 2).unref()
}`

/** A repository of files of about 6 kB, with its objects packed as a clone has them. */
async function projectOf(rig: Rig, files: number): Promise<string> {
  const workspace = rig.workspace()
  for (let nth = 0; nth < files; nth++) {
    const folder = join(workspace, `d${Math.floor(nth / PER_FOLDER)}`)
    if (nth % PER_FOLDER === 0) mkdirSync(folder)
    const lines = Array.from(
      { length: 200 },
      (_, line) => `export const v${line} = ${(nth * 7919 + line * line * 31) % 1_000_003}\n`,
    )
    writeFileSync(join(folder, `f${nth}.ts`), lines.join(''))
  }
  writeFileSync(join(workspace, '.gitignore'), 'node_modules\n')
  for (const args of [
    ['init', '-q'],
    ['add', '-A'],
    ['commit', '-qm', 'First'],
    ['repack', '-adq'],
  ])
    await git(workspace, ...args)
  return workspace
}

const write = (worker: Puppet, name: string): Promise<number> =>
  timeChildCall(worker, 'write', { file_path: name, content: 'x' })

/** Edits one folder, and has the parent review and merge that. */
async function roundTrip(chat: Chat, worker: Puppet, name: string): Promise<number[]> {
  const command = await timeChildCall(worker, 'bash', {
    command: 'for file in d0/*; do echo edited >> $file; done',
    description: 'Edit',
  })
  await timeChildCall(worker, 'workspace_checkout', {})
  await worker.finish(`${name} has ended.`)
  await chat.hears(`${name} has ended.`)
  return [
    command,
    await timeCall(chat, 'workspace_changes', { worker: name }),
    await timeCall(chat, 'workspace_merge', { worker: name }),
  ]
}

async function readiness(rig: Rig): Promise<Figure[]> {
  const workspace = await projectOf(rig, FILES)
  const tracked = (await kilobytes(workspace)) - (await kilobytes(join(workspace, '.git')))
  for (let nth = 0; nth < PACKAGES; nth++) {
    mkdirSync(join(workspace, `node_modules/p${nth}`), { recursive: true })
    writeFileSync(join(workspace, `node_modules/p${nth}/index.js`), Buffer.alloc(PACKAGE_BYTES, nth))
  }
  await run('sync')
  const chat = await rig.chat({ preset: 'root-planner', workspace })
  let nth = 0
  const ready = await ratio(
    ROUNDS,
    async () => {
      const worker = await hire(rig, chat, `worker ${++nth}`)
      // A write takes its own time too, which the second one shows.
      const ms = (await write(worker, 'first')) - (await write(worker, 'second'))
      await worker.finish(`Worker ${nth} has ended.`)
      await chat.hears(`Worker ${nth} has ended.`)
      await chat.idle()
      return ms
    },
    async () => {
      const began = performance.now()
      await git(workspace, 'worktree', 'add', '-q', '--detach', rig.workspace())
      return performance.now() - began
    },
  )
  const muster = dirname(rig.home.ledgerPath)
  const before = await kilobytes(muster)
  const worker = await hire(rig, chat, 'last')
  await write(worker, 'first')
  const size = (await kilobytes(muster)) - before
  const [command = 0, changes = 0, merge = 0] = await roundTrip(chat, worker, 'last')
  return [
    {
      name: `A copy of ${FILES} files (${Math.round(ready.ours)} ms), against git worktree add`,
      value: ready.ratio,
      unit: '×',
      atMost: 2,
    },
    {
      name: 'What it adds to the disk, against the tracked files',
      value: size / tracked,
      unit: '×',
      atMost: 1.3,
    },
    { name: `A command that edits ${PER_FOLDER} of them`, value: command, unit: 'ms' },
    { name: 'workspace_changes', value: changes, unit: 'ms' },
    { name: 'workspace_merge', value: merge, unit: 'ms' },
  ]
}

async function longestStall(rig: Rig): Promise<Figure> {
  const file = join(rig.dir, 'longest')
  const workspace = await projectOf(rig, MANY_FILES)
  await run('sync')
  await rig.install('web')
  rig.home.configure('web', {}, [rig.plugin('watcher', watcher(file))])
  const chat = await rig.chat({ preset: 'root-planner', workspace })
  const worker = await hire(rig, chat)
  // The host's own first calls load code, which is no stall of Muster's.
  await worker.bash('ls d0')
  await chat.idle()
  await sleep(2000)
  writeFileSync(file, '0')
  await write(worker, 'first')
  await roundTrip(chat, worker, 'worker')
  await chat.command('/agents clean')
  const value = Number(readFileSync(file, 'utf8'))
  return {
    name: `The host's longest stall with ${MANY_FILES} files, from the copy to its removal`,
    value,
    unit: 'ms',
    atMost: 100,
  }
}

export default async function copies(): Promise<Figure[]> {
  const figures: Figure[] = []
  for (const measure of [readiness, longestStall]) {
    await using rig = await Rig.create({ packages: ['root-planner'] })
    figures.push(...[await measure(rig)].flat())
  }
  return figures
}
