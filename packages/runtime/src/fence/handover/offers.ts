import type { Ledger } from '../../ledger/ledger.ts'
import { type FileStep, same } from '../files/states.ts'
import type { Loan } from '../merge/loans.ts'

/** The steps less what the worker has taken from others, who offer that themselves and may have mended it since. */
export function ownSteps(steps: readonly FileStep[], borrowed: readonly Loan[]): FileStep[] {
  const byPath = Map.groupBy(borrowed, ({ path }) => path)
  return steps.flatMap((step) => {
    const loans = byPath.get(step.path)
    if (!loans) return [step]
    return loans.some(({ after }) => same(after, step.after))
      ? []
      : [{ ...step, before: loans.at(-1)?.after ?? null }]
  })
}

/** By worker, its changes as they were when it last called them finished. Its copy may hold half of its next task by now. */
export class Offers {
  readonly #ledger: Ledger

  constructor(ledger: Ledger) {
    this.#ledger = ledger
  }

  of(worker: string): FileStep[] | undefined {
    const row = this.#ledger.get<{ steps: string }>('SELECT steps FROM offers WHERE worker = ?', worker)
    return row && (JSON.parse(row.steps) as FileStep[])
  }

  /** The fingerprint of its copy at the time. */
  digestOf(worker: string): string | undefined {
    return this.#ledger.get<{ digest: string }>('SELECT digest FROM offers WHERE worker = ?', worker)?.digest
  }

  async set(worker: string, digest: string, steps: readonly FileStep[]): Promise<void> {
    await this.#ledger.write(() =>
      this.#ledger.run('REPLACE INTO offers VALUES (?, ?, ?)', worker, digest, JSON.stringify(steps)),
    )
  }

  /** Within a transaction. */
  remove(worker: string): void {
    this.#ledger.run('DELETE FROM offers WHERE worker = ?', worker)
  }
}
