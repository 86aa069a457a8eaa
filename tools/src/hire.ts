import type { Chat } from './host/chat.ts'
import { Puppet } from './model/puppet.ts'
import type { Rig } from './rig.ts'

/** Has `parent` start a worker, and waits for that one's first request. */
export async function hire(
  rig: Rig,
  parent: Chat | Puppet,
  description = 'worker',
  tool = 'subagent',
): Promise<Puppet> {
  const worker = new Puppet(rig.model)
  await parent.call(tool, { description, prompt: worker.cue })
  await worker.ready()
  return worker
}
