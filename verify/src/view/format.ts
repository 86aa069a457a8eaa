import { inert, inertJson } from '@dsh-muster/runtime/inert'
import { plural } from '@dsh-muster/runtime/text'
import type { Cell, Table } from '../findings.ts'
import { isFailedCheck, isNotDone, type Problem } from '../problem.ts'

const MAX_INDENT = 12

export { inert, inertJson }

export const cellText = (cell: Cell): string =>
  typeof cell === 'number' ? String(cell).replaceAll(/\B(?=(?:\d{3})+$)/g, ',') : inert(cell)

export const isNumeric = ({ rows }: Table, column: number): boolean =>
  rows.some((row) => typeof row[column] === 'number')

export const shown = (tables: Table[]): Table[] =>
  tables.filter(({ rows, empty }) => rows.length > 0 || empty)

export function duration(ms: number): string {
  if (ms < 59_950) return `${(ms / 1000).toFixed(1)} s`
  const seconds = Math.round(ms / 1000)
  const minutes = Math.floor(seconds / 60)
  return minutes < 60
    ? `${minutes} min ${seconds % 60} s`
    : `${Math.floor(minutes / 60)} h ${minutes % 60} min`
}

/** What sets an agent's name under its parent's. */
export const branch = (depth: number): string =>
  depth > 0 ? `${'  '.repeat(Math.min(depth, MAX_INDENT) - 1)}└ ` : ''

/** Work that fell short is never OK, even where it leaves the exit status alone. */
export function verdict(problems: Problem[]): string {
  const count = (test: (problem: Problem) => boolean) => problems.filter(test).length
  const counted = (total: number, noun: string, rest = '') => (total > 0 ? [plural(total, noun) + rest] : [])
  const errors = count(({ severity }) => severity === 'error')
  if (errors > 0) {
    return `FAILED: ${[plural(errors, 'error'), ...counted(problems.length - errors, 'warning')].join(', ')}`
  }
  const [agents, checks] = [count(isNotDone), count(isFailedCheck)]
  const others = counted(problems.length - agents - checks, 'warning')
  const shortfalls = [...counted(agents, 'agent', ' not done'), ...counted(checks, 'check', ' not passed')]
  return shortfalls.length > 0
    ? `INCOMPLETE: ${[...shortfalls, ...others].join(', ')}`
    : ['OK', ...others].join(', ')
}
