// What the build puts beside this code.
import { join } from 'node:path'
import manifest from '../package.json' with { type: 'json' }

export const VERIFIER = join(import.meta.dirname, 'verify/muster-verify.js')
export const TARBALLS = join(import.meta.dirname, 'packages')

export const tarballOf = (name: string): string =>
  join(TARBALLS, `dsh-muster-${name}-${manifest.version}.tgz`)
