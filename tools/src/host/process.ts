import { Subprocess } from '../subprocess.ts'
import { dshCommand } from './command.ts'
import type { Home } from './home.ts'

export interface Launch {
  home: Home
  cwd: string
  env: Record<string, string | undefined>
  /** The patch files to boot a profile with. */
  mends?: (profile: string) => string[]
  /** Keeps a terminal's Ctrl-C from reaching the host twice, which would cut its shutdown short. */
  detached?: boolean
  stdin?: 'pipe'
}

/** The environment that points a host at a scripted model. */
export const scriptedEnv = (url: string): Record<string, string> => ({
  DEEPSEEK_BASE_URL: url,
  DEEPSEEK_API_KEY: 'scripted',
})

/** One running `dsh` process. */
export class DshProcess extends Subprocess {
  constructor({ home, cwd, env, detached, mends, stdin }: Launch, profile: string, args: string[] = []) {
    const patches = (mends?.(profile) ?? []).flatMap((file) => ['--patch', file])
    super(
      [...dshCommand(home.bin), '--profile', profile, ...patches, ...args],
      {
        cwd,
        detached,
        env: { ...process.env, ...env, DSH_HOME: home.dir },
      },
      stdin,
    )
  }
}
