import { eastAsianWidth } from 'get-east-asian-width'
import type { Findings, Table } from '../findings.ts'
import type { Problem } from '../problem.ts'
import { cellText, inert, isNumeric, shown, verdict } from './format.ts'

/** A longer cell pushes its own row out, and leaves the others as they are. */
const MAX_COLUMN_WIDTH = 48

export const findingsText = ({ tables, problems }: Findings): string =>
  [...shown(tables).map(tableText), problemsText(problems)].join('\n\n')

export const problemsText = (problems: Problem[]): string =>
  [
    ...problems.map(({ severity, code, message }) => `${severity} [${code}] ${inert(message)}`),
    verdict(problems),
  ].join('\n')

function tableText(table: Table): string {
  const { title, rows, empty, note } = table
  const body = rows.length > 0 ? gridLines(table) : [empty]
  return [inert(title), ...[...body, ...(note ? [inert(note)] : [])].map((line) => `  ${line}`)].join('\n')
}

function widthOf(text: string): number {
  let width = 0
  for (const char of text.replaceAll(/[\p{Mn}\p{Cf}]/gu, ''))
    width += eastAsianWidth(char.codePointAt(0) ?? 0)
  return width
}

function gridLines(table: Table): string[] {
  const grid = [table.columns, ...table.rows].map((row) => row.map(cellText))
  const layout = table.columns.map((_, column) => ({
    alignRight: isNumeric(table, column),
    width: Math.min(
      MAX_COLUMN_WIDTH,
      grid.reduce((widest, row) => Math.max(widest, widthOf(row[column] ?? '')), 0),
    ),
  }))
  return grid.map((row) =>
    layout
      .map(({ alignRight, width }, column) => {
        const text = row[column] ?? ''
        const padding = ' '.repeat(Math.max(0, width - widthOf(text)))
        return alignRight ? padding + text : text + padding
      })
      .join('  ')
      .trimEnd(),
  )
}
