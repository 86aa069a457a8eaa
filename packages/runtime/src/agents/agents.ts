import { detach } from '../console.ts'
import type { Hooks, Host } from '../host/host.ts'
import type { SessionInfo } from '../host/sessions.ts'
import type { Ledger } from '../ledger/ledger.ts'
import type { Presence } from '../ledger/presence.ts'
import type { Delivery } from '../mail/delivery.ts'
import type { Mail } from '../mail/mail.ts'
import type { Mailboxes } from '../mail/mailboxes.ts'
import type { Reason } from '../phrases/reasons.ts'
import { Topic } from '../topic.ts'
import { Adoption } from './adoption.ts'
import { Asking } from './asking.ts'
import { Conversation, type DriverNeeds } from './conversation.ts'
import { perform, prepare } from './effects.ts'
import { Gate } from './gate.ts'
import { connectToHost } from './hooks.ts'
import { Inputs } from './inputs.ts'
import { Launcher } from './launcher.ts'
import type { Outcome } from './machine/state.ts'
import { Notices } from './notices.ts'
import { Ownership } from './ownership.ts'
import { hasOwnFolder, mayDelegate, refusalOf } from './policy.ts'
import { type ReceiptAmender, Receipts } from './receipt.ts'
import type { AgentRecord } from './record.ts'
import { Recovery } from './recovery.ts'
import { Roots } from './roots.ts'
import { startAgents, type StartRequest } from './starter.ts'
import { Steering } from './steering.ts'
import { AgentStore } from './store.ts'
import { Tracker } from './tracker.ts'
import type { Tree } from './tree.ts'
import { type AgentType, AgentTypes } from './types.ts'
import { Upkeep } from './upkeep.ts'
import { Views } from './views.ts'

export type AgentsEvent =
  | { type: 'status' | 'details'; agent: AgentRecord }
  /** This host has taken a conversation over from one of that profile, which is gone or is this one. */
  | { type: 'taken-up'; root: string; profile: string }
  /** Any agent may show differently now: settings have changed, or the recovery at boot is over. */
  | { type: 'all' }

interface Foundations {
  host: Host
  ledger: Ledger
  presence: Presence
  mail: Mail
  delivery: Delivery
  mailboxes: Mailboxes
}

/** Every child on this host. The layers above get commands, read-only views and one stream of events. */
export class Agents {
  readonly events = new Topic<[event: AgentsEvent]>()
  readonly views: Views
  readonly steering: Steering
  readonly hooks: Hooks
  readonly #host: Host
  readonly #ledger: Ledger
  readonly #types = new AgentTypes()
  readonly #receipts = new Receipts(this.#types)
  /** Something happened that a waiting step may be waiting for. */
  readonly #activity = new Topic()
  readonly #store: AgentStore
  readonly #ownership: Ownership
  readonly #tracker: Tracker
  readonly #roots: Roots
  readonly #adoption: Adoption
  readonly #recovery: Recovery
  readonly #start: (
    parent: SessionInfo,
    requests: StartRequest[],
    alongside?: (agents: AgentRecord[]) => void,
  ) => Promise<AgentRecord[]>
  readonly #upkeep: Upkeep
  #hasFence = false

  constructor({ host, ledger, presence, mail, delivery, mailboxes }: Foundations) {
    const [types, receipts, activity] = [this.#types, this.#receipts, this.#activity]
    this.#host = host
    this.#ledger = ledger
    const store = (this.#store = new AgentStore(ledger, presence.id))
    const open = (root: string, records: AgentRecord[]) => new Conversation(root, records, needs)
    const ownership = (this.#ownership = new Ownership({ ledger, store, presence, host, open }))
    const notices = new Notices({ ledger, mail, store, types, receipts })
    const streaming = (agent: AgentRecord): void => this.events.emit({ type: 'details', agent })
    const tracker = (this.#tracker = new Tracker({ ownership, store, types, notices, delivery, streaming }))
    const inputs = new Inputs(ledger, mail, host.chat)
    const launcher = new Launcher(host, delivery, activity)
    const actors = { host, ledger, delivery, tracker, notices, inputs, launcher }
    const needs: DriverNeeds = {
      store,
      limits: () =>
        host.process.closing ? undefined : { perConversation: host.capacity.limit, poolOf: types.poolOf },
      prepare: (conversation, effect) => prepare(actors, conversation, effect),
      perform: (conversation, effect) => perform(actors, conversation, effect),
      changed: (agent, type) => this.events.emit({ type, agent }),
      lost: (conversation) => ownership.release(conversation),
    }
    const gate = new Gate({ host, ledger, delivery, ownership, types, tracker, inputs, launcher, activity })
    const asking = new Asking({ host, delivery, types, tracker, notices, activity })
    const roots = (this.#roots = new Roots({
      host,
      ledger,
      mail,
      delivery,
      mailboxes,
      store,
      ownership,
      types,
      gate,
    }))
    const adoption = (this.#adoption = new Adoption({ host, store, ownership, types, tracker, asking }))
    this.#recovery = new Recovery({ host, ledger, mail, delivery, presence, store, ownership, types })
    this.views = new Views({ delivery, store, types, tracker, receipts })
    this.#upkeep = new Upkeep({ host, store, ownership, types, views: this.views })
    this.steering = new Steering({ host, ledger, mail, delivery, ownership, types })
    const toolsOf = (id: string): string[] => this.toolsOf(id)
    this.#start = (...args) => startAgents({ host, ledger, mail, store, ownership, types, toolsOf }, ...args)
    this.hooks = connectToHost({
      host,
      mail,
      delivery,
      ownership,
      gate,
      roots,
      tracker,
      inputs,
      asking,
      adoption,
      view: (id) => ownership.conversationOf(id) ?? this.view(id),
      refusal: (id, tool) => this.#refusal(id, tool),
    })

    for (const topic of [this.events, mail.wakeRequested, host.events.inputArrived])
      topic.on(() => activity.emit())
    this.events.on((event) => {
      if (event.type !== 'status') return
      const { phase } = event.agent
      if (phase.name === 'continued' && phase.earlierOutcome.status === 'paused')
        this.steering.continuePausedBelow(event.agent)
    })
    ownership.taken.on(({ root }, { host: last, profile }) => {
      if (last === presence.id || !presence.isAlive(last))
        this.events.emit({ type: 'taken-up', root, profile })
    })
    detach('recovery', () => this.#recovery.finished.then(() => this.events.emit({ type: 'all' })))
  }

  /** Registers a patch row that starts or manages agents. */
  addType(type: AgentType): () => void {
    const remove = this.#types.add(type)
    this.#upkeep.applyLimits()
    this.events.emit({ type: 'all' })
    return () => {
      // A change of settings unloads a row for a moment, in which its cap must hold. The next heartbeat lifts it.
      remove()
      this.events.emit({ type: 'all' })
    }
  }

  /** Tells the agents that there is a fence, which knows their files better than their calls do. */
  setFence(amendReceipt: ReceiptAmender): void {
    this.#hasFence = true
    this.#receipts.amend = amendReceipt
  }

  /** The record of a child whose conversation this host holds. */
  get(id: string): AgentRecord | undefined {
    return this.#ownership.record(id)
  }

  /** The conversations that this host holds. */
  get held(): Tree[] {
    return this.#ownership.held
  }

  holds(root: string): boolean {
    return this.#ownership.conversationOf(root)?.root === root
  }

  /** Which host works on a conversation's agents. */
  ownerOf(root: string): 'here' | 'elsewhere' | 'none' {
    if (this.#ownership.heldIfOwner(root)) return 'here'
    return this.#ownership.isBusyElsewhere(root) ? 'elsewhere' : 'none'
  }

  /** The root of a loaded conversation, or of any agent by its id. */
  rootOf(session: SessionInfo | string): string {
    if (typeof session !== 'string') return this.#ownership.rootOf(session)
    return this.get(session)?.root ?? this.#store.rootOf(session) ?? session
  }

  /** The roots that have an agent at work, and the last `count` to have started one. */
  recentRoots(count: number): string[] {
    return this.#store.recentRoots(count)
  }

  /** A conversation's agents as they are now. It claims nothing. */
  view(root: string): Tree {
    return this.#ownership.heldIfOwner(root) ?? this.#recovery.view(root)
  }

  /** A conversation's agents, to change them. Fails if another host is working on them. */
  take(root: string): Tree {
    return this.#ownership.take(root)
  }

  /** All agents of the caller's root conversation. */
  async tree(caller: SessionInfo, purpose: 'read' | 'change'): Promise<Tree> {
    const root = this.rootOf(caller)
    const tree = () => this.#ledger.patiently(() => (purpose === 'read' ? this.view(root) : this.take(root)))
    const known = await tree()
    return (await this.#adoption.findEarlier(known)) ? tree() : known
  }

  /** One of the caller's own descendants, by name or id. */
  async find(caller: SessionInfo, name: string, purpose: 'read' | 'change'): Promise<AgentRecord> {
    return (await this.tree(caller, purpose)).resolve(caller.id, name)
  }

  mayDelegate(id: string): boolean {
    return mayDelegate(this.#ownership.lineage(id))
  }

  hasOwnFolder(id: string): boolean {
    return hasOwnFolder(this.#ownership.lineage(id))
  }

  toolsOf(id: string): string[] {
    return this.#host.sessions.toolNames(id).filter((tool) => this.#refusal(id, tool) === undefined)
  }

  /** Resolves once `holds` is true. It is asked whenever anything happens to an agent. */
  until(holds: () => boolean, signal: AbortSignal): Promise<void> {
    return this.#activity.until(holds, signal)
  }

  async start(parent: SessionInfo, request: StartRequest): Promise<AgentRecord> {
    const [agent] = await this.#start(parent, [request])
    return agent as AgentRecord
  }

  /** Starts all or none. `alongside` runs in the transaction that stores them. */
  startAll(
    parent: SessionInfo,
    requests: StartRequest[],
    alongside?: (agents: AgentRecord[]) => void,
  ): Promise<AgentRecord[]> {
    return this.#start(parent, requests, alongside)
  }

  /** Continues an agent that has ended, for the mail that it has. */
  continue(id: string): void {
    this.#ownership.conversationOf(id)?.dispatch({ type: 'continued', id })
  }

  /** Ends an agent at work for a reason of a package's own, such as a timeout. */
  halt(id: string, outcome: Outcome): void {
    this.#ownership.conversationOf(id)?.dispatch({ type: 'halted', id, outcome })
  }

  /** Makes a paused agent `stopped`, with no word to anyone. */
  retire(id: string, reason: Reason): void {
    this.#ownership.conversationOf(id)?.dispatch({ type: 'retired', id, reason })
  }

  /** Notices may wake the conversation again. */
  personSpoke(root: string): void {
    this.#roots.personSpoke(root)
  }

  markRead(agent: AgentRecord): void {
    if (!agent.unread) return
    if (this.get(agent.id) === agent) this.#update(agent, { unread: false })
    else this.#store.markRead(agent.id)
  }

  keepToOwnFolder(agent: AgentRecord): void {
    if (!agent.policy.ownFolder) this.#update(agent, { policy: { ...agent.policy, ownFolder: true } })
  }

  markUnfenced(agent: AgentRecord): void {
    if (!agent.unfenced) this.#update(agent, { unfenced: true })
  }

  /** Nothing takes up the agents of a headless run, so they end with it. */
  dispose(): void {
    const { process } = this.#host
    this.#tracker.dispose()
    process.close()
    if (process.headless) this.#recovery.interruptAll({ code: 'run-ended-first' })
    this.#upkeep.leave()
  }

  #update(agent: AgentRecord, details: Partial<Pick<AgentRecord, 'unread' | 'policy' | 'unfenced'>>): void {
    this.#ownership.conversationOf(agent.id)?.save(Object.assign(agent, details))
  }

  #refusal(id: string, tool: string): string | undefined {
    const lineage = this.#ownership.lineage(id)
    if (lineage.length === 0) return undefined
    return refusalOf(lineage, tool, { reportTool: this.#host.children.reportTool, hasFence: this.#hasFence })
  }
}
