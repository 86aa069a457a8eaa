import type { Version } from '../files/states.ts'
import type { Versions } from '../files/versions.ts'
import type { Copy, Worker } from '../workers.ts'

/** A worker's copy, with all that is needed to compare it. */
export interface WorkingCopy {
  worker: Worker
  facts: Copy
  bases: ReadonlyMap<string, Version>
  versions: Versions
}
