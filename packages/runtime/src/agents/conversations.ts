import type { Reason } from '../phrases/reasons.ts'
import { currencyOf, DOLLARS } from '../quantities.ts'
import type { Alerts } from './alerts.ts'
import type { Recovery } from './recovery.ts'
import type { Roots } from './roots.ts'
import type { Prices } from './spending/prices.ts'
import type { AgentTypes } from './types.ts'
import type { Unattended } from './unattended.ts'

interface Needs {
  roots: Roots
  recovery: Recovery
  unattended: Unattended
  alerts: Alerts
  prices: Prices
  types: AgentTypes
}

/** Root conversations as wholes, for those that follow one to its end. */
export class Conversations {
  /** A root or one of its agents has made a request. */
  readonly spent: Unattended['spent']
  readonly prices: Prices
  readonly #needs: Needs

  constructor(needs: Needs) {
    this.#needs = needs
    this.spent = needs.unattended.spent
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

  whyRootWaits(root: string): Reason | undefined {
    return this.#needs.alerts.whyRootWaits(root)
  }

  resumeRun(root: string): Promise<void> {
    return this.#needs.recovery.resumeRun(root)
  }
}
