// The migration of what ledger format 1 kept on the disk: workers' folders in the workspace's `_agents/`.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { cp, rmdir } from 'node:fs/promises'
import { dirname, join, posix } from 'node:path'
import { codeOf } from '../errors.ts'
import { within } from '../paths.ts'
import { rename } from '../system/files.ts'
import { NO_COPY } from './copy/copies.ts'
import { probe, removeTree } from './files/disk.ts'
import { foldersAbove } from './files/paths.ts'
import { readRepository, topOf } from './files/repositories.ts'
import { type FileStep, unreadStateOf } from './files/states.ts'
import type { MergePlan } from './merge/journal.ts'
import type { Parts } from './parts.ts'
import type { Worker } from './workers.ts'

const AGENTS = '_agents'
const IGNORE_FILES = ['.gitignore', '.ignore']

/** In such a plan a parent that was a worker could gain files that it had not checked out. */
type StoredPlan = MergePlan & { parentBases?: FileStep[] }

async function move(from: string, to: string): Promise<void> {
  mkdirSync(dirname(to), { recursive: true, mode: 0o700 })
  try {
    await rename(from, to)
  } catch (error) {
    if (codeOf(error) !== 'EXDEV') throw error
    // The folder is in its new place only once it is whole.
    const staging = `${to}.moving`
    await removeTree(staging)
    await cp(from, staging, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true })
    await rename(staging, to)
    await removeTree(from)
  }
}

/** Takes the worker out of the files that hid it, and removes them and `_agents/` once nothing else is there. */
async function unlist({ workspace, name }: Worker): Promise<void> {
  for (const { kind, location } of IGNORE_FILES.map((file) => probe(workspace, `${AGENTS}/${file}`))) {
    if (kind !== 'file') continue
    const rules = readFileSync(location, 'utf8')
      .split(/(?<=\n)/)
      .filter((rule) => rule.trim() !== `/${name}/`)
    if (rules.every((rule) => IGNORE_FILES.includes(rule.trim().slice(1)))) rmSync(location)
    else writeFileSync(location, rules.join(''))
  }
  await rmdir(join(workspace, AGENTS)).catch(() => {})
}

function movedPlan({ parentBases = [], ...plan }: StoredPlan, root: string, prefix: string): MergePlan {
  const fromBelow = new Map(parentBases.map(({ path, after }) => [path, after]))
  const files = plan.files.map((step) => ({
    ...step,
    before: step.before ?? fromBelow.get(step.path) ?? null,
  }))
  const fromTop = (steps: FileStep[]) =>
    steps.map((step) => ({ ...step, path: posix.join(prefix, step.path) }))
  return { root, files: fromTop(files), workerBases: fromTop(plan.workerBases) }
}

/** Moves one worker's folder, with its unmerged work. It can be repeated after a crash at any point. */
export async function moveFolder({ ledger, workers, bases }: Parts, worker: Worker): Promise<void> {
  const { id, workspace, name, root, parent } = worker
  const top = await topOf(workspace)
  const prefix = within(top, workspace) ?? ''
  const [old, folder] = [probe(workspace, `${AGENTS}/${name}`), join(root, prefix)]
  if (old.kind === 'folder' && !existsSync(folder)) await move(old.location, folder)
  const marker = probe(folder, '.ignore')
  if (marker.kind === 'file' && readFileSync(marker.location, 'utf8') === '!*\n') rmSync(marker.location)
  await removeTree(join(folder, '.muster-tmp'))
  if (probe(workspace, `${AGENTS}/${name}`).kind === 'missing') await unlist(worker)

  const files = [...(await bases.of(id))].map(([path, base]) => [posix.join(prefix, path), base] as const)
  const above = new Set([`${prefix}/`, ...files.map(([path]) => path)].flatMap(foldersAbove))
  const folders = [...above]
    .map((path) => probe(root, path))
    .filter(({ kind, path }) => path && kind === 'folder')
  const { excludes = [] } = (await readRepository(top, '')) ?? {}
  await ledger.write(() => {
    if (ledger.run('UPDATE workers SET top = ? WHERE id = ? AND top IS NULL', top, id) === 0) return
    ledger.run('DELETE FROM bases WHERE worker = ?', id)
    for (const [path, base] of files) bases.set(id, path, base)
    for (const entry of folders) bases.set(id, entry.path, unreadStateOf(entry))
    const merges = ledger.all<{ id: number; plan: string }>(
      'SELECT id, plan FROM merges WHERE worker = ?',
      id,
    )
    for (const merge of merges) {
      const plan = movedPlan(JSON.parse(merge.plan) as StoredPlan, workers.get(parent)?.root ?? top, prefix)
      ledger.run('UPDATE merges SET plan = ? WHERE id = ?', JSON.stringify(plan), merge.id)
    }
    // A folder that has gone with no merge is recorded all the same, so that it is reported as lost.
    if (existsSync(root) || (files.length > 0 && merges.length === 0))
      workers.update(id, 'copy', { ...NO_COPY, extent: 'moved', excludes })
    workers.update(id, 'work', { mark: merges.length > 0 ? 'merged' : null })
  })
}
