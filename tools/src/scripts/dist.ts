import { cpSync } from 'node:fs'
import { join, relative } from 'node:path'
import { DIST, packAll, REPO } from '../pack.ts'

for (const { name, tarball } of await packAll()) {
  // With no version in its name, the manual can give a path that needs no shell to expand a `*`.
  cpSync(tarball, join(DIST, 'latest', `${name}.tgz`))
  console.log(relative(REPO, tarball))
}
