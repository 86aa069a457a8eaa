import { MusterError } from '../errors.ts'
import type { Hooks } from '../host/host.ts'
import type { SessionInfo } from '../host/sessions.ts'
import type { Reason } from '../phrases/reasons.ts'
import { listOf, quoted } from '../text.ts'
import type { Topic } from '../topic.ts'
import type { Checks } from './checks/checks.ts'
import type { Conversations } from './conversations.ts'
import type { Outcome } from './machine/state.ts'
import { hasOwnFolder, mayDelegate } from './policy.ts'
import type { FenceHooks } from './receipt.ts'
import type { AgentRecord, Details } from './record.ts'
import type { Starter } from './starter.ts'
import type { Steering } from './steering.ts'
import type { Tree } from './tree.ts'
import type { AgentType } from './types.ts'
import type { Views } from './views.ts'
import { type AgentsEvent, type Foundations, type Units, wire } from './wiring.ts'

/** Every child on this host. The layers above get commands, read-only views and one stream of events. */
export class Agents {
  readonly events: Topic<[event: AgentsEvent]>
  readonly views: Views
  readonly conversations: Conversations
  readonly starter: Starter
  readonly steering: Steering
  readonly checks: Checks
  readonly hooks: Hooks
  readonly #units: Units

  constructor(foundations: Foundations) {
    const units = (this.#units = wire(foundations))
    this.events = units.events
    this.views = units.views
    this.conversations = units.conversations
    this.starter = units.starter
    this.steering = units.steering
    this.checks = units.checks
    this.hooks = units.hooks
  }

  /** Registers a patch row that starts or manages agents. */
  addType(type: AgentType): () => void {
    const remove = this.#units.types.add(type)
    this.#units.upkeep.applyLimits()
    this.events.emit({ type: 'all' })
    return () => {
      // A change of settings unloads a row for a moment, in which its cap must hold. The next heartbeat lifts it.
      remove()
      this.events.emit({ type: 'all' })
    }
  }

  setFence(fence: FenceHooks): void {
    this.#units.access.hasFence = true
    this.#units.receipts.fence = fence
  }

  get fence(): FenceHooks {
    const { fence } = this.#units.receipts
    if (!fence) throw new MusterError('no-fence')
    return fence
  }

  /** Something that the views show of an agent has changed outside its record. */
  showAnew(id: string): void {
    const agent = this.get(id)
    this.events.emit(agent ? { type: 'details', agent } : { type: 'all' })
  }

  /** The record of a child whose conversation this host holds. */
  get(id: string): AgentRecord | undefined {
    return this.#units.ownership.record(id)
  }

  /** The conversations that this host holds. */
  get held(): Tree[] {
    return this.#units.ownership.held
  }

  holds(root: string): boolean {
    return this.#units.ownership.conversationOf(root)?.root === root
  }

  /** Which host works on a conversation's agents. */
  ownerOf(root: string): 'here' | 'elsewhere' | 'none' {
    if (this.#units.ownership.heldIfOwner(root)) return 'here'
    return this.#units.ownership.isBusyElsewhere(root) ? 'elsewhere' : 'none'
  }

  /** The root of a loaded conversation, or of any agent by its id. */
  rootOf(session: SessionInfo | string): string {
    if (typeof session !== 'string') return this.#units.ownership.rootOf(session)
    return this.get(session)?.root ?? this.#units.store.rootOf(session) ?? session
  }

  /** The roots that have an agent at work, and the last `count` to have started one. */
  recentRoots(count: number): string[] {
    return this.#units.store.recentRoots(count)
  }

  /** A conversation's agents as they are now. It claims nothing. */
  view(root: string): Tree {
    return this.#units.recovery.view(root)
  }

  /** A conversation's agents, to change them. Fails if another host is working on them. */
  take(root: string): Tree {
    return this.#units.ownership.take(root)
  }

  /** All agents of the caller's root conversation. */
  async tree(caller: SessionInfo, purpose: 'read' | 'change'): Promise<Tree> {
    const root = this.rootOf(caller)
    const tree = () =>
      this.#units.ledger.patiently(() => (purpose === 'read' ? this.view(root) : this.take(root)))
    const known = await tree()
    return (await this.#units.adoption.findEarlier(known)) ? tree() : known
  }

  /** One of the caller's own descendants, by name or id. */
  async find(caller: SessionInfo, name: string, purpose: 'read' | 'change'): Promise<AgentRecord> {
    return this.resolve(await this.tree(caller, purpose), caller, name)
  }

  resolve(tree: Tree, caller: SessionInfo, name: string): AgentRecord {
    const note = tree.find(caller.id, name) ? undefined : this.noteOnFork(caller)
    if (note) throw new MusterError('unknown-agent/fork', { typed: name, note })
    return tree.resolve(caller.id, name)
  }

  /** A fork remembers starting agents that stay with the conversation that it came from. This says so. */
  noteOnFork({ forkOf }: SessionInfo): string | undefined {
    if (forkOf === undefined) return undefined
    const names = this.view(forkOf)
      .reachable(forkOf)
      .map(({ name }) => quoted(name))
    const source = names.length === 0 && this.#units.host.sessions.info(forkOf)
    if (source) return this.noteOnFork(source)
    return names.length === 0
      ? undefined
      : `This conversation is a fork. These agents belong to the one that it came from (${forkOf}) and report there, so a person must open that one to reach them: ${listOf(names, 30)}.`
  }

  /** Whether a check will judge what the agent is writing. */
  isChecked(agent: AgentRecord): boolean {
    return agent.policy.check !== undefined || (this.#units.types.of(agent).isChecked?.(agent) ?? false)
  }

  mayDelegate(id: string): boolean {
    return mayDelegate(this.#units.ownership.lineage(id))
  }

  hasOwnFolder(id: string): boolean {
    return hasOwnFolder(this.#units.ownership.lineage(id))
  }

  toolsOf(id: string): string[] {
    return this.#units.access.toolsOf(id)
  }

  /** Resolves once `holds` is true. It is asked whenever anything happens to an agent. */
  until(holds: () => boolean, signal: AbortSignal): Promise<void> {
    return this.#units.activity.until(holds, signal)
  }

  /** Continues an agent that has ended, for the mail that it has. */
  continue(id: string): void {
    this.#units.ownership.conversationOf(id)?.dispatch({ type: 'continued', id })
  }

  /** Ends an agent at work for a reason of a package's own, such as a timeout. */
  halt(id: string, outcome: Outcome): void {
    this.#units.ownership.conversationOf(id)?.dispatch({ type: 'halted', id, outcome })
  }

  rename(agent: AgentRecord, label: string): void {
    this.#units.ownership.conversationOf(agent.id)?.rename(agent, label)
  }

  /** Whether it may look at the changes of its parent's other workers. */
  seesSiblings(id: string): boolean {
    const agent = this.get(id)
    return agent !== undefined && (this.#units.types.of(agent).seesSiblings ?? false)
  }

  /** Makes a paused agent `stopped`, with no word to anyone. */
  retire(id: string, reason: Reason): void {
    this.#units.ownership.conversationOf(id)?.dispatch({ type: 'retired', id, reason })
  }

  /** Starts the count of spending and wakes afresh, and continues what the ceiling has paused. */
  personSpoke(root: string): void {
    this.#units.unattended.personSpoke(root)
  }

  markRead(agent: AgentRecord): void {
    if (!agent.unread) return
    if (this.get(agent.id) === agent) this.#update(agent, { unread: false })
    else this.#units.store.markRead(agent.id)
  }

  keepToOwnFolder(agent: AgentRecord): void {
    if (!agent.policy.ownFolder) this.#update(agent, { policy: { ...agent.policy, ownFolder: true } })
  }

  markUnfenced(agent: AgentRecord): void {
    if (!agent.unfenced) this.#update(agent, { unfenced: true })
  }

  /** Nothing takes up the agents of a headless run, so they end with it. */
  dispose(): void {
    const { process } = this.#units.host
    this.#units.waiting.dispose()
    process.close()
    this.checks.runner.close()
    if (process.headless) this.#units.recovery.interruptAll({ code: 'run-ended-first' })
    this.#units.upkeep.leave()
  }

  #update(agent: AgentRecord, details: Partial<Details>): void {
    this.#units.ownership.conversationOf(agent.id)?.save(agent, details)
  }
}
