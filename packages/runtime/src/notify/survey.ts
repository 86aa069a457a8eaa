import type { WorkStatus } from '../agents/work.ts'
import type { AgentRecord } from '../agents/record.ts'
import type { Muster } from '../muster.ts'
import { Topic } from '../topic.ts'
import type { Need } from './need.ts'
import { needsOf } from './needs.ts'
import { isAtRest } from './situation.ts'

type Parts = Pick<Muster, 'host' | 'agents' | 'rooms' | 'ledger' | 'presence' | 'mail'>

/** It reads every agent's entry, so it is asked once. */
const WITH_ENDINGS = `
  SELECT root FROM agents WHERE active
    OR iif(json_valid(state), state ->> '$.status', '') IN ('failed', 'paused', 'interrupted')
    OR id IN (SELECT id FROM workers WHERE work ->> '$.count' > 0)
  GROUP BY root`
const AT_A_LIMIT = `
  SELECT root FROM unattended WHERE state ->> '$.ceiling' IS NOT NULL OR state ->> '$.outOfWakes'`
const WITH_PAUSED_ROOMS = `
  SELECT owner AS root FROM rooms WHERE kind IN ('team', 'group') AND state = 'paused'`

/** The needs of every conversation in the home. One is read again only after something has happened in it. */
export class Survey {
  readonly changed = new Topic()
  readonly #parts: Parts
  readonly #needs = new Map<string, Need[]>()
  readonly #stale = new Set<string>()
  /** Since one of its agents was at work, the conversation has not come to rest. */
  readonly #working = new Set<string>()
  readonly #elsewhere = new Set<string>()
  /** By root and agent. To know it takes a query, which a change of another agent must not repeat. */
  readonly #work = new Map<string, Map<string, WorkStatus | undefined>>()
  /** By root, the host that owned it at the last look. */
  #owners = new Map<string, string>()
  readonly #deadHosts = new Set<string>()
  #foreignVersion: number | undefined
  #roomsChanged = true

  constructor(parts: Parts) {
    this.#parts = parts
  }

  /** Listens until the function that it returns is called. */
  follow(): () => void {
    const { host, agents, rooms, mail } = this.#parts
    const touchRoot = (id: string) => host.sessions.isRoot(id) && this.#touch(id)
    const disposers = [
      agents.events.on((event) => {
        if ('root' in event) return this.#touch(event.root)
        if (event.type === 'all') return this.#touchAll()
        const { id, root, status } = event.agent
        this.#work.get(root)?.delete(id)
        // One that is running tells of each call and each piece of its reply.
        if (event.type === 'status' || status !== 'running') this.#touch(root)
      }),
      agents.conversations.outagesChanged.on(() => {
        this.#addWith('outage')
        for (const root of this.#working) this.#stale.add(root)
        this.changed.emit()
      }),
      rooms.changed.on(() => {
        this.#roomsChanged = true
        this.changed.emit()
      }),
      mail.changed.on(touchRoot),
      host.events.running.on(touchRoot),
      host.events.idle.on(touchRoot),
      host.people.asked.on((root) => this.#touch(root)),
      host.people.answered.on((root) => this.#touch(root)),
      host.archive.putAway.on((root) => this.#touch(root)),
    ]
    return () => disposers.forEach((dispose) => dispose())
  }

  /** `working` are the conversations whose work has not ended. */
  read(): { needs: Need[]; working: string[] } {
    const { agents } = this.#parts
    this.#followOtherHosts()
    if (this.#roomsChanged) this.#followRooms()
    for (const root of this.#elsewhere) if (agents.ownerOf(root) !== 'elsewhere') this.#stale.add(root)
    for (const root of this.#stale) {
      this.#load(root)
      this.#stale.delete(root)
    }
    return { needs: [...this.#needs.values()].flat(), working: [...this.#working] }
  }

  #touch(root: string): void {
    this.#stale.add(root)
    this.changed.emit()
  }

  #touchAll(): void {
    this.#work.clear()
    for (const root of [...this.#needs.keys(), ...this.#working]) this.#stale.add(root)
    this.changed.emit()
  }

  #addFound(sql: string): void {
    for (const { root } of this.#parts.ledger.all<{ root: string }>(sql)) this.#stale.add(root)
  }

  #addWith(...kinds: Need['kind'][]): void {
    for (const [root, needs] of this.#needs)
      if (needs.some(({ kind }) => kinds.includes(kind))) this.#stale.add(root)
  }

  #followRooms(): void {
    this.#addFound(WITH_PAUSED_ROOMS)
    this.#addWith('held-room', 'paused-group')
    for (const root of this.#working) if (!this.#elsewhere.has(root)) this.#stale.add(root)
    this.#roomsChanged = false
  }

  /** Another host changes a conversation's agents only as its owner, so the rest need no second look. */
  #followOtherHosts(): void {
    const { ledger, host } = this.#parts
    const { foreignVersion } = ledger
    if (foreignVersion === this.#foreignVersion) return
    const rows = ledger.all<{ id: string; owner: string }>('SELECT id, owner FROM roots')
    if (this.#foreignVersion === undefined) {
      this.#addFound(WITH_ENDINGS)
      for (const root of host.people.askingRoots) this.#stale.add(root)
    } else {
      const others = new Set(
        [...new Set(rows.map(({ owner }) => owner))].filter((id) => this.#isOtherHost(id)),
      )
      for (const { id, owner } of rows) {
        if (owner === this.#owners.get(id) && !others.has(owner)) continue
        this.#stale.add(id)
        this.#work.delete(id)
      }
    }
    this.#addFound(AT_A_LIMIT)
    this.#addWith('ceiling', 'wakes')
    this.#roomsChanged = true
    this.#owners = new Map(rows.map(({ id, owner }) => [id, owner]))
    this.#foreignVersion = foreignVersion
  }

  /** A host that has gone counts one last time, for what it wrote before that. */
  #isOtherHost(id: string): boolean {
    const { presence } = this.#parts
    if (id === '' || id === presence.id || this.#deadHosts.has(id)) return false
    if (!presence.isAlive(id)) this.#deadHosts.add(id)
    return true
  }

  #load(root: string): void {
    const { host, agents } = this.#parts
    const [tree, owner] = [agents.view(root), agents.ownerOf(root)]
    const known = this.#work.get(root) ?? new Map<string, WorkStatus | undefined>()
    function workOf(agent: AgentRecord): WorkStatus | undefined {
      if (!known.has(agent.id)) known.set(agent.id, agents.views.work(agent))
      return known.get(agent.id)
    }
    // A person has put an archived conversation away, but its room holds up others too.
    const isArchived = host.archive.has(root)
    const needs = needsOf(this.#parts, tree, workOf).filter(({ kind }) => !isArchived || kind === 'held-room')
    if (needs.length > 0)
      this.#needs.set(
        root,
        owner === 'elsewhere' ? needs.map((need) => ({ ...need, elsewhere: true })) : needs,
      )
    else this.#needs.delete(root)
    if (owner === 'here') this.#work.set(root, known)
    else this.#work.delete(root)
    if (owner === 'elsewhere') this.#elsewhere.add(root)
    else this.#elsewhere.delete(root)
    if (tree.active.length > 0) this.#working.add(root)
    else if (this.#working.has(root) && (owner !== 'here' || isAtRest(this.#parts, root)))
      this.#working.delete(root)
  }
}
