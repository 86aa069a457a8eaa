import type { Reason } from '../../phrases/reasons.ts'
import { type Budget, readBudget } from '../../quantities.ts'
import { FALLBACK_SETTINGS } from '../settings.ts'
import type { Prices, UsageByModel } from './prices.ts'

/** A budget in money cannot hold a model without a price, so the default in tokens does. */
const UNPRICED_TOKENS = readBudget(FALLBACK_SETTINGS.unattendedBudget)?.amount ?? 0

function shareOf({ amount: budget, currency }: Budget, usage: UsageByModel, prices: Prices): number {
  if (currency === undefined) return prices.tokens(usage) / budget
  const { amount, unpricedTokens } = prices.inCurrency(usage, currency)
  return amount / budget + unpricedTokens / UNPRICED_TOKENS
}

/** Of these values of `unattendedBudget`, the one that the usage is nearest to, and how much of it is used. */
export const nearestCeiling = (
  usage: UsageByModel,
  budgets: string[],
  prices: Prices,
): (Budget & { share: number }) | undefined =>
  budgets
    .flatMap((typed) => readBudget(typed) ?? [])
    .map((budget) => ({ ...budget, share: shareOf(budget, usage, prices) }))
    .sort((a, b) => b.share - a.share)[0]

/** The reason to pause, if the usage has reached any of these values of `unattendedBudget`. */
export function ceilingOn(usage: UsageByModel, budgets: string[], prices: Prices): Reason | undefined {
  const nearest = nearestCeiling(usage, budgets, prices)
  if (!nearest || nearest.share < 1) return undefined
  return { code: 'ceiling', params: { budget: nearest.amount, currency: nearest.currency } }
}
