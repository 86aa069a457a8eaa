import { existsSync, globSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { Ledger, MIGRATIONS, Presence } from '@dsh-muster/runtime/offline'
import { type Run, Runs, unknownRun } from './runs.ts'

/** To open it would migrate it, and an older Muster in another profile would then refuse it. */
function assertCurrent(path: string): void {
  using db = new DatabaseSync(path, { readOnly: true, timeout: 5000 })
  const format = Number(db.prepare('PRAGMA user_version').get()?.user_version)
  if (format > 0 && format < MIGRATIONS.length)
    throw new Error(
      `An older Muster wrote ${path}. Upgrade the packages in your profiles, and start DSH once.`,
    )
}

/** The person's DSH home, as this process reads it with no host. */
export class Home implements Disposable {
  readonly dir = resolve((process.env.DSH_HOME?.trim() || '~/.dsh').replace(/^~(?=$|[/\\])/, homedir))
  readonly ledger = new Ledger(this.musterPath('ledger.sqlite'))
  readonly presence = new Presence(this.musterPath('hosts'))
  readonly runs = new Runs(this.ledger, this.presence)

  constructor() {
    if (this.hasLedger) assertCurrent(this.ledger.path)
  }

  get hasLedger(): boolean {
    return existsSync(this.ledger.path)
  }

  musterPath(...parts: string[]): string {
    return join(this.dir, 'muster', ...parts)
  }

  /** It makes no ledger where there is none. */
  async run(id: string): Promise<Run> {
    if (!this.hasLedger) throw unknownRun(id)
    return this.ledger.patiently(() => this.runs.require(id))
  }

  /** The folder of a conversation's log, once the host has written one. */
  logFolder(conversation: string): string | undefined {
    const [found] = globSync(`sessions/*/${conversation}`, { cwd: this.dir })
    return found && join(this.dir, found)
  }

  [Symbol.dispose](): void {
    this.ledger.close()
    this.presence.close()
  }
}
