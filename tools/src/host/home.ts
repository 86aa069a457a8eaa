import { mkdirSync, rmSync, utimes, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { stringify } from 'yaml'
import { dshCommand, outputOf } from './command.ts'

export type Profile = 'web' | 'headless' | 'sdk' | 'acp' | 'muster'

/** Settings by row id; `false` disables the row. */
export type Rows = Record<string, object | false>

/** A `DSH_HOME` folder. */
export class Home {
  readonly dir: string

  /** The `dsh` that works on this home: a command, or the path of a script. */
  readonly bin: string

  constructor(dir: string, bin: string) {
    this.dir = dir
    this.bin = bin
    mkdirSync(dir, { recursive: true })
  }

  get ledgerPath(): string {
    return join(this.dir, 'muster/ledger.sqlite')
  }

  profileDir(profile: Profile): string {
    return join(this.dir, 'profiles', profile)
  }

  /** Runs a `dsh` command that ends by itself, and returns what it printed. */
  async run(...args: string[]): Promise<string> {
    return (await outputOf([...dshCommand(this.bin), ...args], { DSH_HOME: this.dir })).trimEnd()
  }

  async install(profile: Profile, tarballs: string[]): Promise<void> {
    await this.run(
      'plugin',
      '--profile',
      profile,
      ...(tarballs.length > 0 ? ['add', ...tarballs] : ['install']),
    )
  }

  /** As `install`, for a new build: the host keeps the old code of a tarball whose name it has seen. */
  async reinstall(profile: Profile, tarballs: string[]): Promise<void> {
    for (const stale of ['node_modules', 'pnpm-lock.yaml']) {
      rmSync(join(this.profileDir(profile), stale), { recursive: true, force: true })
    }
    await this.install(profile, tarballs)
  }

  /** Writes the profile's patch file, which a running host applies live. `extra` holds raw patch entries. */
  configure(profile: Profile, rows: Rows, extra: object[] = []): void {
    const entries = Object.entries(rows).map(([id, config]) =>
      config ? { id, config } : { id, disabled: true },
    )
    mkdirSync(this.profileDir(profile), { recursive: true })
    const file = join(this.profileDir(profile), 'cordis.patch.yml')
    writeFileSync(file, stringify([...entries, ...extra]))
    // The host's watcher drops a change that comes within 50 ms of another. The home may be gone by then.
    setTimeout(() => utimes(file, new Date(), new Date(), () => {}), 400).unref()
  }
}
