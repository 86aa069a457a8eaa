import type { Problem } from './problem.ts'

export type Cell = string | number

export interface Table {
  title: string
  columns: string[]
  rows: Cell[][]
  /** Shown in place of a table without rows. With none, such a table is left out. */
  empty?: string
  note?: string
}

/** What a command found, before it is printed as text, JSON or a page. */
export interface Findings {
  tables: Table[]
  problems: Problem[]
  json: Record<string, unknown>
}

export const combine = (...parts: Findings[]): Findings => ({
  tables: parts.flatMap(({ tables }) => tables),
  problems: parts.flatMap(({ problems }) => problems),
  json: Object.fromEntries(parts.flatMap(({ json }) => Object.entries(json))),
})
