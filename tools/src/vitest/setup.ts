import { join } from 'node:path'
import { prepareDsh } from '../dsh/install.ts'
import { packAll, REPO } from '../pack.ts'

/** Tests run against the packed tarballs, so they are made first. */
export default async function setup(): Promise<void> {
  await Promise.all([prepareDsh(), packAll()])
  // Most of a host's boot is compiling, and the tests boot about a hundred.
  process.env.NODE_COMPILE_CACHE = join(REPO, 'node_modules/.cache/compiled')
}
