import type { Reason } from '../phrases/reasons.ts'
import { currencyOf, DOLLARS } from '../quantities.ts'
import type { Alerts } from './alerts.ts'
import type { Outages } from './outages/outages.ts'
import type { Recovery } from './recovery.ts'
import type { Roots } from './roots.ts'
import { nearestCeiling } from './spending/ceiling.ts'
import type { Cost, Prices } from './spending/prices.ts'
import type { AgentTypes } from './types.ts'
import type { Unattended } from './unattended.ts'

interface Needs {
  roots: Roots
  recovery: Recovery
  unattended: Unattended
  alerts: Alerts
  prices: Prices
  types: AgentTypes
  outages: Outages
}

/** What a root and its agents have spent since a person last spoke. */
export interface Spending {
  tokens: number
  cost: Cost | undefined
  /** Missing for a conversation that has none. */
  ceiling: ReturnType<typeof nearestCeiling>
}

/** Root conversations as wholes, for those that follow one to its end. */
export class Conversations {
  /** A root or one of its agents has made a request. */
  readonly spent: Unattended['spent']
  readonly outagesChanged: Outages['changed']
  readonly prices: Prices
  readonly #needs: Needs

  constructor(needs: Needs) {
    this.#needs = needs
    this.spent = needs.unattended.spent
    this.outagesChanged = needs.outages.changed
    this.prices = needs.prices
  }

  /** Resolves when this host has taken up all that it will by itself. */
  get recovered(): Promise<void> {
    return this.#needs.recovery.finished
  }

  /** Each value that a row gives `notify`, once. */
  get notifyCommands(): string[] {
    return [...new Set(this.#needs.types.given('notify'))].filter(Boolean)
  }

  get maxCheckAttempts(): number {
    return this.#needs.types.lowest('maxCheckAttempts')
  }

  /** A budget in any other currency would hold nothing. */
  hasPricesIn(currency: string): boolean {
    const own = this.#needs.types.given('prices').flatMap((prices) => Object.values(prices))
    return Object.hasOwn(DOLLARS, currency) || own.some((price) => currencyOf(price.currency) === currency)
  }

  isAtRest(root: string): boolean {
    return this.#needs.roots.isAtRest(root)
  }

  isOutOfWakes(root: string): boolean {
    return this.#needs.unattended.of(root).outOfWakes ?? false
  }

  spending(root: string): Spending {
    const { unattended, prices, types } = this.#needs
    const { usage = {} } = unattended.of(root)
    const budgets = unattended.covers(root) ? types.given('unattendedBudget') : []
    return {
      tokens: prices.tokens(usage),
      cost: prices.cost(usage),
      ceiling: nearestCeiling(usage, budgets, prices),
    }
  }

  /** The outage in which a request of any of these conversations has failed, and which of them it has hit. */
  outageOf(ids: string[]): { reason: Reason; beganAt: number; hit: string[] } | undefined {
    for (const { cause, nextTryAt, beganAt, failures } of this.#needs.outages.open.values()) {
      const hit = ids.filter((id) => Object.hasOwn(failures, id))
      if (hit.length > 0)
        return { reason: { code: 'waits-for-provider', params: { cause, nextTryAt } }, beganAt, hit }
    }
    return undefined
  }

  whyRootWaits(root: string): Reason | undefined {
    return this.#needs.alerts.whyRootWaits(root)
  }

  resumeRun(root: string): Promise<void> {
    return this.#needs.recovery.resumeRun(root)
  }
}
