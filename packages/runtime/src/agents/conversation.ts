import { detach } from '../console.ts'
import type { AgentEvent, Effect, Limits, State } from './machine/state.ts'
import { transition } from './machine/transition.ts'
import { type AgentRecord, amend, type Details, stateOf } from './record.ts'
import type { AgentStore } from './store.ts'
import { Tree } from './tree.ts'

/** What a driver needs from the world around it. */
export interface DriverNeeds {
  store: AgentStore
  /** Undefined while the host shuts down. */
  limits: (root: string) => Limits | undefined
  /** Does an effect's part in memory, and returns what has to be stored together with the new state. */
  prepare: (conversation: Conversation, effect: Effect) => (() => void) | undefined
  perform: (conversation: Conversation, effect: Effect) => void
  changed: (agent: AgentRecord, what: 'status' | 'details') => void
  /** Another host has become its owner. */
  lost: (conversation: Conversation) => void
}

export const stateFrom = (records: AgentRecord[]): State =>
  new Map(records.toSorted((a, b) => a.since - b.since).map((record) => [record.id, stateOf(record)]))

/** The driver of one conversation's agents, in the host that owns them. It takes events in order, commits, then acts. */
export class Conversation extends Tree {
  readonly #needs: DriverNeeds
  readonly #events: AgentEvent[] = []
  #state: State
  #busy = false
  #lost = false

  constructor(root: string, records: AgentRecord[], needs: DriverNeeds) {
    super(root, records)
    this.#state = stateFrom(records)
    this.#needs = needs
  }

  get isLost(): boolean {
    return this.#lost
  }

  /** The state has changed when this returns, unless an effect or a listener of an earlier event is calling. */
  dispatch(event: AgentEvent): void {
    this.#events.push(event)
    if (this.#busy) return
    this.#busy = true
    for (let next = this.#events.shift(); next && !this.#lost; next = this.#events.shift())
      detach(`the event ${next.type}`, () => this.#handle(next))
    this.#busy = false
  }

  addAgents(records: AgentRecord[]): void {
    for (const record of records) this.add(record)
    this.dispatch({ type: 'added', agents: records.map(stateOf) })
  }

  /** Frees an agent's name for another. */
  rename(agent: AgentRecord, label: string): void {
    const name = this.freeName(label)
    this.noteName(agent, name)
    this.dispatch({ type: 'renamed', id: agent.id, name })
  }

  /** Stores an agent's details, with these changes. */
  save(agent: AgentRecord, details: Partial<Details> = {}): void {
    this.#commit([amend(agent, details)], [])
    this.#needs.changed(agent, 'details')
  }

  #handle(event: AgentEvent): void {
    const { limits, prepare, perform, changed } = this.#needs
    const before = this.#state
    const { state, effects } = transition(before, { ...event, at: Date.now(), limits: limits(this.root) })
    this.#state = state

    const touched = [...state.values()].filter((agent) => agent !== before.get(agent.id))
    const moved = new Set(
      touched.filter(({ id, history }) => history !== before.get(id)?.history).map(({ id }) => id),
    )
    const records = touched.map((next) =>
      Object.assign(this.require(next.id), next, moved.has(next.id) && { activeAt: next.since }),
    )
    const writes: (() => void)[] = []
    for (const effect of effects) detach(effect.type, () => writes.push(prepare(this, effect) ?? (() => {})))
    if (records.length > 0) this.#commit(records, writes)
    if (this.#lost) return

    // A ledger that is locked takes the commit later. A stop must not wait for that, and `inspect` does.
    for (const effect of effects) detach(effect.type, () => perform(this, effect))
    for (const record of records) changed(record, moved.has(record.id) ? 'status' : 'details')
  }

  #commit(records: AgentRecord[], writes: (() => void)[]): void {
    this.#needs.store.commit(this.root, records, writes, () => {
      this.#lost = true
      this.#needs.lost(this)
    })
  }
}
