import { MusterError } from '../../errors.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import type { Presence } from '../../ledger/presence.ts'
import type { FileStep } from '../files/states.ts'
import type { Versions } from '../files/versions.ts'
import type { Worker } from '../workers.ts'
import { applySteps, rollBack } from './apply.ts'
import type { Settlement } from './loans.ts'

/** Everything that one merge does. Each version of a file that it writes or replaces is kept. */
export interface MergePlan {
  /** Where its paths start. */
  root: string
  files: FileStep[]
  workerBases: FileStep[]
  settlements?: Settlement[]
}

export interface Merge {
  id: number
  plan: MergePlan
  isUndone: boolean
}

interface Row {
  id: number
  host: string
  plan: string
  undone: number
}

const busy = (): MusterError => new MusterError('merge-under-way')

/**
 * Makes a merge whole or nothing. Its plan is stored before the first file changes, and one commit ends it;
 * a plan that never got that commit is rolled back.
 */
export class Journal {
  readonly #ledger: Ledger
  readonly #presence: Presence
  readonly #versions: () => Versions

  constructor(ledger: Ledger, presence: Presence, versions: () => Versions) {
    this.#ledger = ledger
    this.#presence = presence
    this.#versions = versions
  }

  /** A worker's merges, oldest first. Those that were undone come last. */
  of({ id }: Worker): Merge[] {
    return this.#ledger
      .all<Row>('SELECT * FROM merges WHERE worker = ? AND host IS NULL ORDER BY undone, id', id)
      .map((row) => ({ id: row.id, plan: JSON.parse(row.plan) as MergePlan, isUndone: row.undone === 1 }))
  }

  /** The merge that an undo would take back. */
  toUndo(worker: Worker): Merge | undefined {
    return this.of(worker).findLast(({ isUndone }) => !isUndone)
  }

  undone(worker: Worker): Merge[] {
    return this.of(worker).filter(({ isUndone }) => isUndone)
  }

  /** Changes with each merge and undo in the project, by any host. */
  revisionOf(top: string): string {
    const sql = 'SELECT count(*), max(id), sum(undone) FROM merges WHERE workspace = ? AND host IS NULL'
    return Object.values(this.#ledger.get(sql, top) ?? {}).join(' ')
  }

  /** The plans that are being applied, by any host. */
  unfinished(): MergePlan[] {
    return this.#ledger
      .all<Row>('SELECT * FROM merges WHERE host IS NOT NULL')
      .map(({ plan }) => JSON.parse(plan) as MergePlan)
  }

  /** Within a transaction. */
  forgetUndone({ id }: Worker, only?: Merge): void {
    this.#ledger.run(
      'DELETE FROM merges WHERE worker = ? AND undone AND id = coalesce(?, id)',
      id,
      only?.id ?? null,
    )
  }

  /**
   * Carries out the plans of one project, in order. `commit` runs in the transaction that ends them. An undo marks the
   * merge that it `undoes`, and is not kept itself.
   */
  async run(
    top: string,
    plans: readonly { worker: Worker; plan: MergePlan }[],
    commit: () => void,
    undoes?: Merge,
  ): Promise<void> {
    const versions = this.#versions()
    this.#presence.announce()
    await versions.sync()
    await this.#ledger.write(() => {
      if (this.#underWay(top)) throw busy()
      const sql = 'INSERT INTO merges (worker, workspace, host, plan) VALUES (?, ?, ?, ?)'
      for (const { worker, plan } of plans)
        this.#ledger.run(sql, worker.id, top, this.#presence.id, JSON.stringify(plan))
    })
    try {
      for (const { plan } of plans) await applySteps(plan.root, plan.files, versions)
      await this.#ledger.write(() => {
        commit()
        const ending = undoes ? 'DELETE FROM merges' : 'UPDATE merges SET host = NULL'
        this.#ledger.run(`${ending} WHERE workspace = ? AND host IS NOT NULL`, top)
        if (undoes) this.#ledger.run('UPDATE merges SET undone = 1 WHERE id = ?', undoes.id)
      })
    } catch (error) {
      await this.settle(top)
      throw error
    }
  }

  /** The projects in which a host that has since died was merging. */
  abandoned(): string[] {
    return this.#ledger
      .all<Row & { workspace: string }>('SELECT workspace, host FROM merges WHERE host IS NOT NULL')
      .filter(({ host }) => !this.#presence.isAlive(host))
      .map(({ workspace }) => workspace)
  }

  /** Rolls back an unfinished merge. This host must have none running in the project. */
  async settle(top: string): Promise<void> {
    for (let row = this.#underWay(top); row; row = this.#underWay(top)) await this.#rollBack(row)
  }

  async #rollBack(row: Row): Promise<void> {
    const { id: me } = this.#presence
    if (row.host !== me) {
      if (this.#presence.isAlive(row.host)) throw busy()
      this.#presence.announce()
      const sql = 'UPDATE merges SET host = ? WHERE id = ? AND host = ?'
      if (!(await this.#ledger.write(() => this.#ledger.run(sql, me, row.id, row.host)))) throw busy()
    }
    const { root, files } = JSON.parse(row.plan) as MergePlan
    await rollBack(root, files, this.#versions())
    await this.#ledger.write(() => this.#ledger.run('DELETE FROM merges WHERE id = ?', row.id))
  }

  /** The last of the plans that are under way. */
  #underWay(top: string): Row | undefined {
    return this.#ledger.get(
      'SELECT * FROM merges WHERE workspace = ? AND host IS NOT NULL ORDER BY id DESC',
      top,
    )
  }
}
