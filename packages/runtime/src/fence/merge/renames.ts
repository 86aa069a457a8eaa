import { join } from 'node:path'
import type { WorkingCopy } from '../copy/working-copy.ts'
import { pause } from '../files/pace.ts'
import { type FileStep, hashOf, kindOf } from '../files/states.ts'
import { readText } from '../files/versions.ts'

/** Past this many files on either side, only those that kept their bytes are paired. */
const MAX_COMPARED = 50

const linesIn = (text: Buffer | undefined): Set<string> =>
  new Set(
    text
      ?.toString()
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean),
  )

function likeness(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  return [...a].filter((line) => b.has(line)).length / Math.max(a.size, b.size, 1)
}

export const isDeletedFile = ({ before, after }: FileStep): boolean => kindOf(before) === 'file' && !after

/** Pairs deleted files with new ones that have their bytes, or half their lines. By the new path, it gives the deletion. */
export async function findMoves(
  { worker, versions }: WorkingCopy,
  deleted: readonly FileStep[],
  added: readonly string[],
): Promise<Map<string, FileStep>> {
  const moves = new Map<string, FileStep>()
  if (deleted.length === 0) return moves
  const byHash = Map.groupBy(deleted, ({ before }) => before?.hash)
  for (const path of added) {
    const step = byHash.get(await hashOf(join(worker.root, path)))?.pop()
    if (step) moves.set(path, step)
  }
  const [gone, fresh] = [[...byHash.values()].flat(), added.filter((path) => !moves.has(path))]
  if (Math.max(gone.length, fresh.length) > MAX_COMPARED) return moves
  const lines = new Map<string, Set<string>>()
  for (const path of gone.length > 0 ? fresh : [])
    lines.set(path, linesIn(await readText(join(worker.root, path))))
  if (lines.size > 0) await versions.fetch(gone.map(({ before }) => before))
  for (const step of lines.size > 0 ? gone : []) {
    await pause()
    const before = linesIn(
      step.before ? await versions.text(step.before, step.path).catch(() => undefined) : undefined,
    )
    const [best] = [...lines]
      .map(([path, after]) => ({ path, score: likeness(before, after) }))
      .toSorted((a, b) => b.score - a.score)
    if (best && best.score >= 0.5 && lines.delete(best.path)) moves.set(best.path, step)
  }
  return moves
}

/** The files among `steps` that were renamed. */
export const findRenames = (copy: WorkingCopy, steps: readonly FileStep[]): Promise<Map<string, FileStep>> =>
  findMoves(
    copy,
    steps.filter(isDeletedFile),
    steps.filter(({ before, after }) => !before && kindOf(after) === 'file').map(({ path }) => path),
  )
