import { isActive } from '../agents/machine/state.ts'
import { MusterError } from '../errors.ts'
import type { Caller } from '../host/tools.ts'
import type { Muster } from '../muster.ts'
import type { Worker, Workers } from './workers.ts'

/** What the fence's tools check before they touch a file. */
export interface Gates {
  mayWrite: MayWrite
  /** The caller as a worker, if it may write. */
  writer: (caller: Caller) => Worker
  find: (caller: Caller, name: string) => Promise<{ worker: Worker; busy: boolean }>
  /** Another worker of the caller's parent, if it has ended. */
  sibling: (caller: Caller, name: string) => Promise<Worker>
  /** The caller's worker of that name, if the caller may write and the worker has ended. */
  mergeable: (caller: Caller, name: string) => Promise<Worker>
}

export type MayWrite = (id: string, directory?: string) => boolean

export const outsideSandbox = ({ workspace }: Worker): MusterError =>
  new MusterError('outside-workspace', { path: workspace })

export const stillAtWork = (name: string): MusterError => new MusterError('still-running', { name })

export function gatesOf({ agents, host }: Muster, workers: Workers, mayWrite: MayWrite): Gates {
  const assertMayWrite = ({ id }: Caller): void => {
    if (!mayWrite(id)) throw new MusterError('read-only')
  }
  const find = async (
    caller: Caller,
    name: string,
    parent = (agents.seesSiblings(caller.id) && caller.parent) || caller.id,
  ): Promise<{ worker: Worker; busy: boolean }> => {
    const tree = await agents.tree(caller, 'read')
    // One that waits for its first slot has no folder yet.
    const known = tree.find(parent, name)
    if (known?.parent === parent && isActive(known) && !workers.get(known.id)) throw stillAtWork(known.name)
    // Two workers can have had one label, but an agent's name means one.
    const worker = (known && workers.get(known.id)) ?? workers.named(parent, name)
    const record = tree.get(worker.id)
    return { worker, busy: record ? isActive(record) : host.sessions.isRunning(worker.id) }
  }
  return {
    mayWrite,
    find,
    writer(caller) {
      assertMayWrite(caller)
      const worker = workers.get(caller.id)
      if (!worker) throw new MusterError('no-folder/yet')
      if (!mayWrite(caller.id, worker.workspace)) throw outsideSandbox(worker)
      return worker
    },
    async mergeable(caller, name) {
      assertMayWrite(caller)
      const { worker, busy } = await find(caller, name, caller.id)
      if (busy) throw stillAtWork(worker.label)
      if (!mayWrite(caller.id, worker.workspace)) throw outsideSandbox(worker)
      return worker
    },
    async sibling(caller, name) {
      const { worker, busy } = await find(caller, name, caller.parent)
      if (worker.id === caller.id) throw new MusterError('self-addressed/worker')
      if (busy) throw stillAtWork(worker.label)
      return worker
    },
  }
}
