import { globSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { Figure } from '../bench/figure.ts'
import { prepareDsh } from '../dsh/install.ts'
import { packAll } from '../pack.ts'

const folder = join(import.meta.dirname, '../bench')
const known = globSync('*.ts', { cwd: folder })
  .map((file) => basename(file, '.ts'))
  .filter((name) => name !== 'figure')
const asked = process.argv.slice(2)
const unknown = asked.find((name) => !known.includes(name))
if (unknown) {
  console.error(`No benchmark is called ${unknown}. There are: ${known.join(', ')}.`)
  process.exit(2)
}

console.log(`On DSH ${(await prepareDsh()).version}`)
await packAll()
for (const name of asked.length > 0 ? asked : known) {
  const bench = (await import(join(folder, `${name}.ts`))) as { default: () => Promise<Figure[]> }
  console.log(`\n${name}`)
  for (const { name: what, value, unit, atMost } of await bench.default()) {
    const missed = atMost !== undefined && value > atMost
    const limit = atMost === undefined ? '' : `  (at most ${atMost}${missed ? ': MISSED' : ''})`
    console.log(`  ${what.padEnd(72)} ${Number(value.toFixed(2))} ${unit}${limit}`)
    if (missed) process.exitCode = 1
  }
}
