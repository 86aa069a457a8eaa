import type { ChildProcess, SpawnOptions } from 'node:child_process'
import { once } from 'node:events'
import { endTree } from '@dsh-muster/runtime/system'
import { spawn } from './host/command.ts'
import { until } from './wait.ts'

/** A running program, and all that it has printed. */
export class Subprocess {
  stdout = ''
  stderr = ''
  /** The exit code, or null after a fatal signal. */
  readonly exited: Promise<number | null>
  readonly child: ChildProcess

  constructor([file = '', ...args]: string[], options: SpawnOptions, stdin: 'ignore' | 'pipe' = 'ignore') {
    this.child = spawn(file, args, { ...options, stdio: [stdin, 'pipe', 'pipe'] })
    this.child.stdout?.setEncoding('utf8').on('data', (chunk: string) => (this.stdout += chunk))
    this.child.stderr?.setEncoding('utf8').on('data', (chunk: string) => (this.stderr += chunk))
    this.exited = once(this.child, 'close').then(() => this.child.exitCode)
  }

  get alive(): boolean {
    return this.child.exitCode === null && this.child.signalCode === null
  }

  /** Waits for a server to print its URL. No caller holds it yet, so it is ended if it prints none or this process exits. */
  async url(timeoutMs?: number): Promise<string> {
    const printed = (): string | undefined => {
      if (!this.alive) throw new Error('The host exited')
      return /http:\/\/\S+(?=\s)/.exec(this.stdout)?.[0]
    }
    const end = (): void => endTree(this.child)
    // First, since another listener may remove the folder that it works in.
    process.prependListener('exit', end)
    try {
      return await until('the host to print its URL', printed, timeoutMs)
    } catch (cause) {
      await this.kill()
      throw new Error(`${(cause as Error).message}:\n${this.stderr}`, { cause })
    } finally {
      process.off('exit', end)
    }
  }

  async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
    // On Windows, the program may run under a `cmd.exe` that would leave it behind.
    if (process.platform === 'win32') endTree(this.child)
    else this.child.kill(signal)
    await this.exited
  }
}
