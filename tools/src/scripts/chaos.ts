import { InvalidArgumentError, program } from 'commander'
import { runChaos } from '../chaos/run.ts'
import { prepareDsh } from '../dsh/install.ts'
import { packAll } from '../pack.ts'

function whole(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.')
  return Number(text)
}

const { kills, seed } = program
  .name('npm run chaos --')
  .option('--kills <count>', 'how often to kill the host', whole, 100)
  .option('--seed <number>', 'fixes the moments and the load', whole, 1)
  .parse()
  .opts<{ kills: number; seed: number }>()

console.log(`On DSH ${(await prepareDsh()).version}`)
await packAll()
const onKill = (nth: number, signal: string): void => console.log(`${nth}/${kills} ${signal}`)
const { accepted, problems } = await runChaos({ kills, seed, onKill })
for (const problem of problems) console.error(problem)
console.log(`Seed ${seed}: ${kills} kills, ${accepted} accepted messages, ${problems.length} problems`)
process.exitCode = problems.length > 0 ? 1 : 0
