import { detach } from '../console.ts'
import type { Hooks } from '../host/host.ts'
import type { SessionInfo } from '../host/sessions.ts'
import type { Step } from '../host/steps.ts'
import type { Letter } from '../mail/letter.ts'
import { nameKey } from '../text.ts'
import { adoptChildren, adoptEarlier } from './adoption.ts'
import { asksForApproval, relayApprovals } from './approvals.ts'
import { type Core, touch, type Foundations } from './core.ts'
import { createCore } from './create.ts'
import { admitAgent, lingers } from './gate.ts'
import type { Kind } from './kinds.ts'
import { end } from './lifecycle.ts'
import { silencesHost } from './notices.ts'
import { hasOwnFolder, mayDelegate, refusalOf } from './permissions.ts'
import type { Receipt } from './receipt.ts'
import { type AgentRecord, type EndStatus, isActive } from './record.ts'
import { interruptAll, recoverAgents } from './recovery.ts'
import { admitRoot, ringRoots } from './roots.ts'
import { startAgents, type StartRequest, toolsOf } from './start.ts'
import { halt, resume, send, type SendOptions, withdraw } from './steer.ts'
import type { Tree } from './tree.ts'
import { Turns } from './turns.ts'
import { isArchived, type Listing, listing, markRead, type Result, resultOf } from './views.ts'
import { watchAgents } from './watch.ts'

/** Every child on this host: the one state machine that all packages start, steer and read. */
export class Agents {
  /** For the layers above that need more than this facade. */
  readonly core: Core
  readonly hooks: Hooks
  readonly #turns: Turns
  readonly #refusedChild: (id: string) => unknown
  #sweep: NodeJS.Timeout | undefined

  constructor(foundations: Foundations) {
    const core = (this.core = createCore(foundations))
    const turns = (this.#turns = new Turns(core))
    const ringRoot = ringRoots(core)
    const ring = async (id: string): Promise<void> => {
      const agent = core.trees.record(id)
      return agent ? turns.rang(agent) : ringRoot(id)
    }
    this.#refusedChild = adoptChildren(core)
    core.mail.rang.on(ring)
    relayApprovals(core)
    recoverAgents(core, ring)
    const childrenOf = (id: string): AgentRecord[] =>
      (core.trees.around(id) ?? core.trees.view(id)).reachable(id).filter(({ parent }) => parent === id)
    const toChild = (agent: AgentRecord) => ({ id: agent.id, name: agent.name, working: isActive(agent) })
    this.hooks = {
      ...watchAgents(core),
      steps: {
        admit: (step) => this.#admit(step),
        collect: (...args) => core.courier.collect(...args),
        extend: (id) => lingers(core, id) || core.courier.wakes(id),
        silences: (id) => silencesHost(core, id),
      },
      teams: {
        childrenOf: (id) => childrenOf(id).map(toChild),
        childNamed(id, name) {
          const found = childrenOf(id).find((each) => [each.id, nameKey(each.name)].includes(nameKey(name)))
          return found && toChild(found)
        },
      },
      policy: {
        refusal: (id, tool) => refusalOf(core, id, tool),
        prompt: (id) => {
          const agent = core.trees.record(id)
          return agent?.governed
            ? { persona: agent.policy.persona, asksForApproval: asksForApproval(core, agent) }
            : undefined
        },
      },
    }
  }

  /** Registers a row that starts or governs agents. */
  addKind(kind: Kind): () => void {
    const remove = this.core.kinds.add(kind)
    this.#kindsChanged()
    return () => {
      remove()
      this.#kindsChanged()
    }
  }

  /** Lets a layer that knows more, such as the fence, correct receipts. */
  amendReceipts(amend: (agent: AgentRecord, receipt: Receipt) => void): () => void {
    this.core.receiptAmenders.add(amend)
    return () => void this.core.receiptAmenders.delete(amend)
  }

  /** The record of a child that is loaded, or whose conversation this host is working on. */
  get(id: string): AgentRecord | undefined {
    return this.core.trees.record(id)
  }

  mayDelegate(id: string): boolean {
    return mayDelegate(this.core, id)
  }

  hasOwnFolder(id: string): boolean {
    return hasOwnFolder(this.core, id)
  }

  keepToOwnFolder(agent: AgentRecord): void {
    if (agent.policy.ownFolder) return
    agent.policy = { ...agent.policy, ownFolder: true }
    this.core.store.save(agent)
  }

  markUnfenced(agent: AgentRecord): void {
    if (!agent.unfenced) touch(this.core, Object.assign(agent, { unfenced: true }))
  }

  toolsOf(id: string): string[] {
    return toolsOf(this.core, id)
  }

  async start(parent: SessionInfo, request: StartRequest): Promise<AgentRecord> {
    const [agent] = await this.startAll(parent, [request])
    return agent as AgentRecord
  }

  startAll(
    parent: SessionInfo,
    requests: StartRequest[],
    alongside?: (agents: AgentRecord[]) => void,
  ): Promise<AgentRecord[]> {
    return startAgents(this.core, parent, requests, alongside)
  }

  /** All agents of the caller's root conversation. With `change`, fails if another host is working on them. */
  async tree(caller: SessionInfo, purpose: 'read' | 'change'): Promise<Tree> {
    const { trees, ledger } = this.core
    const root = trees.rootOf(caller)
    await ledger.patiently(() => trees.view(root))
    await adoptEarlier(this.core, root)
    return purpose === 'read' ? trees.view(root) : trees.hold(root)
  }

  /** One of the caller's own descendants, by name or id. */
  async find(caller: SessionInfo, name: string, purpose: 'read' | 'change'): Promise<AgentRecord> {
    return (await this.tree(caller, purpose)).resolve(caller.id, name)
  }

  async list(caller: SessionInfo, recursive: boolean): Promise<Listing> {
    return listing(this.core, await this.tree(caller, 'read'), caller.id, recursive)
  }

  result(agent: AgentRecord, offset = 0, pageSize?: number): Result {
    return resultOf(this.core, agent, offset, pageSize)
  }

  markRead(agent: AgentRecord): void {
    markRead(this.core, agent)
  }

  send(
    agent: AgentRecord,
    sender: string,
    text: string,
    options?: SendOptions,
  ): Promise<{ replaced: number }> {
    return send(this.core, agent, sender, text, options)
  }

  resume(agent: AgentRecord, budget?: number): Promise<void> {
    return resume(this.core, agent, budget)
  }

  withdraw(agent: AgentRecord, letter?: number): Promise<Letter> {
    return withdraw(this.core, agent, letter)
  }

  stop(agent: AgentRecord, by: string, reason?: string): Promise<AgentRecord[]> {
    return halt(this.core, agent, by, reason)
  }

  /** Ends an agent for a reason of the row's own, such as a timeout. */
  end(agent: AgentRecord, status: EndStatus, reason: string): void {
    if (isActive(agent)) end(this.core, agent, status, reason)
  }

  /** Leaves working agents for the next start to take up. Nothing takes up a headless run's. */
  dispose(): void {
    const { core } = this
    clearInterval(this.#sweep)
    core.host.process.close()
    if (core.host.process.headless) interruptAll(core, 'the run ended before it did')
    for (const agent of core.trees.held.flatMap((tree) => tree.active)) {
      core.runs.get(agent.id)?.expectNothing()
      core.store.save(agent)
      if (agent.governed || agent.status === 'queued' || hasOwnFolder(core, agent.id))
        core.host.sessions.cancel(agent.id)
    }
  }

  async #admit(step: Step): Promise<boolean> {
    const { id, parent } = step.session
    const refusal = this.#refusedChild(id)
    if (refusal) throw refusal
    const agent = this.get(id)
    if (!agent)
      return parent === undefined ? admitRoot(this.core, step) : step.continuing || step.inputs.length > 0
    const admitted = await admitAgent(this.core, agent, step)
    if (admitted) this.#turns.admitted(id)
    return admitted
  }

  #kindsChanged(): void {
    const { core } = this
    clearInterval(this.#sweep)
    if (core.host.process.closing) return
    this.#sweep = setInterval(
      () => detach('archiving', () => this.#release()),
      core.kinds.lowest('idleSweepIntervalMs'),
    ).unref()
    for (const tree of core.trees.held) this.#turns.advance(tree)
  }

  #release(): void {
    const { core } = this
    const quiet = (agent: AgentRecord): boolean =>
      isArchived(core, agent) && !core.host.sessions.isLoaded(agent.id)
    for (const tree of core.trees.held) if (tree.records.every(quiet)) core.trees.release(tree)
  }
}
