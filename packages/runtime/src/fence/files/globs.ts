import { probe, walk } from './disk.ts'
import { holdsDependencies } from './listing.ts'
import { isReserved } from './paths.ts'
import picomatch from 'picomatch'

/** The paths under `root` that a path means: itself, unless it is a glob and no file has that very name. */
export async function expand(root: string, path: string): Promise<string[]> {
  const { isGlob, base } = picomatch.scan(path)
  if (!isGlob || probe(root, path).kind !== 'missing') return [path]
  const matches = picomatch(path, { dot: true })
  const found: string[] = []
  await walk(probe(root, base), (entry) => {
    if (entry.path === base) return true
    if (isReserved(entry.path) || holdsDependencies(entry)) return false
    if (!matches(entry.path)) return true
    found.push(entry.path)
    return false
  })
  return found
}
