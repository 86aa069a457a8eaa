import { setFlagsFromString } from 'node:v8'
import { outliveReaders } from '@dsh-muster/runtime/system'
import { type Command, CommanderError } from 'commander'
import type { Findings } from '../findings.ts'
import { exitStatus, failureOf, messageOf } from '../problem.ts'
import { inert, inertJson } from '../view/format.ts'
import { findingsText } from '../view/text.ts'

export interface OutputOptions {
  json?: boolean
}

const EXIT_HELP = '\nExit status: 0 when all holds, 1 when a check fails, 2 when the input cannot be read.'

/** Gives a command the `--json` flag that `print` honours. */
export const printable = (command: Command): Command =>
  command.option('--json', 'print JSON in place of tables')

/** The findings of a command that could not read `name` at all. `json` keeps its usual keys. */
export const failedOn =
  (name: string, json: Findings['json']) =>
  (cause: unknown): Findings => ({ tables: [], problems: [failureOf(name, cause)], json })

export function print(findings: Findings, { json }: OutputOptions): void {
  const { problems } = findings
  console.log(json ? inertJson({ ...findings.json, problems }) : findingsText(findings))
  process.exitCode = exitStatus(problems)
}

/** Runs a program on the process's arguments. Exit status 1 is kept for checks, so misuse and crashes give 2. */
export async function main(program: Command): Promise<void> {
  outliveReaders()
  // Parsed lines die young. Left alone, V8 answers that by growing its young generation to 128 MB.
  setFlagsFromString('--semi-space-growth-factor=1')
  for (const command of [program, ...program.commands]) command.exitOverride()
  try {
    await program.addHelpText('afterAll', EXIT_HELP).parseAsync()
  } catch (cause) {
    if (!(cause instanceof CommanderError)) console.error(`error: ${inert(messageOf(cause))}`)
    process.exitCode = cause instanceof CommanderError && cause.exitCode === 0 ? 0 : 2
  }
}
