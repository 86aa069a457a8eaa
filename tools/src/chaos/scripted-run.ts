import { isDeepStrictEqual } from 'node:util'
import { z } from 'zod'
import type { MusterProcess } from '../host/muster.ts'
import type { Responder } from '../model/replies.ts'
import { Rig } from '../rig.ts'
import { sleep, until } from '../wait.ts'
import { filesIn, plannerJob, TASK, teamJob, writeRepository } from './job.ts'
import { pick, type Random, seeded } from './random.ts'

const JOBS: Record<string, { args: string[]; script: Responder }> = {
  planner: { args: ['--preset', 'root-planner'], script: plannerJob },
  team: { args: ['--team', 'build-and-review'], script: teamJob },
}

const KILLS: Record<string, (run: MusterProcess) => Promise<unknown>> = {
  'kill -9 of both': (run) => run.crash(),
  'kill -9 of the command': (run) => run.kill(),
  'kill -9 of the host': (run) => {
    run.killChildren()
    return run.exited
  },
  SIGTERM: (run) => run.kill('SIGTERM'),
  SIGINT: (run) => run.kill('SIGINT'),
}

/** A kill comes this long at most after a chosen request, or one time in ten while the host boots. */
const LONGEST_DELAY_MS = 200
const BOOT_SHARE = 0.1
const BOOT_MS = 1500

const Outcome = z.object({
  changedFiles: z.array(z.string()).nullable(),
  agents: z.array(z.object({ name: z.string(), status: z.string() })),
})

export interface RunKills {
  kills: number
  seed: number
  /** By default, each in turn. */
  job?: string
  onKill?: (nth: number, what: string) => void
}

/** Does the job in a new project, and resumes it if `disturb` has ended it. */
async function doJob(
  rig: Rig,
  job: string,
  disturb?: (run: MusterProcess, requests: () => number) => Promise<void>,
) {
  const { args = [], script } = JOBS[job] ?? {}
  const cwd = rig.workspace()
  writeRepository(cwd)
  let requests = 0
  let wasReminded = false
  rig.model.otherwise = (request) => {
    requests++
    wasReminded ||= request.news.includes('The run would end as unfinished')
    return script?.(request) ?? {}
  }
  const common = ['--json', '--timeout', '2m']
  let run = await rig.muster(['run', TASK, ...args, '--check', 'node --test', ...common], { cwd })
  if (disturb) {
    const id = await until('the run to print its id', () => run.runId)
    await disturb(run, () => requests)
    run = await rig.muster(['run', '--resume', id, ...common])
  }
  const code = await run.exited
  const { changedFiles, agents } = Outcome.parse(JSON.parse(run.stdout))
  const finished = agents.filter(({ status }) => status === 'done').length
  return {
    requests,
    stderr: run.stderr,
    result: { code, changedFiles, finished, wasReminded, files: filesIn(cwd) },
  }
}

async function killAtRandom(
  run: MusterProcess,
  requests: () => number,
  most: number,
  random: Random,
): Promise<string> {
  const after = random() < BOOT_SHARE ? 0 : 1 + Math.floor(random() * most)
  const delay = Math.round(random() * (after === 0 ? BOOT_MS : LONGEST_DELAY_MS))
  const [how, kill] = pick(Object.entries(KILLS), random)
  await until('the request to kill at', () => requests() >= after || !run.alive)
  await sleep(delay)
  const isLate = !run.alive
  await kill(run)
  return `${how}, ${delay} ms after request ${after}${isLate ? ', when it had ended' : ''}`
}

/** Kills one run at each seeded moment and resumes it. Returns how any ended otherwise than one that was left alone. */
export async function killRuns({ kills, seed, job: only, onKill }: RunKills): Promise<string[]> {
  await using rig = await Rig.create({ packages: [] })
  const random = seeded(seed)
  const problems: string[] = []
  const jobs = only === undefined ? Object.keys(JOBS) : [only]
  const undisturbed = new Map<string, Awaited<ReturnType<typeof doJob>>>()
  for (let nth = 1; nth <= kills; nth++) {
    const job = jobs[nth % jobs.length] ?? ''
    const wanted = undisturbed.get(job) ?? (await doJob(rig, job))
    undisturbed.set(job, wanted)
    if (wanted.result.code !== 0) return [`the ${job} fails with no kill:\n${wanted.stderr}`]
    let what = ''
    const { result, stderr } = await doJob(rig, job, async (run, requests) => {
      what = `${job}: ${await killAtRandom(run, requests, wanted.requests - 1, random)}`
    })
    onKill?.(nth, what)
    if (!isDeepStrictEqual(result, wanted.result))
      problems.push(
        `${what}: it ended with ${JSON.stringify(result)}\nand not ${JSON.stringify(wanted.result)}\n${stderr}`,
      )
  }
  return problems
}
