import { MusterError } from '../errors.ts'
import type { Host } from '../host/host.ts'
import { RUN_PROFILE } from '../host/process.ts'
import type { SessionInfo } from '../host/sessions.ts'
import type { Ledger } from '../ledger/ledger.ts'
import type { Presence } from '../ledger/presence.ts'
import { Topic } from '../topic.ts'
import type { Conversation } from './conversation.ts'
import type { AgentRecord } from './record.ts'
import type { AgentStore, Owner } from './store.ts'

interface Needs {
  ledger: Ledger
  store: AgentStore
  presence: Presence
  host: Pick<Host, 'sessions' | 'process'>
  open: (root: string, records: AgentRecord[]) => Conversation
}

/** The conversations that this host owns. Memory is ahead of the ledger for these, and no other host changes them. */
export class Ownership {
  /** A conversation was taken over. Its last owner had left it idle, or is gone. */
  readonly taken = new Topic<[conversation: Conversation, from: Owner]>()
  readonly #needs: Needs
  readonly #held = new Map<string, Conversation>()
  readonly #byAgent = new Map<string, Conversation>()

  constructor(needs: Needs) {
    this.#needs = needs
  }

  get held(): Conversation[] {
    return [...this.#held.values()]
  }

  /** The held conversation of an agent or a root. */
  conversationOf(id: string): Conversation | undefined {
    return this.#byAgent.get(id) ?? this.#held.get(id)
  }

  record(id: string): AgentRecord | undefined {
    return this.#byAgent.get(id)?.get(id)
  }

  lineage(id: string): AgentRecord[] {
    return this.#byAgent.get(id)?.lineage(id) ?? []
  }

  rootOf({ id, parent }: SessionInfo): string {
    if (parent === undefined) return id
    const held = this.conversationOf(parent)
    if (held) return held.root
    const above = this.#needs.host.sessions.info(parent)
    // Some hosts load a child without its parent.
    return above ? this.rootOf(above) : (this.#needs.store.rootOf(parent) ?? parent)
  }

  /** A held conversation, unless another host has taken it while it was idle. */
  heldIfOwner(root: string): Conversation | undefined {
    const conversation = this.#held.get(root)
    if (!conversation || this.#needs.store.ownerOf(root)?.host === this.#needs.presence.id)
      return conversation
    this.release(conversation)
    return undefined
  }

  /** The conversation to change. The check and the claim are one transaction, so only one host can win. */
  take(root: string): Conversation {
    const held = this.heldIfOwner(root)
    if (held) return held
    const { ledger, store, presence, host, open } = this.#needs
    presence.announce()
    const { from, records } = ledger.writeNow(() => {
      if (this.isBusyElsewhere(root)) throw new MusterError('owned-elsewhere')
      const last = store.ownerOf(root)
      store.claim(root, host.process.profile)
      return { from: last, records: store.load(root) }
    })
    const conversation = open(root, records)
    this.#held.set(root, conversation)
    for (const { id } of records) this.#byAgent.set(id, conversation)
    if (from) this.taken.emit(conversation, from)
    return conversation
  }

  /** Of hosts that boot together, only the one that gets true may open the conversation and take it. */
  reserve(root: string): boolean {
    const { ledger, store, presence } = this.#needs
    presence.announce()
    return ledger.writeNow(() => {
      if (this.isOwnedElsewhere(root)) return false
      if (!this.heldIfOwner(root)) store.reserve(root)
      return true
    })
  }

  takePatiently(root: string, patienceMs?: number): Promise<Conversation> {
    return this.#needs.ledger.patiently(() => this.take(root), patienceMs)
  }

  /** Runs `work` in a transaction in which this host is the owner. It is on disk when this resolves. */
  async change<T>(root: string, work: (conversation: Conversation) => T): Promise<T> {
    const conversation = await this.takePatiently(root)
    return this.#needs.ledger.write(() => {
      if (this.heldIfOwner(root) !== conversation) throw new MusterError('owned-elsewhere')
      return work(conversation)
    })
  }

  addAgents(conversation: Conversation, records: AgentRecord[]): void {
    for (const { id } of records) this.#byAgent.set(id, conversation)
    conversation.addAgents(records)
  }

  isOwnedElsewhere(root: string): boolean {
    const { store, presence } = this.#needs
    const owner = store.ownerOf(root)?.host
    return owner !== undefined && owner !== presence.id && presence.isAlive(owner)
  }

  /** A scripted run keeps its conversation until it ends, also while only its root is at work. */
  isBusyElsewhere(root: string): boolean {
    const { store } = this.#needs
    return (
      this.isOwnedElsewhere(root) && (store.hasActive(root) || store.ownerOf(root)?.profile === RUN_PROFILE)
    )
  }

  release(conversation: Conversation): void {
    if (this.#held.get(conversation.root) !== conversation) return
    this.#held.delete(conversation.root)
    for (const { id } of conversation.records) this.#byAgent.delete(id)
  }
}
