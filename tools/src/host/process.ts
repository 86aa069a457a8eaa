import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import type { Home } from './home.ts'

export interface Launch {
  home: Home
  cwd: string
  env: Record<string, string | undefined>
  /** A command that `dsh` is run under, such as `prlimit`. */
  wrapper?: string[]
  /** Keeps a terminal's Ctrl-C from reaching the host twice, which would cut its shutdown short. */
  detached?: boolean
}

/** The environment that points a host at a scripted model. */
export const scriptedEnv = (url: string): Record<string, string> => ({
  DEEPSEEK_BASE_URL: url,
  DEEPSEEK_API_KEY: 'scripted',
})

/** One running `dsh` process. */
export class DshProcess {
  stdout = ''
  stderr = ''
  /** The exit code, or null after a fatal signal. */
  readonly exited: Promise<number | null>
  readonly child: ChildProcess

  constructor({ home, cwd, env, wrapper = [], detached }: Launch, args: string[]) {
    const [command = process.execPath, ...rest] = [...wrapper, ...home.command, ...args]
    this.child = spawn(command, rest, {
      cwd,
      detached,
      env: { ...process.env, ...env, DSH_HOME: home.dir },
      stdio: ['ignore', 'pipe', 'pipe'],
    })
    this.child.stdout?.setEncoding('utf8').on('data', (chunk: string) => (this.stdout += chunk))
    this.child.stderr?.setEncoding('utf8').on('data', (chunk: string) => (this.stderr += chunk))
    this.exited = once(this.child, 'close').then(() => this.child.exitCode)
  }

  get alive(): boolean {
    return this.child.exitCode === null && this.child.signalCode === null
  }

  async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
    this.child.kill(signal)
    await this.exited
  }
}
