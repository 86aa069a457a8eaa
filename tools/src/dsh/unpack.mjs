// A DSH plugin that copies the JavaScript out of the executable that runs it. That Node reads no TypeScript.
import fs from 'node:fs'
import { join } from 'node:path'

const SNAPSHOT = '/snapshot/deepseek-harness/python/sdk-runtime/src/deepseek_harness_runtime/runtime/node'

/** The executable patches only the simple calls of `fs`, so `cpSync` does not see its files. */
function copy(from, to) {
  if (!fs.statSync(from).isDirectory()) return fs.writeFileSync(to, fs.readFileSync(from), { mode: 0o755 })
  fs.mkdirSync(to)
  for (const name of fs.readdirSync(from)) copy(join(from, name), join(to, name))
}

export function apply(_ctx, { to }) {
  copy(SNAPSHOT, to)
  process.exit(0)
}
