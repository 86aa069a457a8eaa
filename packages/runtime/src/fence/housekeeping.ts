import { existsSync } from 'node:fs'
import { isActive } from '../agents/machine/state.ts'
import { detach } from '../console.ts'
import type { Given } from '../host/settings/row.ts'
import type { Muster } from '../muster.ts'
import { listOf, plural } from '../text.ts'
import type { Cleaning } from './cleanup.ts'
import type { Exchange } from './exchange.ts'
import { type FenceSettings, KEEP_DAYS } from './settings.ts'

const DAY_MS = 86_400_000

const size = (bytes: number): string =>
  bytes < 1e6
    ? `${Math.ceil(bytes / 1e3)} kB`
    : `${(bytes / 1e6).toLocaleString('en-US', { maximumFractionDigits: 1 })} MB`

/** Mends what a crash left at each start, and then and each day removes the copies that are past `keepDays`. */
export class Housekeeping {
  readonly #muster: Muster
  readonly #exchange: Exchange
  /** By row, what a person has set. */
  readonly #keepDays = new Map<string, number>()

  constructor(muster: Muster, exchange: Exchange) {
    this.#muster = muster
    this.#exchange = exchange
  }

  /** Returns the means to stop. */
  start(): () => void {
    const { ledger, host } = this.#muster
    const sweep = async (): Promise<void> => {
      await host.process.booted()
      const days = this.#keepDays.size > 0 ? Math.max(...this.#keepDays.values()) : KEEP_DAYS
      // A headless run would have to wait for it at its end.
      if (existsSync(ledger.path) && !host.process.closing && !host.process.headless)
        await this.#clean(Date.now() - days * DAY_MS)
    }
    if (existsSync(ledger.path)) detach("tidying workers' copies", () => this.#exchange.recover().then(sweep))
    const daily = setInterval(() => detach("tidying workers' copies", sweep), DAY_MS).unref()
    return () => clearInterval(daily)
  }

  configure(row: string, { keepDays, givenKeys }: FenceSettings & Given): void {
    if (givenKeys.includes('keepDays')) this.#keepDays.set(row, keepDays)
    else this.#keepDays.delete(row)
  }

  /** For `/agents clean`. */
  async cleanNow(): Promise<string> {
    const { copies, bytes, kept } = await this.#clean(Infinity)
    const freed = `Removed the copies of ${plural(copies, 'worker')}, and freed ${size(bytes)}.`
    const folders = listOf(
      kept.map(({ folder }) => folder),
      20,
    )
    return kept.length === 0
      ? freed
      : `${freed}\nKept, with work that is neither merged nor discarded: ${folders}`
  }

  #clean(usedBefore: number): Promise<Cleaning> {
    const { agents, host } = this.#muster
    return this.#exchange.cleanUp(usedBefore, (id) => {
      const agent = agents.view(agents.rootOf(id)).get(id)
      return (agent !== undefined && isActive(agent)) || host.sessions.isRunning(id)
    })
  }
}
