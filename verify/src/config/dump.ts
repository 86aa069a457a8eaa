import { existsSync, statSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { basename, dirname, join, resolve } from 'node:path'
import { text } from 'node:stream/consumers'
import { dshCommand, outputOf } from '@dsh-muster/tools/command'
import { InputError, messageOf } from '../problem.ts'

export interface Host {
  home: string
  /** The `dsh` command, or the path of its script. */
  dsh: string
}

/** The output of `dsh --dump-config` for what a user typed. */
export async function readDump(typed: string, { home, dsh }: Host): Promise<string> {
  if (typed === '-') return text(process.stdin)
  if (statSync(typed, { throwIfNoEntry: false })?.isFile()) return readFile(typed, 'utf8')
  // dsh would create a profile that does not exist, so it is asked only about one that does.
  const folder = [typed, join(typed, 'profiles/web'), join(home, 'profiles', typed)]
    .map((candidate) => resolve(candidate))
    .find(
      (candidate) =>
        basename(dirname(candidate)) === 'profiles' && existsSync(join(candidate, 'package.json')),
    )
  if (!folder)
    throw new InputError('unreadable', `it is no file, no profile folder and no profile of ${home}`)

  const args = ['--profile', basename(folder), '--dump-config']
  try {
    return await outputOf([...dshCommand(dsh), ...args], { DSH_HOME: dirname(dirname(folder)) }, 60_000)
  } catch (cause) {
    const advice = 'Name the command with --dsh, or pass a file that holds its output'
    throw new InputError('unreadable', `\`${dsh} ${args.join(' ')}\` failed. ${advice}. ${messageOf(cause)}`)
  }
}
