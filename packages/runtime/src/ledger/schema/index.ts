import { AGENTS } from './agents.ts'
import { MAIL } from './mail.ts'

/** Entry n takes the ledger from format n to n + 1. A released entry never changes. */
export const MIGRATIONS: readonly string[] = [[AGENTS, MAIL].join('')]
