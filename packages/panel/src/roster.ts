import type { AgentRecord, Muster } from '@dsh-muster/runtime'
import { cardOf } from './cards.ts'
import type { AgentCard } from './protocol.ts'

type Owner = ReturnType<Muster['agents']['ownerOf']>

/** The cards of the conversations that pages show. Each is made again only after its agent has changed. */
export class Roster {
  readonly #muster: Muster
  readonly #recent: number
  readonly #cards = new Map<string, AgentCard>()
  /** By root. Undefined for a conversation whose cards are all to be made. */
  readonly #owners = new Map<string, Owner | undefined>()
  readonly #changed = new Map<string, AgentRecord>()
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

  noteAll(): void {
    for (const root of this.#owners.keys()) this.#owners.set(root, undefined)
  }

  /** Those of the conversation `wanted` are among them, however old it is. */
  cards(wanted: string | undefined): Record<string, AgentCard> {
    this.#followOtherHosts()
    if (wanted !== undefined) this.#include(wanted)
    for (const [root, owner] of this.#owners) if (!owner || this.#isLost(root, owner)) this.#load(root)
    for (const agent of this.#changed.values()) this.#cards.set(agent.id, cardOf(this.#muster, agent, false))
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
    const [{ records }, owner] = [agents.view(root), agents.ownerOf(root)]
    for (const agent of records) {
      this.#cards.set(agent.id, cardOf(this.#muster, agent, owner === 'elsewhere'))
      this.#changed.delete(agent.id)
    }
    this.#owners.set(root, owner)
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
