import { relative } from 'node:path'
import { packAll, REPO } from '../pack.ts'

for (const { tarball } of await packAll()) console.log(relative(REPO, tarball))
