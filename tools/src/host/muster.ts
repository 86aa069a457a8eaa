import { spawnSync } from 'node:child_process'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { execa } from 'execa'
import { Subprocess } from '../subprocess.ts'
import type { Launch } from './process.ts'

/** Installs the command from its tarball as a user would, and returns its script. */
export async function installMuster(folder: string, tarball: string): Promise<string> {
  mkdirSync(folder, { recursive: true })
  await execa('npm', ['install', '--prefix', folder, '--offline', '--no-audit', '--no-fund', tarball], {
    cwd: folder,
  })
  return join(folder, 'node_modules/@dsh-muster/cli/lib/muster.js')
}

export const musterEnv = ({ home, env }: Pick<Launch, 'home' | 'env'>): NodeJS.ProcessEnv => ({
  ...process.env,
  DSH_HOME: home.dir,
  DSH_BIN: home.bin,
  ...env,
})

/** One running `muster` command. */
export class MusterProcess extends Subprocess {
  constructor(bin: string, args: string[], launch: Launch, input?: string | Uint8Array) {
    super(
      [process.execPath, bin, ...args],
      { cwd: launch.cwd, env: musterEnv(launch) },
      input === undefined ? 'ignore' : 'pipe',
    )
    this.child.stdin?.end(input)
  }

  /** Of its run, once it has printed that. */
  get runId(): string | undefined {
    return /^Run (\w{8})\b/m.exec(this.stderr)?.[1]
  }

  /** Kills the processes that it has started itself, such as its host. There may be none. */
  killChildren(): void {
    const { error } = spawnSync('pkill', ['-KILL', '-P', String(this.child.pid)])
    if (error) throw error
  }

  /** Kills it and its host at once, as a power cut would. */
  async crash(): Promise<void> {
    if (!this.alive) return
    // Held, so that it starts nothing between the look and the kill, and tells of nothing after it.
    this.child.kill('SIGSTOP')
    this.killChildren()
    await this.kill()
  }
}
