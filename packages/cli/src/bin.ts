#!/usr/bin/env node
// The rest needs `node:sqlite`, so an older Node would fail on an import that does not name the cause.
const [major = 0, minor = 0] = process.versions.node.split('.').map(Number)
if (major >= 24 || (major === 22 && minor >= 19))
  await (await import('./program.ts')).main(process.argv.slice(2))
else {
  console.error(`muster: this is Node ${process.versions.node}, and Muster needs 22.19 or 24.`)
  process.exitCode = 2
}
