import type { Findings } from '../findings.ts'
import { InputError, messageOf } from '../problem.ts'
import { type Host, readDump } from './dump.ts'
import { guardProblems } from './guards.ts'
import { limitsOf } from './limits.ts'
import { flatten, parseEntries, repeatedIds, type Row, rowName } from './rows.ts'

export async function checkProfile(path: string, host: Host): Promise<Findings> {
  const all = rowsOf(await readDump(path, host))
  const rows = all.flatMap((row) =>
    row.name?.startsWith('@dsh-muster/') ? [{ id: rowName(row), name: row.name, state: row.state }] : [],
  )
  const limits = all.flatMap(limitsOf)
  return {
    tables: [
      {
        title: 'Muster rows',
        columns: ['Row', 'State', 'Package'],
        rows: rows.map(({ id, state, name }) => [id, state, name]),
        empty: 'This profile has none.',
      },
      {
        title: 'Limits in force',
        columns: ['Row', 'Setting', 'Value', 'From'],
        rows: limits.map(({ row, setting, value, source }) => [row, setting, value, source]),
      },
    ],
    problems: [...repeatedIds(all), ...guardProblems(all, 'host')],
    json: { rows, limits },
  }
}

function rowsOf(dump: string): Row[] {
  try {
    const rows = flatten(parseEntries(dump))
    if (rows.length === 0 || rows.some(({ name }) => !name)) throw new Error('it is not a list of named rows')
    return rows
  } catch (cause) {
    throw new InputError('unreadable', `this is not the output of dsh --dump-config: ${messageOf(cause)}`)
  }
}
