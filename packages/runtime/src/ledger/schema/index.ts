import { AGENTS } from './agents.ts'
import { FENCE } from './fence.ts'
import { FORMAT_2 } from './format-2.ts'
import { MAIL } from './mail.ts'
import { ROOMS } from './rooms.ts'

/** Entry n takes the ledger from format n to n + 1. A released entry never changes. */
export const MIGRATIONS: readonly string[] = [[AGENTS, MAIL, ROOMS, FENCE].join(''), FORMAT_2]
