// Git writes files faster than Node does, and meanwhile the host can read the originals.
import { lstatSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Entry, Found } from '../files/disk.ts'
import { git } from '../files/git.ts'
import { inBatches, pause } from '../files/pace.ts'
import { type Repository, repositoryOf } from '../files/repositories.ts'
import { stampOf, type Version } from '../files/states.ts'
import { versionOf } from './fill.ts'
import { NO_FILTERS } from './own-repository.ts'

/** With these, git writes a blob as it is, and runs no filter. */
const VERBATIM = '* -text -ident -filter -working-tree-encoding\n'

/** A file that is younger, or on a disk that counts in seconds, could be edited with no change to its stamp. */
const CLOCK_TICK_MS = 20

async function checkOutIndex(folder: string, paths: readonly string[]): Promise<void> {
  const attributes = join(folder, '.git/info/attributes')
  // Synchronous, so that git starts before the host is busy with the originals.
  writeFileSync(attributes, VERBATIM)
  // What git cannot write, such as two names that differ only in case, is copied like any other file.
  await git(
    folder,
    ['-c', 'checkout.workers=0', 'checkout-index', '--index', '-z', '--stdin'],
    paths.join('\0'),
  ).catch(() => {})
  writeFileSync(attributes, NO_FILTERS)
}

/**
 * Has the copy's repository write the files among `entries` that are just as the last commit has them, and returns
 * their bases. Their folders must exist.
 */
export async function placeCommitted(
  root: string,
  repository: Repository,
  all: readonly Repository[],
  entries: Iterable<Entry>,
): Promise<Map<string, Version>> {
  const files: [Found, inner: string][] = []
  for await (const batch of inBatches(entries))
    for (const entry of batch) {
      const [holder, inner = ''] = repositoryOf(all, entry.path)
      if (
        entry.kind === 'file' &&
        holder === repository &&
        repository.committed.get(inner)?.[0].startsWith('100')
      )
        files.push([entry, inner])
    }
  const writing = checkOutIndex(
    join(root, repository.path),
    files.map(([, inner]) => inner),
  )
  const originals: (Version | undefined)[] = []
  const reading = async (): Promise<void> => {
    for (const [entry] of files) originals.push(await versionOf(entry, all).catch(() => undefined))
  }
  await Promise.all([writing, reading()])

  const bases = new Map<string, Version>()
  for (const [nth, [{ path, stats }]] of files.entries()) {
    await pause()
    const [version, copy] = [originals[nth], lstatSync(join(root, path), { throwIfNoEntry: false })]
    if (version?.blob && copy?.size === stats.size && copy.mode === stats.mode) {
      const isSettled = copy.mtimeMs < Date.now() - CLOCK_TICK_MS && copy.mtimeMs % 1000 !== 0
      bases.set(path, { ...version, stamp: isSettled ? stampOf(copy) : undefined })
    } else rmSync(join(root, path), { force: true })
  }
  return bases
}
