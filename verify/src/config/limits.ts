import { Expression, type Row, rowName, setting } from './rows.ts'

/** A dump shows only what was set, so the defaults are kept here too. A test compares them with the packages. */
export const DEFAULT_LIMITS: Record<string, Record<string, number | string>> = {
  '@dsh-muster/background-agents': {
    maxChildDepth: '3, no ceiling',
    maxBackgroundAgents: 4,
    maxQueuedAgents: 64,
    tokenBudget: 1_000_000,
  },
  '@dsh-muster/root-planner': { maxDepth: 2, maxActiveSubagents: 8, tokenBudget: 1_000_000 },
  '@dsh-muster/delegations': { maxConcurrent: 4, tokenBudget: 1_000_000 },
  '@dsh-muster/team-rooms': {
    maxRooms: 16,
    maxMembersPerRoom: 8,
    maxRoomsPerMember: 4,
    maxMessagesWithoutProgress: 40,
  },
  '@dsh-muster/group-work': { maxMessagesWithoutProgress: 40, roomTokenBudget: 4_000_000 },
}

/** The host's defaults differ between releases, so its limits show only where they are set. */
const HOST_LIMITS: Record<string, Record<string, null>> = {
  '@deepseek-ai/dsh-subagent': { maxDepth: null, maxActiveSubagents: null },
  '@deepseek-ai/dsh-tool-subagent': { maxDepth: null },
}

const LIMITS = new Map<string, Record<string, number | string | null>>(
  Object.entries({ ...DEFAULT_LIMITS, ...HOST_LIMITS }),
)

export interface Limit {
  row: string
  setting: string
  value: number | string
  source: 'set' | 'default'
}

export function limitsOf(row: Row): Limit[] {
  if (row.state === 'off') return []
  return Object.entries(LIMITS.get(row.name ?? '') ?? {}).flatMap(([key, fallback]): Limit[] => {
    const set = setting(row, key)
    const limit = { row: rowName(row), setting: key }
    if (set !== undefined && set !== null) return [{ ...limit, value: shown(set), source: 'set' }]
    return fallback === null ? [] : [{ ...limit, value: fallback, source: 'default' }]
  })
}

function shown(value: unknown): number | string {
  if (typeof value === 'number' || typeof value === 'string') return value
  return value instanceof Expression ? value.toJSON() : '(not a number)'
}
