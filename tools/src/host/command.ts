// Every start of `dsh` goes through here. On Windows it is `dsh.cmd`, which Node's own `spawn` neither finds nor runs.
import { once } from 'node:events'
import { basename, resolve } from 'node:path'
import { endTree } from '@dsh-muster/runtime/system'
import type { spawn as nodeSpawn } from 'node:child_process'
import crossSpawn from 'cross-spawn'

export type Command = [file: string, ...args: string[]]

export const spawn = crossSpawn as typeof nodeSpawn

/** What to spawn for a `dsh` that is named as a command or as the path of its script. */
export const dshCommand = (dsh: string): Command =>
  /\.[cm]?js$/.test(dsh) ? [process.execPath, resolve(dsh)] : [basename(dsh) === dsh ? dsh : resolve(dsh)]

/** Runs a command that ends by itself, and returns its stdout. A failure's message has all that it printed. */
export async function outputOf(
  [file, ...args]: Command,
  env: NodeJS.ProcessEnv,
  timeoutMs?: number,
): Promise<string> {
  const child = spawn(file, args, { env: { ...process.env, ...env }, stdio: ['ignore', 'pipe', 'pipe'] })
  let [stdout, stderr] = ['', '']
  child.stdout.setEncoding('utf8').on('data', (chunk: string) => (stdout += chunk))
  child.stderr.setEncoding('utf8').on('data', (chunk: string) => (stderr += chunk))
  const failure = (how: string): Error => new Error(`${file} ${how}\n${stderr}${stdout}`.trim())
  const signal = timeoutMs === undefined ? undefined : AbortSignal.timeout(timeoutMs)
  try {
    await once(child, 'close', { signal })
  } catch (error) {
    if (!signal?.aborted) throw error
    endTree(child)
    for (const stream of [child.stdout, child.stderr]) stream.destroy()
    throw failure(`did not end within ${timeoutMs} ms`)
  }
  if (child.exitCode !== 0) throw failure(`ended with ${child.signalCode ?? `exit code ${child.exitCode}`}`)
  return stdout
}
