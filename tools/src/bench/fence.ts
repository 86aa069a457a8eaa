import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { isBefore } from '../dsh/releases.ts'
import { Rig } from '../rig.ts'
import { type Figure, median } from './figure.ts'
import { hire } from '../hire.ts'
import { firstRequestBytes } from './support/bytes.ts'
import { timeChildCall } from './support/timing.ts'

const CALLS = 60
const ADDED = { unit: 'ms', atMost: 10 }

/** A fenced and an unfenced child of one host take turns. Both run under the host's sandbox. */
async function shellOverhead(rig: Rig): Promise<number> {
  const fenced = await hire(rig, await rig.chat({ preset: 'root-planner' }))
  const plain = await hire(rig, await rig.chat())
  const added: number[] = []
  for (let nth = 0; nth < CALLS; nth++) {
    const echo = { command: `echo ${nth}`, description: 'Run a command' }
    added.push((await timeChildCall(fenced, 'bash', echo)) - (await timeChildCall(plain, 'bash', echo)))
  }
  return median(added)
}

/** The host falls back on Landlock when its trial run of bubblewrap fails. */
function withoutBubblewrap(rig: Rig): Record<string, string> {
  const bin = rig.workspace()
  writeFileSync(join(bin, 'bwrap'), '#!/bin/sh\nexit 1\n', { mode: 0o755 })
  return { PATH: `${bin}:${process.env.PATH}` }
}

async function underLandlock(rig: Rig): Promise<Figure[]> {
  if (!isBefore('0.1.5')) {
    console.log('  The wheels have no Landlock launcher. MUSTER_HOST=rc.8 measures that.')
    return []
  }
  await using landlock = await Rig.create({ packages: ['root-planner'], env: withoutBubblewrap(rig) })
  return [{ name: 'Added to a shell call under Landlock', value: await shellOverhead(landlock), ...ADDED }]
}

async function firstRequests(rig: Rig, preset?: string): Promise<{ root: number; worker: number }> {
  const worker = await hire(rig, await rig.chat({ preset }))
  return { root: await firstRequestBytes(rig, preset), worker: (await worker.ready()).bytes }
}

export default async function fence(): Promise<Figure[]> {
  await using rig = await Rig.create({ packages: ['root-planner'] })
  const [standard, planner] = [await firstRequests(rig), await firstRequests(rig, 'root-planner')]
  return [
    { name: 'Added to a shell call under bubblewrap', value: await shellOverhead(rig), ...ADDED },
    ...(await underLandlock(rig)),
    { name: "A root's first request, standard preset", value: standard.root, unit: 'bytes' },
    { name: "A root's first request, Root Planner", value: planner.root, unit: 'bytes' },
    { name: "A child's first request, standard preset", value: standard.worker, unit: 'bytes' },
    { name: "A worker's first request, Root Planner", value: planner.worker, unit: 'bytes' },
  ]
}
