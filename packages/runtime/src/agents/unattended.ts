import type { HostProcess } from '../host/process.ts'
import type { RequestOutcome } from '../host/requests.ts'
import { unlessUnreadable } from '../ledger/failures.ts'
import type { Ledger } from '../ledger/ledger.ts'
import type { Mailboxes } from '../mail/mailboxes.ts'
import type { Reason } from '../phrases/reasons.ts'
import { Topic } from '../topic.ts'
import { ceilingOn } from './spending/ceiling.ts'
import { type Prices, type UsageByModel, withUsage } from './spending/prices.ts'
import type { AgentStore } from './store.ts'
import type { AgentTypes } from './types.ts'

/** What has happened in a conversation since a person last spoke in it. */
interface SinceLastWord {
  usage?: UsageByModel
  /** The ceiling has held something back. It stays until a person speaks, whatever the settings become. */
  ceiling?: Reason
  /** The person pressed Stop, stopped all agents or put the conversation away. */
  stopped?: boolean
  /** The person archived it or removed its workspace, and would not see it work. */
  putAway?: boolean
  /** By provider that has refused the account, why its agents stay in the queue. */
  refusals?: Record<string, Reason>
  /** Notices have woken it as often as they may, and more wait unread. */
  outOfWakes?: boolean
  /** A person has lifted the ceiling, and the agents that it paused have yet to be continued. */
  lifted?: boolean
}

interface Needs {
  process: Pick<HostProcess, 'runRoot'>
  ledger: Ledger
  mailboxes: Mailboxes
  store: AgentStore
  types: AgentTypes
  prices: Prices
}

/** Keeps, for each root, what only a word from a person resets. */
export class Unattended {
  readonly spoke = new Topic<[root: string]>()
  readonly ceilingReached = new Topic<[root: string, reason: Reason]>()
  readonly spent = new Topic<[root: string, model: string, outcome: RequestOutcome]>()
  readonly #needs: Needs
  /** What a slow ledger has yet to take, and the state of roots that have no agent or room yet. */
  readonly #unsaved = new Map<string, SinceLastWord>()

  constructor(needs: Needs) {
    this.#needs = needs
  }

  /** Whether the conversation has agents or a room, or is a scripted run. Any other is left as the host has it. */
  covers(root: string): boolean {
    const { process, types, store, mailboxes } = this.#needs
    const hasWork = types.hasAny && unlessUnreadable(() => store.hasAgents(root) || mailboxes.has(root))
    return hasWork || root === process.runRoot
  }

  of(root: string): Readonly<SinceLastWord> {
    const { ledger } = this.#needs
    const stored = () =>
      ledger.get<{ state: string }>('SELECT state FROM unattended WHERE root = ?', root)?.state
    return this.#unsaved.get(root) ?? (JSON.parse(unlessUnreadable(stored) ?? '{}') as SinceLastWord)
  }

  note(root: string, fields: SinceLastWord): void {
    this.#save(root, { ...this.of(root), ...fields })
  }

  spend(root: string, model: string, outcome: RequestOutcome): void {
    if (!outcome.usage) return
    this.note(root, { usage: withUsage(this.of(root).usage ?? {}, model, outcome) })
    this.spent.emit(root, model, outcome)
  }

  /** The root's own request has gone through, so the queue need not wait for that provider's account. */
  accountWorks(root: string, provider: string): void {
    const { [provider]: refusal, ...refusals } = this.of(root).refusals ?? {}
    if (refusal) this.note(root, { refusals })
  }

  /** Why nothing in the conversation may make a request, if it may not. Ask only for one that would be made now. */
  ceilingOn(root: string): Reason | undefined {
    const { types, prices } = this.#needs
    const { usage = {}, ceiling } = this.of(root)
    if (ceiling) return ceiling
    const reason = ceilingOn(usage, types.given('unattendedBudget'), prices)
    if (!reason || !this.covers(root)) return undefined
    this.note(root, { ceiling: reason })
    this.ceilingReached.emit(root, reason)
    return reason
  }

  /** May be called inside a transaction. */
  personSpoke(root: string): void {
    const { ledger, store } = this.#needs
    const state = this.of(root)
    if (unlessUnreadable(() => store.wakes(root))) store.setWakes(root, 0)
    if (Object.keys(state).length === 0) return
    this.#save(root, state.ceiling || state.lifted ? { lifted: true } : {})
    ledger.afterBacklog(() => this.spoke.emit(root))
  }

  forget(root: string): void {
    this.#unsaved.delete(root)
  }

  #save(root: string, state: SinceLastWord): void {
    const { ledger } = this.#needs
    this.#unsaved.set(root, state)
    if (!this.covers(root) && !this.#isStored(root)) return
    ledger.record(() => {
      ledger.run('REPLACE INTO unattended VALUES (?, ?)', root, JSON.stringify(state))
      ledger.afterCommit(() => this.#unsaved.get(root) === state && this.forget(root))
    })
  }

  /** A conversation that has left its rooms keeps its entry. */
  #isStored(root: string): boolean {
    return (
      unlessUnreadable(() => this.#needs.ledger.get('SELECT 1 FROM unattended WHERE root = ?', root)) !==
      undefined
    )
  }
}
