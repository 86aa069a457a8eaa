// Which files of the workspace have changed since a run began, however often it was resumed.
import { realpathSync } from 'node:fs'
import { mkdir, readFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { changedBetween, fromWorkspace, snapshotOf } from '@dsh-muster/runtime/offline'
import { writeWhole } from '@dsh-muster/runtime/system'
import type { Home } from '../home.ts'
import type { Run } from '../runs.ts'

const fileOf = (home: Home, { id }: Run): string => home.musterPath('runs', id, 'before.json')

const snapshot = (home: Home, { workspace }: Run) =>
  snapshotOf([workspace], realpathSync.native(home.musterPath())).catch(() => undefined)

export async function noteWorkspace(home: Home, run: Run): Promise<void> {
  await mkdir(dirname(fileOf(home, run)), { recursive: true, mode: 0o700 })
  const before = await snapshot(home, run)
  if (before) writeWhole(fileOf(home, run), JSON.stringify([...before]))
}

/** Null if the workspace has too many files to watch, or cannot be read. */
export async function changedFiles(home: Home, run: Run): Promise<string[] | null> {
  const stored = await readFile(fileOf(home, run), 'utf8').catch(() => undefined)
  const after = stored && (await snapshot(home, run))
  if (!after) return null
  const changed = await changedBetween(new Map(JSON.parse(stored) as [string, string][]), after)
  return changed.map((path) => fromWorkspace(run.workspace, path))
}
