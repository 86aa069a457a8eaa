import { publicPackages } from '../pack.ts'
import { Rig } from '../rig.ts'
import type { Figure } from './figure.ts'
import { firstRequestBytes, ratio } from './support/timing.ts'

/** One boot can differ from the next by more than the limit allows. */
const BOOTS = 81

/** From the start of the process until it has answered a first prompt. */
async function timeBoot(rig: Rig): Promise<number> {
  const host = await rig.web()
  const began = performance.now()
  await host.restart()
  await firstRequestBytes(rig)
  const took = performance.now() - began
  // Left running, it would take time from the other's boot.
  await host.process.kill('SIGTERM')
  return took
}

export default async function (): Promise<Figure[]> {
  const packages = publicPackages().flatMap(({ name, isDshPlugin }) => (isDshPlugin ? [name] : []))
  await using rig = await Rig.create({ packages })
  await using stock = await Rig.create({ packages: [] })
  const bytes = (await firstRequestBytes(rig)) - (await firstRequestBytes(stock))
  for (const each of [rig, stock]) await (await each.web()).process.kill('SIGTERM')
  const boot = await ratio(
    BOOTS,
    () => timeBoot(rig),
    () => timeBoot(stock),
  )
  return [
    { name: 'added to a request, with every package', value: bytes, unit: 'bytes', atMost: 5000 },
    {
      name: `boot to a first request (${boot.ours.toFixed(0)} ms), against stock`,
      value: boot.ratio,
      unit: '×',
      atMost: 1.1,
    },
  ]
}
