import type { Ledger } from '../ledger/ledger.ts'
import type { Presence } from '../ledger/presence.ts'
import type { Bases } from './bases.ts'
import type { Copies } from './copy/copies.ts'
import type { Offers } from './handover/offers.ts'
import type { Journal } from './merge/journal.ts'
import type { Loans } from './merge/loans.ts'
import type { WorkNotes } from './work-notes.ts'
import type { Workers } from './workers.ts'

/** What a job on workers' copies works with. */
export interface Parts {
  ledger: Ledger
  presence: Presence
  workers: Workers
  bases: Bases
  copies: Copies
  work: WorkNotes
  journal: Journal
  loans: Loans
  offers: Offers
}
