import { spawn } from 'node:child_process'
import { duration, preview } from '../format.ts'
import { endTree, OWN_TREE } from '../system/processes.ts'
import type { Notification } from './notification.ts'

const PATIENCE_MS = 30_000
const OUTPUT_CHARS = 300

/**
 * Runs a person's `notify` command, and resolves to why it failed, if it did. `cwd` is no workspace, so that the
 * command never runs a file that an agent has written.
 */
export function runNotify(
  command: string,
  notification: Notification,
  cwd: string,
  patienceMs = PATIENCE_MS,
): Promise<string | undefined> {
  const { promise, resolve } = Promise.withResolvers<string | undefined>()
  const child = spawn(command, {
    shell: true,
    cwd,
    ...OWN_TREE,
    stdio: ['pipe', 'ignore', 'pipe'],
  })
  let output = ''
  const end = (fault?: string): void => {
    clearTimeout(timer)
    // Something that the command has left running may hold the pipe open.
    child.stderr.destroy()
    const said = preview(output, OUTPUT_CHARS)
    resolve(fault && `the notify command ${fault}${said && `: ${said}`}`)
  }
  const timer = setTimeout(() => {
    endTree(child)
    end(`did not end within ${duration(patienceMs)}`)
  }, patienceMs)
  child.stderr
    .setEncoding('utf8')
    .on('data', (chunk: string) => (output = (output + chunk).slice(-OUTPUT_CHARS)))
  child.on('error', ({ message }) => end(`could not be started (${message})`))
  child.on('exit', (code, signal) => {
    const fault = signal ? `was killed by ${signal}` : code === 0 ? undefined : `exited with ${code}`
    // The last of its output may still be on the way.
    setTimeout(() => end(fault), fault ? 50 : 0)
  })
  // A command need not read its input.
  child.stdin.on('error', () => {}).end(`${JSON.stringify(notification)}\n`)
  return promise
}
