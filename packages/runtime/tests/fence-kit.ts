import { execFileSync } from 'node:child_process'
import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'
import { Exchange } from '../src/fence/exchange.ts'
import { Ledger } from '../src/ledger/ledger.ts'
import { Presence } from '../src/ledger/presence.ts'

export function write(root, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    writeFileSync(join(root, path), content as string)
  }
}

/** Every plain file under `root`, less git's. A worker that has no copy has none. */
export function tree(root, folder = '') {
  if (!existsSync(root)) return {}
  const entries = readdirSync(join(root, folder)).flatMap((name) => {
    const path = folder + name
    if (name === '.git') return []
    const stats = lstatSync(join(root, path))
    if (stats.isDirectory()) return Object.entries(tree(root, `${path}/`))
    return stats.isFile() ? [[path, readFileSync(join(root, path), 'utf8')]] : []
  })
  return Object.fromEntries(entries)
}

function openExchange(home) {
  const ledger = new Ledger(join(home, 'ledger.sqlite'))
  const presence = new Presence(join(home, 'hosts'))
  onTestFinished(() => {
    ledger.close()
    presence.close()
  })
  return { ledger, presence, exchange: new Exchange(ledger, presence, home) }
}

export const git = (cwd, ...args) =>
  execFileSync(
    'git',
    [
      '-c',
      'user.name=Test',
      '-c',
      'user.email=test@example.com',
      '-c',
      'protocol.file.allow=always',
      ...args,
    ],
    {
      cwd,
      encoding: 'utf8',
      stdio: 'pipe',
    },
  ).trimEnd()

export function commitAll(folder, message = 'First') {
  git(folder, 'init', '-q', '-b', 'main')
  git(folder, 'add', '-A')
  git(folder, 'commit', '-qm', message)
}

/** A workspace that holds `files`. `hire` gives a worker its copy. */
export function project(files = {}, parent = tmpdir()) {
  const dir = realpathSync(mkdtempSync(join(parent, 'fence-')))
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }))
  const [workspace, home] = [join(dir, 'workspace'), join(dir, 'home')]
  mkdirSync(workspace)
  write(workspace, files)
  const opened = openExchange(home)
  const { exchange } = opened
  let count = 0
  const hire = async (label = 'first', above = 'root', directory = workspace) => {
    const worker = await exchange.ready(
      await exchange.workers.register(`id-${++count}`, above, label, directory),
    )
    return { worker, own: worker.folder }
  }
  const changes = async (worker) => {
    const { diff: _, ...found } = await exchange.review(worker)
    return found
  }
  return { dir, workspace, home, hire, changes, ...opened }
}

/** As `project`, with one worker. `prepare` may change the workspace first. */
export async function withWorker(files = {}, prepare = (_workspace) => {}) {
  const all = project(files)
  prepare(all.workspace)
  return { ...all, ...(await all.hire()) }
}

export const lines = (...words) => words.map((word) => `${word}\n`).join('')
