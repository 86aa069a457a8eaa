import { type Entry, probe, walk } from './disk.ts'
import { holdsDependencies } from './listing.ts'
import { isReserved } from './paths.ts'
import picomatch from 'picomatch'

export function matcherOf(pattern: string): (path: string) => boolean {
  const matches = picomatch(pattern, { dot: true })
  return (path) => matches(path)
}

/** What a glob matches under `root`. A folder that matches stands for all in it. */
export async function glob(root: string, pattern: string): Promise<Entry[]> {
  const named = probe(root, pattern)
  if ('stats' in named) return [named]
  const [{ base }, matches] = [picomatch.scan(pattern), matcherOf(pattern)]
  const found: Entry[] = []
  await walk(probe(root, base), (entry) => {
    if (entry.path === base) return true
    if (isReserved(entry.path) || holdsDependencies(entry)) return false
    if (!matches(entry.path)) return true
    found.push(entry)
    return false
  })
  return found
}
