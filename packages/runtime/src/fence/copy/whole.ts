import { join, posix } from 'node:path'
import { probe, removeTree } from '../files/disk.ts'
import type { ProjectFiles } from '../files/listing.ts'
import { inBatches } from '../files/pace.ts'
import type { Repository } from '../files/repositories.ts'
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

/** As `Promise.all`, but both have ended before a failure lets the next job at the folder. */
async function both<A, B>(a: Promise<A>, b: Promise<B>): Promise<[A, B]> {
  await Promise.allSettled([a, b])
  return Promise.all([a, b])
}

/**
 * Gives a copy all that git does not ignore, the `included` paths and its repositories. Past the limits it gives
 * nothing, and returns undefined. Only a folder from `_agents/` is not empty to begin with.
 */
export async function makeWhole(
  copy: WorkingCopy,
  source: ProjectFiles,
  included: readonly string[],
  isEmpty: boolean,
): Promise<Brought | undefined> {
  const { worker } = copy
  const repositories: Repository[] = []
  const beginAll = async (wanted: readonly Repository[]): Promise<void> => {
    for (const repository of wanted) {
      // A folder from `_agents/` may have a repository of the worker's making, or a link in a submodule's place.
      const isFree =
        probe(worker.root, repository.path).kind === 'folder' &&
        probe(worker.root, posix.join(repository.path, '.git')).kind === 'missing'
      if (isFree) await beginRepository(worker, repository, repositories.push(repository))
    }
  }
  // The listing finds the submodules. The top's repository need not wait for that.
  const [, listing] = await both(beginAll([...source.repositories]), source.list(['', ...included]))
  if (!listing) {
    if (repositories.length > 0) await removeTree(join(worker.root, '.git'))
    return undefined
  }
  const { entries, dependencies } = listing
  const bases = await bringFiles(
    copy,
    source,
    (await only(entries, (_, { kind }) => kind === 'folder')).values(),
  )
  await beginAll(source.repositories)

  const add = async (more: ReadonlyMap<string, Version>): Promise<void> => {
    for await (const batch of inBatches(more)) for (const [path, version] of batch) bases.set(path, version)
  }
  const placeAll = async (): Promise<void> => {
    for (const repository of isEmpty ? repositories : [])
      await add(await placeCommitted(worker.root, repository, repositories, entries.values()))
  }
  const [, borrowed] = await both(placeAll(), borrowAll(copy, source, dependencies))
  const rest = await bringFiles(copy, source, (await only(entries, (path) => !bases.has(path))).values())
  await add(rest)
  const copied = await only(rest, (path) => !source.isIgnored({ path, kind: 'file' }))
  await commitStart(worker, repositories, entries, [...copied.keys()])
  return { bases, borrowed }
}
