import { afterAll, onTestFinished } from 'vitest'
import { Rig, type RigOptions } from '../rig.ts'

export { hire } from '../hire.ts'
export * from '../index.ts'
export * from './hosts.ts'

/** A rig for the whole test file. Its tests share one host and open a chat each. */
export async function sharedRig(options: RigOptions): Promise<Rig> {
  const rig = await Rig.create(options)
  afterAll(() => rig[Symbol.asyncDispose]())
  return rig
}

/** A rig for the running test alone, for one that kills the host or needs settings of its own. */
export async function ownRig(options: RigOptions): Promise<Rig> {
  const rig = await Rig.create(options)
  onTestFinished(() => rig[Symbol.asyncDispose]())
  return rig
}
