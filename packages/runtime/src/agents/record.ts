import type { AgentRecord } from './schema.ts'

export type { AgentRecord, EndStatus, Policy, Status, Tally } from './schema.ts'

export const isActive = ({ status }: Pick<AgentRecord, 'status'>): boolean =>
  status === 'queued' || status === 'running' || status === 'waiting'

export const workedMs = ({ status, since, workedMs: before }: AgentRecord, now: number): number =>
  before + (status === 'running' || status === 'waiting' ? Math.max(0, now - since) : 0)

type Identity = 'id' | 'root' | 'parent' | 'depth' | 'name' | 'row' | 'policy'

export function newRecord(fields: Pick<AgentRecord, Identity> & Partial<AgentRecord>): AgentRecord {
  const now = Date.now()
  return {
    governed: true,
    oneShot: false,
    status: 'queued',
    launched: false,
    stepped: false,
    answered: false,
    unread: false,
    crashes: 0,
    createdAt: now,
    since: now,
    activeAt: now,
    workedMs: 0,
    history: [[now, fields.status ?? 'queued']],
    tally: {
      calls: 0,
      files: [],
      moreFiles: 0,
      commands: [],
      denied: [],
      deniedCount: 0,
      open: [],
      usage: {},
      estimated: 0,
    },
    spent: 0,
    ...fields,
  }
}
