import { posix } from 'node:path'
import { type Entry, probe } from '../files/disk.ts'
import type { Listing, ProjectFiles } from '../files/listing.ts'
import { inBatches } from '../files/pace.ts'
import type { Version } from '../files/states.ts'
import { borrowAll, bringFiles, type Brought } from './bring.ts'
import { placeCommitted } from './from-commit.ts'
import { beginRepository, commitStart } from './own-repository.ts'
import type { WorkingCopy } from './working-copy.ts'

async function only<Value>(
  all: ReadonlyMap<string, Value>,
  keeps: (path: string, value: Value) => boolean,
): Promise<Map<string, Value>> {
  const kept = new Map<string, Value>()
  for await (const batch of inBatches(all))
    for (const [path, value] of batch) if (keeps(path, value)) kept.set(path, value)
  return kept
}

/** Gives a copy all of a listing, and its repositories. Only a folder from `_agents/` is not empty to begin with. */
export async function makeWhole(
  copy: WorkingCopy,
  source: ProjectFiles,
  listing: Listing,
  isEmpty: boolean,
): Promise<Brought> {
  const { worker } = copy
  const isFolder = (_: string, { kind }: Entry): boolean => kind === 'folder'
  const bases = await bringFiles(copy, source, (await only(listing.entries, isFolder)).values())
  // A folder from `_agents/` may have a repository of the worker's making, or a link in a submodule's place.
  const repositories = source.repositories.filter(
    ({ path }) =>
      probe(worker.root, path).kind === 'folder' &&
      probe(worker.root, posix.join(path, '.git')).kind === 'missing',
  )
  const add = async (more: ReadonlyMap<string, Version>): Promise<void> => {
    for await (const batch of inBatches(more)) for (const [path, version] of batch) bases.set(path, version)
  }
  const placeAll = async (): Promise<void> => {
    for (const [nth, repository] of repositories.entries()) {
      await beginRepository(worker, repository, nth)
      if (isEmpty)
        await add(await placeCommitted(worker.root, repository, repositories, listing.entries.values()))
    }
  }
  // Both must have ended before a failure lets the next job at the folder.
  const jobs = [placeAll(), borrowAll(copy, source, listing.dependencies)] as const
  await Promise.allSettled(jobs)
  const [, borrowed] = await Promise.all(jobs)
  const rest = await bringFiles(
    copy,
    source,
    (await only(listing.entries, (path) => !bases.has(path))).values(),
  )
  await add(rest)
  const copied = await only(rest, (path) => !source.isIgnored({ path, kind: 'file' }))
  await commitStart(worker, repositories, listing.entries, [...copied.keys()])
  return { bases, borrowed }
}
