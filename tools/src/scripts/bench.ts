import { globSync } from 'node:fs'
import { basename, join } from 'node:path'
import { Argument, program } from 'commander'
import type { Figure } from '../bench/figure.ts'
import { prepareDsh } from '../dsh/install.ts'
import { packAll } from '../pack.ts'

const folder = join(import.meta.dirname, '../bench')
const known = globSync('*.ts', { cwd: folder })
  .map((file) => basename(file, '.ts'))
  .filter((name) => name !== 'figure')
program
  .name('npm run bench --')
  .description('Measures, and fails if a limit is missed.')
  .addArgument(new Argument('[name...]', 'only these benchmarks').choices(known))
  .parse()

console.log(`On DSH ${(await prepareDsh()).version}`)
await packAll()
for (const name of program.args.length > 0 ? program.args : known) {
  const bench = (await import(`../bench/${name}.ts`)) as { default: () => Promise<Figure[]> }
  console.log(`\n${name}`)
  for (const { name: what, value, unit, atMost } of await bench.default()) {
    // A measurement that went wrong gives NaN, which is greater than no limit.
    const missed = atMost !== undefined && (value > atMost || Number.isNaN(value))
    const limit = atMost === undefined ? '' : `  (at most ${atMost}${missed ? ': MISSED' : ''})`
    console.log(`  ${what.padEnd(72)} ${Number(value.toFixed(2))} ${unit}${limit}`)
    if (missed) process.exitCode = 1
  }
}
