import { buffer } from 'node:stream/consumers'
import { Command, Option } from 'commander'
import { Home } from '../home.ts'
import type { Limits } from '../runs.ts'
import { claimRun, createRun } from './claim.ts'
import { carryOut, type Delivery, printOutcome } from './carry-out.ts'
import * as read from './options.ts'
import { prepareProfile } from './profile.ts'

interface Options extends Delivery {
  preset?: string
  team?: string
  check?: string
  budget?: string
  timeout?: number
  resume?: string
  dsh: string
}

const EXIT_HELP = `
Exit status: 0 done, 1 failed, 2 bad usage or set-up, 3 the budget, a brake or the timeout, 128+n signal n.`

async function taskFrom(words: string[]): Promise<string> {
  const isOnStdin = words.length === 1 && words[0] === '-'
  if (!isOnStdin && words.length > 1 && words[0] === '-')
    throw new Error('Give the task either as words or, with -, on stdin.')
  const task = (isOnStdin ? read.decodeTask(await buffer(process.stdin)) : words.join(' ')).trim()
  if (task !== '') return task
  throw new Error(
    isOnStdin ? 'The task on stdin is empty.' : 'Give a task, or - to read it from stdin, or --resume <id>.',
  )
}

async function run(words: string[], options: Options): Promise<void> {
  const {
    resume,
    team,
    preset = team ? 'group-work' : 'standard',
    check,
    budget,
    timeout: timeoutMs,
  } = options
  const limits: Limits = Object.fromEntries(
    Object.entries({ check, budget, timeoutMs }).filter(([, value]) => value !== undefined),
  )
  if (resume !== undefined && words.length > 0)
    throw new Error('--resume takes no task. The run has its own.')
  const task = resume === undefined ? await taskFrom(words) : ''
  using home = new Home()
  const earlier = resume === undefined ? undefined : await home.run(resume)
  if (earlier?.outcome?.outcome === 'done') {
    if ((check ?? earlier.check) !== earlier.check)
      throw new Error(`Run ${earlier.id} is done, so it takes no other --check.`)
    return printOutcome(home, earlier.outcome, options)
  }
  const profile = await prepareProfile(home, options.dsh)
  const claimed = earlier
    ? await claimRun(home, earlier.id, limits)
    : await createRun(home, { task, preset, team, ...limits })
  await carryOut(home, profile, claimed, earlier, options)
}

export const runCommand = (): Command =>
  new Command('run')
    .description('carry out a task in the current folder, and exit when all work has ended')
    .argument('[task...]', 'the task, or - to read it from stdin')
    .option(
      '--preset <id>',
      'standard (the default), root-planner, group-work or another of DSH',
      read.notBlank,
    )
    .option('--team <name>', 'have this team do it, such as build-and-review', read.teamName)
    .option('--check <command>', 'a shell command that has to pass on the workspace', read.notBlank)
    .option('--budget <amount>', 'what the root and all agents may spend: 2M, "5 USD"', read.budget)
    .option('--timeout <time>', 'stop after this long: 45m, 2h', read.timeout)
    .addOption(new Option('--resume <id>', 'carry on with a run').conflicts(['preset', 'team']))
    .option('--json', 'print the outcome as one JSON object in place of the answer')
    .option('--report <file>', 'write the HTML report here', read.reportPath)
    .option('--dsh <command>', 'the dsh to run', process.env.DSH_BIN || 'dsh')
    .addHelpText('after', EXIT_HELP)
    .action(run)
