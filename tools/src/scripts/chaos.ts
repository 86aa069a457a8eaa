import { InvalidArgumentError, program } from 'commander'
import { runChecks } from '../chaos/checks.ts'
import { runOutage } from '../chaos/outage.ts'
import { runChaos } from '../chaos/run.ts'
import { killRuns } from '../chaos/scripted-run.ts'
import { prepareDsh } from '../dsh/install.ts'
import { packAll } from '../pack.ts'

function whole(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.')
  return Number(text)
}

const { kills, checkRuns, runKills, seed, outage } = program
  .name('npm run chaos --')
  .option('--kills <count>', 'how often to kill the host', whole, 100)
  .option('--check-runs <count>', 'how many runs of workers that claim too much and clash', whole, 50)
  .option('--run-kills <count>', 'how many runs of `muster run` to kill and resume', whole, 20)
  .option('--seed <number>', 'fixes the moments and the load', whole, 1)
  .option(
    '--outage <seconds>',
    'how long the provider fails in the run that follows; 0 leaves it out',
    whole,
    120,
  )
  .parse()
  .opts<{ kills: number; checkRuns: number; runKills: number; seed: number; outage: number }>()

function report(summary: string, problems: string[]): void {
  for (const problem of problems) console.error(problem)
  console.log(`${summary}, ${problems.length} problems`)
  if (problems.length > 0) process.exitCode = 1
}

const progress = (total: number) => (nth: number, what: string) => console.log(`${nth}/${total} ${what}`)

console.log(`On DSH ${(await prepareDsh()).version}`)
await packAll()
const underLoad = await runChaos({ kills, seed, onKill: progress(kills) })
report(`Seed ${seed}: ${kills} kills, ${underLoad.accepted} accepted messages`, underLoad.problems)
if (checkRuns > 0) {
  const { counts, problems } = await runChecks(checkRuns, seed)
  const figures = Object.entries(counts).map(([what, count]) => `${count} ${what}`)
  report(`Seed ${seed}: ${checkRuns} runs with checks, ${figures.join(', ')}`, problems)
}
if (runKills > 0) {
  const problems = await killRuns({ kills: runKills, seed, onKill: progress(runKills) })
  report(`Seed ${seed}: ${runKills} runs killed and resumed`, problems)
}
if (outage > 0) {
  const { turnedAway, wasted, recoveryMs, problems } = await runOutage(outage)
  report(
    `An outage of ${outage} s: ${turnedAway} requests turned away, ${wasted} of them after the host's own retries, all going again ${Math.round(recoveryMs / 1000)} s after it`,
    problems,
  )
}
