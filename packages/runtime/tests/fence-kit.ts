import {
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
import { folderOf } from '../src/fence/paths.ts'
import { Ledger } from '../src/ledger/ledger.ts'
import { Presence } from '../src/ledger/presence.ts'

export function write(root, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    writeFileSync(join(root, path), content as string)
  }
}

/** Every plain file under `root`, less git's and the fence's own. */
export function tree(root, folder = '') {
  const entries = readdirSync(join(root, folder)).flatMap((name) => {
    const path = folder + name
    if (['_agents', '.git', '.ignore'].includes(path)) return []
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

/** A workspace that holds `files`, with one worker. */
export async function personMerges(files = {}) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'fence-')))
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }))
  const [workspace, home] = [join(dir, 'workspace'), join(dir, 'home')]
  mkdirSync(workspace)
  write(workspace, files)
  const opened = openExchange(home)
  let count = 0
  const hire = async (label, parent = 'root') => {
    const worker = await opened.exchange.workers.register(`id-${++count}`, parent, label, workspace)
    await opened.exchange.workers.ensureFolder(worker)
    return { worker, own: folderOf(worker) }
  }
  return { dir, workspace, home, hire, ...opened, ...(await hire('first')) }
}

export const lines = (...words) => words.map((word) => `${word}\n`).join('')
