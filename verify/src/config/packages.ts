import { globSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { moduleResolve } from 'import-meta-resolve'
import { error, type Problem, warning } from '../problem.ts'
import { type Entry, rowName } from './rows.ts'

const CONDITIONS = new Set(['node', 'import'])
const HOST_SCOPE = '@deepseek-ai/'
/** Every DSH has it, so where it resolves a missing host package is really missing. */
const HOST_LANDMARK = '@deepseek-ai/dsh-base/package.json'

function resolves(name: string, folder: string): boolean {
  try {
    moduleResolve(name, pathToFileURL(join(folder, '/')), CONDITIONS)
    return true
  } catch {
    return false
  }
}

/** Looks for each row's module, without loading it: beside the file, then in the home's profiles. */
export function packageProblems(rows: Entry[], file: string, home: string): Problem[] {
  const own = dirname(file)
  const profiles = globSync('profiles/*/package.json', { cwd: home }).map((path) => join(home, dirname(path)))
  // A profile's patch loads from that profile alone.
  const folders = profiles.includes(own) ? [own] : [own, ...profiles]
  const missing = rows.filter(
    ({ name = '' }) =>
      !name.startsWith('cordis:') &&
      !(name.startsWith('.') ? [own] : folders).some((at) => resolves(name, at)),
  )
  const hostFound = folders.some((folder) => resolves(HOST_LANDMARK, folder))
  const unchecked = hostFound ? [] : missing.filter(({ name }) => name?.startsWith(HOST_SCOPE))
  const problems = missing
    .filter((row) => !unchecked.includes(row))
    .map((row) =>
      error('unresolved-package', `row "${rowName(row)}" names ${row.name}, which does not resolve`),
    )
  if (unchecked.length > 0) {
    const message = `no DSH has run in ${home}, so ${unchecked.length} of its own rows went unchecked; see --home`
    problems.push(warning('no-evidence', message))
  }
  return problems
}
