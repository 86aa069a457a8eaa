import type { AgentRecord, Muster, Tree } from '@dsh-muster/runtime'
import { boardOf } from '@dsh-muster/runtime/rooms'
import { cardOf } from './cards.ts'
import type { AgentCard } from './protocol.ts'

type Owner = ReturnType<Muster['agents']['ownerOf']>

const isSpent = ({ spent, budget = Infinity }: AgentCard): boolean => spent >= budget

/** The cards of the conversations that pages show. Each is made again only after its agent has changed. */
export class Roster {
  readonly #muster: Muster
  readonly #recent: number
  readonly #cards = new Map<string, AgentCard>()
  /** By root. Undefined for a conversation whose cards are all to be made. */
  readonly #owners = new Map<string, Owner | undefined>()
  readonly #changed = new Map<string, AgentRecord>()
  /** By root, its group and how many open tasks each member owns. */
  readonly #groups = new Map<string, { room: string; tasksLeft: Map<string, number> }>()
  readonly #changedRooms = new Set<string>()
  #foreignVersion: number | undefined

  /** `recent` is how many conversations to show besides those that are at work or asked for. */
  constructor(muster: Muster, recent: number) {
    this.#muster = muster
    this.#recent = recent
  }

  note(agent: AgentRecord): void {
    if (this.#owners.get(agent.root) === 'here') this.#changed.set(agent.id, agent)
    else this.#owners.set(agent.root, undefined)
  }

  noteRoom(id: string): void {
    this.#changedRooms.add(id)
  }

  noteAll(): void {
    for (const root of this.#owners.keys()) this.#owners.set(root, undefined)
  }

  /** Those of the conversations `wanted` are among them, however old they are. */
  cards(...wanted: (string | undefined)[]): Record<string, AgentCard> {
    this.#followOtherHosts()
    for (const root of wanted) if (root !== undefined) this.#include(root)
    for (const [root, owner] of this.#owners) if (!owner || this.#isLost(root, owner)) this.#load(root)
    this.#followRooms()
    for (const agent of this.#changed.values()) this.#renew(agent)
    this.#changed.clear()
    return Object.fromEntries(this.#cards)
  }

  /** Whether a process that was at work on one of these conversations has gone. */
  get hasLostOwner(): boolean {
    return [...this.#owners].some(([root, owner]) => this.#isLost(root, owner))
  }

  record(id: string): AgentRecord | undefined {
    const card = this.#cards.get(id)
    return card && this.#muster.agents.view(card.root).get(id)
  }

  #isLost(root: string, owner: Owner | undefined): boolean {
    return owner === 'elsewhere' && this.#muster.agents.ownerOf(root) !== 'elsewhere'
  }

  #include(root: string): void {
    if (!this.#owners.has(root)) this.#owners.set(root, undefined)
  }

  #load(root: string): void {
    const { agents } = this.#muster
    const [tree, owner] = [agents.view(root), agents.ownerOf(root)]
    this.#readGroup(root)
    for (const agent of tree.records) {
      this.#make(tree, agent, owner === 'elsewhere')
      this.#changed.delete(agent.id)
    }
    this.#owners.set(root, owner)
  }

  #make(tree: Tree, agent: AgentRecord, elsewhere: boolean): AgentCard {
    const tasksLeft = this.#groups.get(agent.root)?.tasksLeft.get(agent.id) || undefined
    const card = { ...cardOf(this.#muster, tree, agent, elsewhere), tasksLeft }
    this.#cards.set(agent.id, card)
    return card
  }

  #renew(agent: AgentRecord): void {
    const before = this.#cards.get(agent.id)
    const card = this.#make(this.#muster.agents.view(agent.root), agent, false)
    // Its budget decides whether its descendants can be continued.
    if (before && isSpent(before) !== isSpent(card)) this.#load(agent.root)
  }

  #readGroup(root: string): void {
    const room = this.#muster.rooms.of(root, 'group').at(-1)
    if (!room) return void this.#groups.delete(root)
    const owned = Map.groupBy(boardOf(room).open, ({ owner }) => owner?.id)
    const tasksLeft = new Map(room.members.map(({ id }) => [id, owned.get(id)?.length ?? 0]))
    this.#groups.set(root, { room: room.id, tasksLeft })
  }

  #followRooms(): void {
    if (this.#changedRooms.size === 0) return
    const open = this.#muster.rooms
      .all('group')
      .map(({ id, stored }) => [stored.owner, { room: id }] as const)
    const changed = [...this.#groups, ...open].filter(([, { room }]) => this.#changedRooms.has(room))
    for (const root of new Set(changed.map(([root]) => root))) this.#regroup(root)
    this.#changedRooms.clear()
  }

  /** The cards of those who were or are members depend on the room. */
  #regroup(root: string): void {
    if (this.#owners.get(root) !== 'here') return this.#load(root)
    const members = () => [...(this.#groups.get(root)?.tasksLeft.keys() ?? [])]
    const before = members()
    this.#readGroup(root)
    for (const id of [...before, ...members()]) {
      const agent = this.#muster.agents.get(id)
      if (agent) this.#changed.set(id, agent)
    }
  }

  /** Another process may have changed any conversation in which this one has nothing at work. */
  #followOtherHosts(): void {
    const { agents, ledger } = this.#muster
    const { foreignVersion } = ledger
    if (foreignVersion === this.#foreignVersion) return
    for (const root of agents.recentRoots(this.#recent)) this.#include(root)
    for (const root of this.#owners.keys()) {
      if (agents.ownerOf(root) !== 'here') this.#owners.set(root, undefined)
    }
    this.#foreignVersion = foreignVersion
  }
}
