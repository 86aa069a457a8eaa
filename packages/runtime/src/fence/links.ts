import { readlinkSync } from 'node:fs'
import { mkdir, rm, symlink } from 'node:fs/promises'
import { dirname } from 'node:path'
import type { WorkingCopy } from './copy.ts'
import type { Entry } from './disk.ts'
import { isUnderAny } from './paths.ts'
import { LINK_MODE, type State } from './versions.ts'

/** Whether `mine` is a link that the worker has left as it was checked out. */
export const isCopiedLink = (copy: WorkingCopy, { kind, path, location }: Entry): boolean =>
  kind === 'link' && readlinkSync(location) === copy.links.get(path)

/** Checks out one of the parent's links, by the rules for a file. */
export async function bringLink(
  copy: WorkingCopy,
  { path, location }: Entry,
  isNamed: boolean,
  bases: Map<string, State>,
): Promise<'copied' | 'unchanged' | 'keptYours'> {
  const [mine, target] = [copy.own(path), readlinkSync(location)]
  const isCurrent = mine.kind === 'link' && readlinkSync(mine.location) === target
  if (!isCurrent) {
    const mayReplace = mine.kind === 'missing' ? isNamed || !copy.links.has(path) : isCopiedLink(copy, mine)
    if (!mayReplace) return 'keptYours'
    await mkdir(dirname(mine.location), { recursive: true })
    await rm(mine.location, { force: true })
    await symlink(target, mine.location)
  }
  if (copy.links.get(path) !== target) bases.set(path, { hash: target, mode: LINK_MODE })
  return isCurrent ? 'unchanged' : 'copied'
}

/** Forgets the links under `paths` that the parent has no longer. Removes, and returns, those that the worker left alone. */
export async function dropLinks(
  copy: WorkingCopy,
  paths: readonly string[],
  bases: Map<string, State>,
): Promise<string[]> {
  const removed: string[] = []
  for (const path of copy.links.keys()) {
    if (!isUnderAny(paths, path) || copy.source.locate(path).kind === 'link') continue
    const mine = copy.own(path)
    if (isCopiedLink(copy, mine)) {
      await rm(mine.location)
      removed.push(path)
    }
    bases.set(path, null)
  }
  return removed
}
