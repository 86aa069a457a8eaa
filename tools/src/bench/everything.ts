import { publicPackages } from '../pack.ts'
import { Rig } from '../rig.ts'
import type { Figure } from './figure.ts'
import { cpuTime, sideBySide } from './support/cpu.ts'
import { firstRequestBytes } from './support/timing.ts'

const BOOTS = 31

/** From the start of the process until it has made a first request. */
async function bootTime(rig: Rig): Promise<number> {
  const host = await rig.web()
  await host.restart('SIGTERM')
  await firstRequestBytes(rig)
  return cpuTime(host)
}

export default async function (): Promise<Figure[]> {
  const packages = publicPackages().flatMap(({ name, isDshPlugin }) => (isDshPlugin ? [name] : []))
  await using rig = await Rig.create({ packages })
  await using stock = await Rig.create({ packages: [] })
  const bytes = (await firstRequestBytes(rig)) - (await firstRequestBytes(stock))
  const boot = await sideBySide(
    BOOTS,
    () => bootTime(rig),
    () => bootTime(stock),
  )
  return [
    { name: 'added to a request, with every package', value: bytes, unit: 'bytes', atMost: 5000 },
    {
      name: `CPU time from boot to a first request (${boot.ours.toFixed(0)} ms), against stock`,
      value: boot.ratio,
      unit: '×',
      atMost: 1.1,
    },
  ]
}
