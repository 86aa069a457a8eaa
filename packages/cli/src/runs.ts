import type { CheckResult } from '@dsh-muster/runtime'
import type { Ledger, Presence } from '@dsh-muster/runtime/offline'
import type { Unanswered, UsageByModel } from '@dsh-muster/runtime/scripted'
import { nameKey, quoted } from '@dsh-muster/runtime/text'
import type { Outcome } from './outcome/outcome.ts'

/** What a person may give anew when they resume a run. */
export interface Limits {
  check?: string
  budget?: string
  timeoutMs?: number
}

/** All that a run needs to go on in another process. */
export interface Run extends Limits {
  id: string
  /** Its root conversation. */
  root: string
  task: string
  workspace: string
  preset: string
  team?: string
  startedAt: number
  /** The command that runs it, then its host. Only the last of them that is alive changes this record. */
  owners: string[]
  /** A person has resumed it after a limit or a failure, and what that held back has yet to be continued. */
  isRenewed: boolean
  /** Of the root and its agents together. */
  usage: UsageByModel
  unanswered: Unanswered[]
  checks: CheckResult[]
  /** How often the check has failed since the run was started or renewed. */
  failedChecks: number
  /** The keys of the loose ends that the root has been told of. */
  reminded: string[]
  /** By the key of a loose end, why the root has left it. */
  dismissed: Record<string, { name: string; reason: string }>
  /** `notify` has been run for the kill that last ended it. */
  wasToldOfKill?: boolean
  /** How it last ended. A resume removes this, so a run that has none and no owner was killed. */
  outcome?: Outcome
}

/** The ledger's table of runs. */
export class Runs {
  readonly #ledger: Ledger
  readonly #presence: Presence

  constructor(ledger: Ledger, presence: Presence) {
    this.#ledger = ledger
    this.#presence = presence
  }

  /** Newest first. */
  all(): Run[] {
    return this.#select('ORDER BY rowid DESC')
  }

  find(id: string): Run | undefined {
    return this.#select('WHERE id = ?', nameKey(id))[0]
  }

  require(id: string): Run {
    const run = this.find(id)
    if (!run) throw unknownRun(id)
    return run
  }

  isAlive({ owners }: Run): boolean {
    return owners.some((owner) => this.#presence.isAlive(owner))
  }

  /** Inside a transaction. */
  put(run: Run): void {
    const sql = 'INSERT INTO runs VALUES (?, ?) ON CONFLICT DO UPDATE SET state = excluded.state'
    this.#ledger.run(sql, run.id, JSON.stringify(run))
  }

  /** Reads, changes and stores a run in one transaction. */
  change(id: string, change: (run: Run) => Run): Promise<Run> {
    return this.#ledger.write(() => {
      const run = change(this.require(id))
      this.put(run)
      return run
    })
  }

  #select(clause: string, ...params: string[]): Run[] {
    return this.#ledger
      .all<{ state: string }>(`SELECT state FROM runs ${clause}`, ...params)
      .map(({ state }) => JSON.parse(state) as Run)
  }
}

export const unknownRun = (id: string): Error =>
  new Error(`This DSH home has no run ${quoted(id)}. "muster status" lists its runs.`)
