import { publicPackages } from '../pack.ts'
import { Rig } from '../rig.ts'
import { type Figure, median } from './figure.ts'
import { addedBytes, firstRequestBytes } from './support/bytes.ts'
import { cpuTime, sideBySide } from './support/cpu.ts'

const BOOTS = 51

/** From the start of the process until it has made a first request. Its CPU time goes into `cpu`. */
async function timeBoot(rig: Rig, cpu: number[]): Promise<number> {
  const host = await rig.web()
  await host.process.kill('SIGTERM')
  const began = performance.now()
  await host.restart()
  await firstRequestBytes(rig)
  cpu.push(cpuTime(host))
  return performance.now() - began
}

export default async function (): Promise<Figure[]> {
  const packages = publicPackages().flatMap(({ name, isDshPlugin }) => (isDshPlugin ? [name] : []))
  await using rig = await Rig.create({ packages })
  await using stock = await Rig.create({ packages: [] })
  const bytes = await addedBytes(rig, stock)
  const [planner, standard] = [await firstRequestBytes(rig, 'root-planner'), await firstRequestBytes(stock)]
  const [ours, theirs]: [number[], number[]] = [[], []]
  const boot = await sideBySide(
    BOOTS,
    () => timeBoot(rig, ours),
    () => timeBoot(stock, theirs),
  )
  return [
    { name: 'added to a request, with every package', value: bytes, unit: 'bytes', atMost: 5000 },
    {
      name: "a Root Planner root's first request, against stock",
      value: planner,
      unit: 'bytes',
      atMost: standard,
    },
    {
      name: `boot to a first request (${boot.ours.toFixed(0)} ms), against stock`,
      value: boot.ratio,
      unit: '×',
      atMost: 1.1,
    },
    { name: 'the same, in CPU time of the main thread', value: median(ours) / median(theirs), unit: '×' },
  ]
}
