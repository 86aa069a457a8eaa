#!/usr/bin/env node
import { isSoundSqlite } from '@dsh-muster/runtime/sqlite'

// The rest needs `node:sqlite`, so an older Node would fail on an import that does not name the cause.
if (isSoundSqlite()) await (await import('./program.ts')).main(process.argv.slice(2))
else {
  console.error(
    `muster: this is Node ${process.versions.node}. Muster needs the SQLite of Node 22.22.3, 24.15 or 26, or of a later release of one of these.`,
  )
  process.exitCode = 2
}
