import type { Status } from './format.ts'

export const inFlight = ({ status }: { status: Status }): boolean =>
  status === 'queued' || status === 'running' || status === 'waiting'

export const now = (): string => new Date().toISOString()
