import type { Host } from '../host/host.ts'
import type { Ledger } from '../ledger/ledger.ts'
import type { Presence } from '../ledger/presence.ts'
import type { Courier } from '../mail/courier.ts'
import type { Mail } from '../mail/mail.ts'
import type { Mailboxes } from '../mail/mailboxes.ts'
import type { Topic } from '../topic.ts'
import type { Kinds } from './kinds.ts'
import type { Receipt } from './receipt.ts'
import type { AgentRecord } from './record.ts'
import type { Run } from './run.ts'
import type { AgentStore } from './store.ts'
import type { Tree } from './tree.ts'
import type { Trees } from './trees.ts'

export interface Foundations {
  host: Host
  ledger: Ledger
  presence: Presence
  mail: Mail
  courier: Courier
  mailboxes: Mailboxes
}

/** The state that the parts of agents/ share. */
export interface Core extends Foundations {
  store: AgentStore
  trees: Trees
  kinds: Kinds
  /** By agent, from its first model request until its turn ends. */
  runs: Map<string, Run>
  /** Agents whose turn Muster has cancelled, so that the end of that turn is no news. */
  cancelling: Set<string>
  /** Trees in the middle of a change to several agents; no slot is given out meanwhile. */
  frozen: Set<Tree>
  /** Ungoverned children whose ending the host has yet to tell their parent. */
  unannounced: Set<string>
  /** Agents that are kept loaded, because the host reaches a child only through its loaded parent. */
  pins: Map<string, number>
  /** Whether a loaded package has brought the fence. */
  fenced: boolean
  receiptAmenders: Set<(agent: AgentRecord, receipt: Receipt) => void>
  /** An agent's status changed. */
  moved: Topic<[agent: AgentRecord]>
  /** Anything about an agent changed. */
  changed: Topic<[agent: AgentRecord]>
  thawed: Topic<[tree: Tree]>
  /** Something happened that a waiting step may be waiting for. */
  pulse: Topic
}

/** Stores a change that leaves the status alone. */
export function touch(core: Core, agent: AgentRecord): void {
  core.store.save(agent)
  core.changed.emit(agent)
}

/** Makes several changes to a tree before anything acts on them. */
export function together(core: Core, tree: Tree, changes: () => void): void {
  if (core.frozen.has(tree)) return changes()
  core.frozen.add(tree)
  try {
    changes()
  } finally {
    core.frozen.delete(tree)
    core.thawed.emit(tree)
  }
}
