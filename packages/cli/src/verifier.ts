// `muster verify`, `muster doctor` and `--report` are `muster-verify`, which this package brings.
import { execFile, spawnSync } from 'node:child_process'
import { existsSync, statSync } from 'node:fs'
import { constants } from 'node:os'
import { Command } from 'commander'
import { TARBALLS, VERIFIER } from './brought.ts'
import { Home } from './home.ts'

const RUN_ID = /^[\da-f]{8}$/i

function handOver(args: string[]): void {
  const { status, signal } = spawnSync(process.execPath, [VERIFIER, ...args], { stdio: 'inherit' })
  process.exitCode = status ?? (signal ? 128 + constants.signals[signal] : 2)
}

async function withLogs(args: string[]): Promise<string[]> {
  const logsOf = async (arg: string): Promise<string> => {
    if (!RUN_ID.test(arg) || existsSync(arg)) return arg
    using home = new Home()
    const folder = home.logFolder((await home.run(arg)).root)
    if (!folder) throw new Error(`Run ${arg} has no log in ${home.dir}.`)
    return folder
  }
  return await Promise.all(args.map(logsOf))
}

const passing = (name: string, description: string): Command =>
  new Command(name)
    .description(description)
    .argument('[args...]')
    .helpOption(false)
    .allowUnknownOption()
    .passThroughOptions()

export const verifierCommands = (): Command[] => [
  passing('verify', "check a run from the host's logs; a run's id stands for their path").action(
    async (args: string[]) => handOver(await withLogs(args)),
  ),
  // A later `--packages` takes the place of this one.
  passing('doctor', 'try Muster on your own dsh, with a scripted model').action((args: string[]) =>
    handOver(['doctor', '--packages', TARBALLS, ...args]),
  ),
]

/** What the verifier finds is in the report. Only a report that is missing is a failure. */
export async function writeReport(home: Home, conversation: string, file: string): Promise<void> {
  const logs = home.logFolder(conversation)
  if (!logs) throw new Error(`the run has no log in ${home.dir}`)
  const writtenAt = (): number | undefined => statSync(file, { throwIfNoEntry: false })?.ctimeMs
  const before = writtenAt()
  const said = await new Promise<string>((resolve) => {
    execFile(process.execPath, [VERIFIER, 'report', logs, '--out', file], (_, stdout, stderr) =>
      resolve(stderr || stdout),
    )
  })
  if ([undefined, before].includes(writtenAt())) throw new Error(said.trim())
}
