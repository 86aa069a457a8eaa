import { MusterError } from '../errors.ts'
import type { Ledger } from '../ledger/ledger.ts'
import type { Presence } from '../ledger/presence.ts'
import { applyPlan, rollBack } from './apply.ts'
import type { FileStep, MergePlan } from './plan.ts'
import type { Versions } from './versions.ts'
import type { Worker, Workers } from './workers.ts'

interface Row {
  id: number
  host: string
  plan: string
}

export interface Merge {
  id: number
  plan: MergePlan
}

/**
 * Makes a merge whole or nothing. Its plan is stored before the first file changes, and one commit ends it;
 * a plan that never got that commit is rolled back.
 */
export class Journal {
  readonly #ledger: Ledger
  readonly #presence: Presence
  readonly #workers: Workers
  readonly #versions: Versions

  constructor(ledger: Ledger, presence: Presence, workers: Workers, versions: Versions) {
    this.#ledger = ledger
    this.#presence = presence
    this.#workers = workers
    this.#versions = versions
  }

  lastMerge(worker: Worker): Merge | undefined {
    const row = this.#ledger.get<Row>(
      'SELECT * FROM merges WHERE worker = ? AND host IS NULL ORDER BY id DESC LIMIT 1',
      worker.id,
    )
    return row && { id: row.id, plan: JSON.parse(row.plan) as MergePlan }
  }

  async run(worker: Worker, plan: MergePlan, undoes?: Merge): Promise<void> {
    const { workspace } = worker
    this.#presence.announce()
    await this.#ledger.write(() => {
      if (this.#underWay(workspace)) throw busy()
      const sql = 'INSERT INTO merges (worker, workspace, host, plan) VALUES (?, ?, ?, ?)'
      this.#ledger.run(sql, worker.id, workspace, this.#presence.id, JSON.stringify(plan))
    })
    try {
      await applyPlan(plan, this.#versions)
      await this.#ledger.write(() => {
        this.#rebase(worker.id, plan.workerBases)
        this.#rebase(worker.parent, plan.parentBases)
        if (undoes)
          this.#ledger.run(
            'DELETE FROM merges WHERE id IN (?, ?)',
            undoes.id,
            this.#underWay(workspace)?.id ?? null,
          )
        else
          this.#ledger.run(
            'UPDATE merges SET host = NULL WHERE workspace = ? AND host IS NOT NULL',
            workspace,
          )
      })
    } catch (error) {
      await this.settle(workspace)
      throw error
    }
  }

  /** The workspaces in which a host that has since died was merging. */
  abandoned(): string[] {
    return this.#ledger
      .all<Row & { workspace: string }>('SELECT workspace, host FROM merges WHERE host IS NOT NULL')
      .filter(({ host }) => !this.#presence.isAlive(host))
      .map(({ workspace }) => workspace)
  }

  /** Rolls back an unfinished merge. This host must have none running in the workspace. */
  async settle(workspace: string): Promise<void> {
    const row = this.#underWay(workspace)
    if (!row) return
    const { id: me } = this.#presence
    if (row.host !== me) {
      if (this.#presence.isAlive(row.host)) throw busy()
      this.#presence.announce()
      const sql = 'UPDATE merges SET host = ? WHERE id = ? AND host = ?'
      if (!(await this.#ledger.write(() => this.#ledger.run(sql, me, row.id, row.host)))) throw busy()
    }
    await rollBack(JSON.parse(row.plan) as MergePlan, this.#versions)
    await this.#ledger.write(() => this.#ledger.run('DELETE FROM merges WHERE id = ?', row.id))
  }

  #underWay(workspace: string): Row | undefined {
    return this.#ledger.get('SELECT * FROM merges WHERE workspace = ? AND host IS NOT NULL', workspace)
  }

  #rebase(worker: string, steps: readonly FileStep[]): void {
    for (const { path, before, after } of steps) {
      // A base that went with its file must not come back: it would read as a deletion.
      if (!before || this.#workers.hasBase(worker, path)) this.#workers.setBase(worker, path, after)
    }
  }
}

const busy = (): MusterError => new MusterError('merge-under-way')
