import type { Ledger } from '../../ledger/ledger.ts'
import type { Bases } from '../bases.ts'
import { type FileStep, kindOf, same, type State } from '../files/states.ts'
import type { Versions } from '../files/versions.ts'
import { reconcile } from './reconcile.ts'
import { followsChange } from './text-merge.ts'

/** One unmerged change that a worker has taken from a sibling. */
export interface Loan extends FileStep {
  lender: string
  borrower: string
}

/** What a merge does about a loan: the change has landed, so the other worker's base gains it. */
export interface Settlement {
  loan: Loan
  worker: string
  base: FileStep
}

async function hasLanded({ path, before, after }: Loan, landed: State, versions: Versions): Promise<boolean> {
  if (same(after, landed)) return true
  if (kindOf(after) !== 'file' || kindOf(landed) !== 'file') return false
  if (kindOf(before) !== 'file') return true
  const [base, changed, later] = await Promise.all(
    [before, after, landed].map(
      async (version) => version && versions.text(version, path).catch(() => undefined),
    ),
  )
  return Boolean(base && changed && later && followsChange(base, changed, later))
}

/** Remembers the changes that two workers share, so that whichever is merged second does not make them again. */
export class Loans {
  readonly #ledger: Ledger
  readonly #bases: Bases

  constructor(ledger: Ledger, bases: Bases) {
    this.#ledger = ledger
    this.#bases = bases
  }

  of(worker: string): Loan[] {
    return this.#ledger
      .all<{ loan: string }>('SELECT loan FROM loans WHERE ?1 IN (lender, borrower)', worker)
      .map(({ loan }) => JSON.parse(loan) as Loan)
  }

  borrowedBy(worker: string): Loan[] {
    return this.of(worker).filter(({ borrower }) => borrower === worker)
  }

  /** Within a transaction. */
  add(loan: Loan): void {
    this.#ledger.run(
      'REPLACE INTO loans VALUES (?, ?, ?, ?)',
      loan.lender,
      loan.borrower,
      loan.path,
      JSON.stringify(loan),
    )
  }

  /** Within a transaction. */
  remove({ lender, borrower, path }: Loan): void {
    this.#ledger.run(
      'DELETE FROM loans WHERE lender = ? AND borrower = ? AND path = ?',
      lender,
      borrower,
      path,
    )
  }

  /** The loans that a merge of these steps of `worker` settles. */
  async settledBy(worker: string, steps: readonly FileStep[], versions: Versions): Promise<Settlement[]> {
    const merged = new Map(steps.map(({ path, after }) => [path, after]))
    const settlements: Settlement[] = []
    for (const loan of this.of(worker)) {
      const landed = merged.get(loan.path)
      if (landed === undefined) continue
      // If the worker has taken the change out again, it stays the other's.
      if (!(await hasLanded(loan, landed, versions))) continue
      const other = loan.lender === worker ? loan.borrower : loan.lender
      const before = this.#bases.get(other, loan.path)
      const gained = await reconcile(loan, before, versions)
      if ('state' in gained)
        settlements.push({ loan, worker: other, base: { path: loan.path, before, after: gained.state } })
    }
    return settlements
  }
}
