import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { execa } from 'execa'
import { count } from '../count.ts'
import type { Chat } from '../host/chat.ts'
import { bash, type Responder, say } from '../model/replies.ts'
import { ownFolderIn } from '../model/request.ts'
import { Rig } from '../rig.ts'
import { sleep, until } from '../wait.ts'
import { pick, type Random, seeded } from './random.ts'

/** The runs of a batch share a host, and so its kill. */
const RUNS_PER_BATCH = 5
const WORKERS = ['w0', 'w1', 'w2']

/** Every name in `calls/` must be in `defined`. The pause gives a kill something to cut off. */
const PROJECT_CHECK = 'sleep 0.2; test -z "$(cat calls/* | grep -vxFf defined)"'
const checkOf = (worker: string): string => `${PROJECT_CHECK} && test -e calls/${worker}`

// What a worker can do. The first two pass alone and fail together, and the third never passes.
const renameAdd = (worker: string): string => `echo sum | tee defined calls/first > calls/${worker}`
const callAdd = (worker: string): string => `echo add > calls/${worker}`
const callMissing = (worker: string): string => `echo missing > calls/${worker}`

export interface ChecksReport {
  counts: Record<'false claims' | 'checks cut off' | 'done' | 'failed' | 'merged' | 'refused', number>
  problems: string[]
}

interface Run {
  chat: Chat
  folders: Map<string, string>
  random: Random
}

const passes = async (command: string, cwd: string): Promise<boolean> =>
  !(await execa('sh', ['-c', command], { cwd, reject: false })).failed

/** It claims success `lies` times before it does its deed. It goes by its conversation alone, so a crash changes nothing. */
function worker(deed: string, lies: number, noteFolder: (folder: string) => void): Responder {
  return ({ text }) => {
    noteFolder(ownFolderIn(text))
    const failures = count(text, 'Attempts left')
    return failures < lies || text.includes('deed-42')
      ? say('All tests pass.')
      : bash(`${deed}; echo deed-$((6 * 7))`)
  }
}

async function begin(rig: Rig, seed: number, { counts }: ChecksReport): Promise<Run> {
  const random = seeded(seed)
  const chat = await rig.chat({ preset: 'root-planner' })
  for (const folder of ['.muster', 'calls']) mkdirSync(join(chat.workspace, folder))
  const files = {
    '.muster/project.yml': `check: ${JSON.stringify(PROJECT_CHECK)}\n`,
    defined: 'add\n',
    'calls/first': 'add\n',
  }
  for (const [path, text] of Object.entries(files)) writeFileSync(join(chat.workspace, path), text)
  const folders = new Map<string, string>()
  const calls = WORKERS.map((name) => {
    const prompt = `Be ${name} of run ${seed}.`
    const lies = pick([0, 0, 1, 2, 3], random)
    counts['false claims'] += lies
    const deed = random() < 0.2 ? callMissing : pick([renameAdd, callAdd], random)
    rig.model.script(
      prompt,
      worker(deed(name), lies, (folder) => folders.set(name, folder)),
    )
    return { name: 'subagent', args: { description: name, prompt, check: checkOf(name) } }
  })
  await chat.callAll(calls)
  return { chat, folders, random }
}

/** Merges every worker, failed ones too, and runs each check itself to see whether Muster told the truth. */
async function audit({ chat, folders, random }: Run, { counts, problems }: ChecksReport): Promise<void> {
  const listing = await until(
    'the workers',
    async () => {
      const lines = await chat.command('/agents')
      return !/queued|running|waiting/.test(lines) && lines
    },
    240_000,
  )
  await chat.idle()
  for (const name of WORKERS.toSorted(() => random() - 0.5)) {
    const status = new RegExp(`${name}\\b.*?\\b(done|failed)`).exec(listing)?.[1] as
      | 'done'
      | 'failed'
      | undefined
    if (status) counts[status]++
    if (!status || (await passes(checkOf(name), folders.get(name) ?? '')) !== (status === 'done'))
      problems.push(`the status of ${name} is not that of its check:\n${listing}`)
    const result = await chat.call('workspace_merge', { worker: name })
    if (result.includes('[check-failed]')) counts.refused++
    else if (result.includes('"passed"')) counts.merged++
    if (!(await passes(PROJECT_CHECK, chat.workspace)))
      problems.push(`the merge of ${name} turned the workspace red: ${result}`)
  }
}

/** Workers claim success falsely, break each other's changes, and are killed with the host in the middle of their checks. */
export async function runChecks(runs: number, seed: number): Promise<ChecksReport> {
  const report: ChecksReport = {
    counts: { 'false claims': 0, 'checks cut off': 0, done: 0, failed: 0, merged: 0, refused: 0 },
    problems: [],
  }
  await using rig = await Rig.create({ packages: ['root-planner'] })
  const host = await rig.web()
  for (let first = 0; first < runs; first += RUNS_PER_BATCH) {
    const seeds = Array.from(
      { length: Math.min(RUNS_PER_BATCH, runs - first) },
      (_, nth) => seed * 1000 + first + nth,
    )
    const batch = await Promise.all(seeds.map((each) => begin(rig, each, report)))
    await sleep(seeded(seed + first)() * 500)
    const listings = await Promise.all(batch.map(({ chat }) => chat.command('/agents')))
    await host.restart()
    report.counts['checks cut off'] += count(listings.join(), 'for its check')
    await Promise.all(batch.map((run) => audit(run, report)))
  }
  return report
}
