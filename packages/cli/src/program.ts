import { inertJson, inertLines } from '@dsh-muster/runtime/inert'
import { messageOf } from '@dsh-muster/runtime/offline'
import { outliveReaders } from '@dsh-muster/runtime/system'
import { Command, CommanderError } from 'commander'
import manifest from '../package.json' with { type: 'json' }
import { notStarted } from './outcome/outcome.ts'
import { EXIT_CODES } from './outcome/verdict.ts'
import { runCommand } from './run/command.ts'
import { statusCommand } from './status.ts'
import { verifierCommands } from './verifier.ts'

export async function main(args: string[]): Promise<void> {
  outliveReaders()
  const program = new Command('muster')
    .description(manifest.description)
    .version(manifest.version)
    .enablePositionalOptions()
  for (const command of [runCommand(), statusCommand(), ...verifierCommands()]) program.addCommand(command)
  for (const command of [program, ...program.commands])
    command.exitOverride().configureOutput({ outputError: () => {} })
  try {
    await program.parseAsync(args, { from: 'user' })
  } catch (error) {
    const hasShownHelp =
      error instanceof CommanderError && (error.exitCode === 0 || error.code === 'commander.help')
    process.exitCode = hasShownHelp && error.exitCode === 0 ? 0 : EXIT_CODES['bad-setup']
    if (hasShownHelp) return
    const text = messageOf(error).replace(/^error: /, '')
    console.error(`muster: ${inertLines(text)}`)
    if (args[0] === 'run' && args.includes('--json')) console.log(inertJson(notStarted(text)))
  }
}
