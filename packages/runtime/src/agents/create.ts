// Apart from core.ts, so that a package which only uses a core does not load the store and its schemas.
import { Topic } from '../topic.ts'
import type { Core, Foundations } from './core.ts'
import { Kinds } from './kinds.ts'
import { AgentStore } from './store.ts'
import { Trees } from './trees.ts'

export function createCore(foundations: Foundations): Core {
  const { host, ledger, presence, mail } = foundations
  const store = new AgentStore(ledger)
  const core: Core = {
    ...foundations,
    store,
    trees: new Trees(store, presence, host),
    kinds: new Kinds(),
    runs: new Map(),
    cancelling: new Set(),
    frozen: new Set(),
    unannounced: new Set(),
    pins: new Map(),
    fenced: false,
    receiptAmenders: new Set(),
    moved: new Topic(),
    changed: new Topic(),
    thawed: new Topic(),
    pulse: new Topic(),
  }
  for (const topic of [core.moved, mail.rang, host.events.inputArrived]) topic.on(() => core.pulse.emit())
  return core
}
