import { existsSync, globSync, statSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { basename, dirname, join, resolve } from 'node:path'
import { parseJson } from '@dsh-muster/runtime/json'
import * as z from 'zod'
import type { Findings } from '../findings.ts'
import { error, failureOf, InputError, type Problem, warning } from '../problem.ts'
import { guardOff, guardProblems, isGuard } from './guards.ts'
import { packageProblems } from './packages.ts'
import {
  type Entry,
  flatten,
  insertedBy,
  parseEntries,
  repeatedIds,
  type Row,
  rowName,
  stateOf,
} from './rows.ts'

const PRESET_FILE = 'agent.cordis.yml'

const Bundle = z.object({ dsh: z.object({ bundle: z.object({ patch: z.string() }) }) })

interface Checked {
  file: string
  rows: Row[]
  /** Entries that change a row which is there already. */
  changes: Entry[]
  problems: Problem[]
}

export async function checkPatch(path: string, home: string): Promise<Findings> {
  const files = await filesOf(resolve(path))
  const checked = await Promise.all(files.map((file) => checkFile(file, resolve(home))))
  const rowsOf = ({ rows, changes }: Checked) => [
    ...rows.map(({ id = null, name = null, state }) => ({ id, name, action: 'adds', state })),
    ...changes.map((change) => ({
      id: change.id ?? null,
      name: change.name ?? null,
      action: 'changes',
      state: change.disabled === undefined ? null : stateOf(change),
    })),
  ]
  return {
    tables: checked.map((each) => ({
      title: each.file,
      columns: ['Row', 'Action', 'State', 'Package'],
      rows: rowsOf(each).map(({ id, action, state, name }) =>
        [id, action, state, name].map((cell) => cell ?? '-'),
      ),
    })),
    problems: checked.flatMap(({ problems }) => problems),
    json: { rows: checked.flatMap((each) => rowsOf(each).map((row) => ({ file: each.file, ...row }))) },
  }
}

/** A folder stands for its patch and for the presets that it ships. */
async function filesOf(path: string): Promise<string[]> {
  if (!statSync(path).isDirectory()) return [path]
  const usual = join(path, 'cordis.patch.yml')
  const patch = (await declaredPatch(path)) ?? (existsSync(usual) ? usual : [])
  const presets = globSync(`{.,*,*/*}/${PRESET_FILE}`, { cwd: path, exclude: ['node_modules/**'] })
  const files = [patch, presets.toSorted().map((file) => join(path, file))].flat()
  if (files.length === 0)
    throw new InputError('unreadable', `it holds no cordis.patch.yml and no ${PRESET_FILE}`)
  return files
}

async function declaredPatch(folder: string): Promise<string | undefined> {
  const manifest = join(folder, 'package.json')
  if (!existsSync(manifest)) return undefined
  const { data } = Bundle.safeParse(parseJson((await readFile(manifest, 'utf8')).trim()))
  return data && join(folder, data.dsh.bundle.patch)
}

async function checkFile(file: string, home: string): Promise<Checked> {
  try {
    const entries = parseEntries(await readFile(file, 'utf8'))
    const isPreset = basename(file).endsWith(PRESET_FILE)
    const changes = isPreset ? [] : entries.filter(({ insert }) => !insert)
    const rows = flatten(isPreset ? entries : entries.flatMap(insertedBy))
    const isBundle = (await declaredPatch(dirname(file))) === file
    const problems = [
      ...rows.flatMap((row) =>
        row.name ? [] : [error('invalid-config', `row "${rowName(row)}" has no name`)],
      ),
      ...repeatedIds(rows),
      ...packageProblems([...rows, ...changes].filter(isLoaded), file, home),
      ...guardProblems(rows, isPreset ? 'preset' : 'host'),
      ...changes.flatMap((change) => changeProblems(change, rows, isBundle)),
    ]
    return {
      file,
      rows,
      changes,
      problems: problems.map((each) => ({ ...each, message: `${file}: ${each.message}` })),
    }
  } catch (cause) {
    return { file, rows: [], changes: [], problems: [failureOf(file, cause)] }
  }
}

const isLoaded = (row: Entry | Row): boolean =>
  row.name !== undefined && ('state' in row ? row.state : stateOf(row)) !== 'off'

function changeProblems(change: Entry, inserted: Row[], isBundle: boolean): Problem[] {
  if (change.id === undefined) {
    return [error('invalid-config', `entry "${rowName(change)}" has no id and no insert, so DSH skips it`)]
  }
  if (!isGuard(change)) return []
  if (stateOf(change) !== 'on') return [guardOff(change)]
  if (!change.name || inserted.some(({ id }) => id === change.id))
    return guardProblems(flatten([change]), 'host')
  const message = `guard "${change.id}" is not under \`insert\`, so DSH skips it unless a bundle adds that row`
  return [(isBundle || change.config === undefined ? error : warning)('misplaced-guard', message)]
}
