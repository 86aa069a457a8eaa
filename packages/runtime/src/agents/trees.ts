import { MusterError } from '../errors.ts'
import type { Host } from '../host/host.ts'
import type { SessionInfo } from '../host/sessions.ts'
import type { Presence } from '../ledger/presence.ts'
import { Topic } from '../topic.ts'
import type { AgentRecord } from './record.ts'
import type { AgentStore, Ownership } from './store.ts'
import { Tree } from './tree.ts'

/** The trees that this host owns. Memory is ahead of the ledger for these, and no other host touches them. */
export class Trees {
  /** A tree was taken over from the host named, which had left it or is gone. */
  readonly taken = new Topic<[tree: Tree, from: Ownership]>()
  readonly #store: AgentStore
  readonly #presence: Presence
  readonly #host: Host
  readonly #held = new Map<string, Tree>()
  readonly #byAgent = new Map<string, Tree>()

  constructor(store: AgentStore, presence: Presence, host: Host) {
    this.#store = store
    this.#presence = presence
    this.#host = host
  }

  get held(): Tree[] {
    return [...this.#held.values()]
  }

  /** The held tree of an agent or a root. */
  around(id: string): Tree | undefined {
    return this.#byAgent.get(id) ?? this.#held.get(id)
  }

  of(record: AgentRecord): Tree {
    return this.around(record.root) ?? this.hold(record.root)
  }

  record(id: string): AgentRecord | undefined {
    return this.#byAgent.get(id)?.get(id)
  }

  rootOf({ id, parent }: SessionInfo): string {
    if (parent === undefined) return id
    const above = this.#host.sessions.info(parent)
    // Some hosts load a child without its parent.
    return this.around(parent)?.root ?? (above ? this.rootOf(above) : (this.#store.rootOf(parent) ?? parent))
  }

  add(record: AgentRecord): void {
    const tree = this.of(record)
    tree.add(record)
    this.#byAgent.set(record.id, tree)
  }

  /** The tree to look at: this host's own, or a copy of one that is empty or belongs to another live host. */
  view(root: string): Tree {
    const held = this.#current(root)
    if (held) return held
    const tree = new Tree(root, this.#store.load(root))
    return tree.records.length === 0 || this.isOwnedElsewhere(root) ? tree : this.#take(tree)
  }

  /** As `view`, but it takes nothing over, so a copy may show agents at work whose host is gone. */
  peek(root: string): Tree {
    return this.#current(root) ?? new Tree(root, this.#store.load(root))
  }

  /** The tree to change. */
  hold(root: string): Tree {
    const tree = this.view(root)
    if (tree === this.#held.get(root)) return tree
    if (!this.isBusyElsewhere(root)) return this.#take(tree)
    throw new MusterError(
      'owned-elsewhere',
      "This conversation's agents are at work in another DSH process. Use that one, or wait until they have ended.",
    )
  }

  isBusyElsewhere(root: string): boolean {
    return this.isOwnedElsewhere(root) && this.#store.hasActive(root)
  }

  isOwnedElsewhere(root: string): boolean {
    const owner = this.#store.ownership(root)?.owner
    return owner !== undefined && owner !== this.#presence.id && this.#presence.isAlive(owner)
  }

  release(tree: Tree): void {
    this.#held.delete(tree.root)
    for (const { id } of tree.records) this.#byAgent.delete(id)
  }

  /** Another host may take a tree in which nothing is at work. */
  #current(root: string): Tree | undefined {
    const tree = this.#held.get(root)
    if (!tree || tree.active.length > 0) return tree
    if ((this.#store.ownership(root)?.owner ?? this.#presence.id) === this.#presence.id) return tree
    this.release(tree)
    return undefined
  }

  #take(tree: Tree): Tree {
    const previous = this.#store.ownership(tree.root)
    this.#presence.announce()
    this.#store.claim(tree.root, { owner: this.#presence.id, profile: this.#host.process.profile })
    this.#held.set(tree.root, tree)
    for (const { id } of tree.records) this.#byAgent.set(id, tree)
    if (previous) this.taken.emit(tree, previous)
    return tree
  }
}
