import { homedir } from 'node:os'
import { join } from 'node:path'
import { Command } from 'commander'
import { failedOn, type OutputOptions, print, printable } from './output.ts'

const onConfig = (name: string, description: string): Command =>
  printable(new Command(name))
    .description(description)
    .option('--home <folder>', 'the DSH home', process.env.DSH_HOME || join(homedir(), '.dsh'))

// The checks are imported late, so that log commands start without a YAML parser.
export const configCommands = (): Command[] => [
  onConfig('patch', 'check a bundle, preset or profile patch without running it')
    .argument('<path>', 'a YAML file, or the folder of a package, preset or profile')
    .action(async (path: string, options: OutputOptions & { home: string }) => {
      const { checkPatch } = await import('../config/patch.ts')
      print(await checkPatch(path, options.home).catch(failedOn(path, { rows: [] })), options)
    }),
  onConfig('profile', 'the Muster rows, limits and repeated ids of an installed profile')
    .argument(
      '<path>',
      "a profile's name or folder, a DSH home, or saved `dsh --dump-config` output (- for stdin)",
    )
    .option('--dsh <command>', 'the dsh to ask', process.env.DSH_BIN || 'dsh')
    .action(async (path: string, options: OutputOptions & { home: string; dsh: string }) => {
      const { checkProfile } = await import('../config/profile.ts')
      print(await checkProfile(path, options).catch(failedOn(path, { rows: [] })), options)
    }),
]
