import { createHash } from 'node:crypto'
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { LRUCache } from 'lru-cache'
import type { CheckResult } from '../../agents/checks/result.ts'
import { isAsBorrowed } from '../copy/dependencies.ts'
import type { WorkingCopy } from '../copy/working-copy.ts'
import { probe } from '../files/disk.ts'
import { inBatches } from '../files/pace.ts'
import { type FileStep, kindOf, type State, stateOf } from '../files/states.ts'
import { editsOf } from '../merge/changes.ts'

/** A check also depends on what lies outside the project, such as the tools that are installed. */
const GOOD_FOR_MS = 3_600_000

export async function digestOf(lines: Iterable<string>): Promise<string> {
  const hash = createHash('sha256')
  for await (const batch of inBatches([...lines].toSorted())) hash.update(`${batch.join('\0')}\0`)
  return hash.digest('hex')
}

/** Stands for the content of a copy's files, which are its bases with these steps. Two copies with the same files have the same. */
export async function fingerprintOf(
  { worker, bases }: WorkingCopy,
  steps: readonly FileStep[],
): Promise<string> {
  const states = new Map<string, State>(bases)
  for (const { path, after } of steps) {
    const isUnread = kindOf(after) === 'file' && after?.hash === ''
    states.set(path, isUnread ? await stateOf(probe(worker.root, path)) : after)
  }
  return digestOf(
    [...states].flatMap(([path, state]) =>
      state && kindOf(state) !== 'folder' ? [`${path} ${state.hash} ${state.mode & 0o100}`] : [],
    ),
  )
}

/** What a check's verdict depends on: the command, where it starts, the files and the project's installed packages. */
export function keyOf(
  { worker, facts }: WorkingCopy,
  directory: string,
  command: string,
  fingerprint: string,
): string {
  const packages = facts.borrowed
    .toSorted()
    .map((path) => [path, statSync(join(worker.top, path), { throwIfNoEntry: false })?.mtimeMs])
  return JSON.stringify([directory, command, fingerprint, packages])
}

export interface Identity {
  fingerprint: string
  /** Set if the copy holds nothing that a merge would leave behind, so that a verdict there is one on its files alone. */
  key: string | undefined
}

export async function identityOf(copy: WorkingCopy, command: string): Promise<Identity> {
  const { top, root, workspace } = copy.worker
  const { steps, leftOut, packages } = await editsOf(copy)
  const fingerprint = await fingerprintOf(copy, steps)
  const borrowed = await Promise.all(packages.map((path) => isAsBorrowed(top, root, path)))
  const isAllMerged = leftOut.length === 0 && borrowed.every(Boolean)
  return { fingerprint, key: isAllMerged ? keyOf(copy, workspace, command, fingerprint) : undefined }
}

/** By `keyOf`, the verdicts that need not be found again. */
export type Verdicts = LRUCache<string, CheckResult>

export const newVerdicts = (): Verdicts => new LRUCache({ max: 200, ttl: GOOD_FOR_MS })
