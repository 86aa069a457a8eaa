import { isActive } from '../agents/record.ts'
import { MusterError } from '../errors.ts'
import type { Caller } from '../host/tools.ts'
import type { Muster } from '../muster.ts'
import { nameKey } from '../text.ts'
import type { Worker, Workers } from './workers.ts'

/** What the fence's tools check before they touch a file. */
export interface Gates {
  /** The caller as a worker, if it may write. */
  writer: (caller: Caller) => Worker
  find: (caller: Caller, name: string) => Promise<{ worker: Worker; busy: boolean }>
  /** The caller's worker of that name, if the caller may write and the worker has ended. */
  mergeable: (caller: Caller, name: string) => Promise<Worker>
}

export type MayWrite = (id: string, directory?: string) => boolean

export const outsideSandbox = ({ workspace }: Worker): MusterError =>
  new MusterError(
    'outside-workspace',
    `Nothing was written: ${workspace} lies outside the workspace in which this conversation may write. A person can change its permission mode.`,
  )

export const stillAtWork = (name: string): MusterError =>
  new MusterError(
    'still-running',
    `${JSON.stringify(name)} is still at work. Wait for it to end, or stop it.`,
  )

export function gatesOf({ agents, host }: Muster, workers: Workers, mayWrite: MayWrite): Gates {
  const assertMayWrite = ({ id }: Caller): void => {
    if (mayWrite(id)) return
    throw new MusterError(
      'read-only',
      'This conversation is read-only, so nothing was written. A person can change its permission mode.',
    )
  }
  const find = async (caller: Caller, name: string): Promise<{ worker: Worker; busy: boolean }> => {
    const tree = await agents.tree(caller, 'read')
    // One that waits for its first slot has no folder yet.
    const queued = tree.active.find(
      (each) =>
        each.parent === caller.id && !each.stepped && [each.id, nameKey(each.name)].includes(nameKey(name)),
    )
    if (queued) throw stillAtWork(queued.name)
    const worker = workers.named(caller.id, name)
    const record = tree.get(worker.id)
    return { worker, busy: record ? isActive(record) : host.sessions.isRunning(worker.id) }
  }
  return {
    find,
    writer(caller) {
      assertMayWrite(caller)
      const worker = workers.get(caller.id)
      if (!worker)
        throw new MusterError('no-folder', 'You have no folder of your own yet. Try again in your next step.')
      if (!mayWrite(caller.id, worker.workspace)) throw outsideSandbox(worker)
      return worker
    },
    async mergeable(caller, name) {
      assertMayWrite(caller)
      const { worker, busy } = await find(caller, name)
      if (busy) throw stillAtWork(worker.label)
      if (!mayWrite(caller.id, worker.workspace)) throw outsideSandbox(worker)
      const self = workers.get(caller.id)
      if (self) await workers.furnish(self)
      return worker
    },
  }
}
