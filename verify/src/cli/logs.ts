import { rm, writeFile } from 'node:fs/promises'
import { Command, InvalidArgumentError } from 'commander'
import { checkBackground } from '../checks/background.ts'
import { checkCalls } from '../checks/calls.ts'
import { overview } from '../checks/overview.ts'
import { checkEverything } from '../checks/report.ts'
import { checkSession, type Expectations } from '../checks/session.ts'
import { checkTools } from '../checks/tools.ts'
import { checkWrites } from '../checks/writes.ts'
import { combine, type Findings } from '../findings.ts'
import type { ReadOptions } from '../log/agent.ts'
import { readRun, type Run } from '../log/run.ts'
import { exitStatus, strictly } from '../problem.ts'
import { page } from '../view/page.ts'
import { problemsText } from '../view/text.ts'
import { type OutputOptions, print, printable } from './output.ts'

type Options = OutputOptions & Expectations & { out?: string; strict?: boolean }

const onLogs = (name: string, description: string): Command =>
  printable(new Command(name))
    .description(description)
    .argument('<path>', 'a session folder, log file, project folder, DSH home, or "Session log" ZIP')
    .option('--strict', 'fail if an agent did not end done, or if a check of the work did not pass')

function findingsOf(run: Run, check: (run: Run, options: Options) => Findings, options: Options): Findings {
  const { tables, problems, json } = combine(overview(run), check(run, options))
  return {
    tables: run.agents.length > 0 ? tables : [],
    problems: options.strict ? problems.map(strictly) : problems,
    json,
  }
}

function checking(command: Command, check: (run: Run, options: Options) => Findings, read?: ReadOptions) {
  return command.action(async (path: string, options: Options) => {
    print(findingsOf(await readRun(path, read), check, options), options)
  })
}

function wholeNumber(text: string): number {
  if (!/^\s*\d+\s*$/.test(text)) throw new InvalidArgumentError('It must be a whole number, 0 or more.')
  return Number(text)
}

function pagePath(path: string): string {
  if (!/\.html?$/i.test(path))
    throw new InvalidArgumentError('It must end in .html, so that no log is replaced.')
  return path
}

const expecting = (command: Command, defaults: Expectations = {}): Command =>
  command
    .option('--expect-preset <id>', 'fail unless every agent ran this preset', defaults.expectPreset)
    .option('--max-depth <n>', 'fail if an agent is deeper; the root is 0', wholeNumber, defaults.maxDepth)

export const sessionCommand = (name: string, description: string, defaults: Expectations = {}): Command =>
  checking(expecting(onLogs(name, description), defaults), (run, options) =>
    checkSession(run, { ...defaults, ...options }),
  )

async function report(path: string, options: Options): Promise<void> {
  const run = await readRun(path, { writes: true })
  const findings = findingsOf(run, checkEverything, options)
  if (options.out && run.agents.length > 0) {
    // Removed first, so that a link by that name is replaced and not written through.
    await rm(options.out, { force: true })
    await writeFile(options.out, page(run, findings), { flag: 'wx' })
  }
  if (options.out || options.json || run.agents.length === 0)
    return print({ ...findings, tables: [] }, options)
  console.log(page(run, findings))
  console.error(problemsText(findings.problems))
  process.exitCode = exitStatus(findings.problems)
}

export const logCommands = (): Command[] => [
  sessionCommand(
    'session',
    'the tree of agents: preset, depth, model, ending, tokens and time, and the checks',
  ),
  checking(onLogs('tools', 'the tools offered at each depth, and the differences'), checkTools),
  checking(onLogs('calls', 'tool calls by agent and depth, with errors and denials'), checkCalls),
  checking(onLogs('background', "fail if a shell tool's schema has run_in_background"), checkBackground),
  checking(onLogs('writes', 'file writes; fail if a worker wrote outside its own folder'), checkWrites, {
    writes: true,
  }),
  expecting(onLogs('report', 'all of the above as one HTML page'))
    .option('-o, --out <file>', 'write the page here and not to standard output', pagePath)
    .action(report),
]
