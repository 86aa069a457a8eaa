import { existsSync, readFileSync } from 'node:fs'
import { writeRepository } from '@dsh-muster/tools/chaos'
import type { Rig } from '@dsh-muster/tools/vitest'
import type { Outcome } from '../src/outcome/outcome.ts'

export function project(rig: Rig): string {
  const cwd = rig.workspace()
  writeRepository(cwd)
  return cwd
}

/** Runs `muster` to its end. */
export async function muster(rig: Rig, args: string[], options?: Parameters<Rig['muster']>[1]) {
  const process = await rig.muster(args, options)
  const code = await process.exited
  return { code, stdout: process.stdout, stderr: process.stderr }
}

/** Runs `muster run --json`, and holds the exit code against the one in the object. */
export async function run(rig: Rig, args: string[], options?: Parameters<Rig['muster']>[1]) {
  const { code, stdout, stderr } = await muster(rig, ['run', '--json', ...args], options)
  const outcome = JSON.parse(stdout) as Outcome
  if (outcome.exitCode !== code) throw new Error(`It exited with ${code} after ${stdout}${stderr}`)
  return { ...outcome, stderr }
}

export const linesOf = (file: string) =>
  (existsSync(file) ? readFileSync(file, 'utf8') : '')
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line))
