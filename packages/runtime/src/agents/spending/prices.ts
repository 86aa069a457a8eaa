// What usage comes to, in the tokens that budgets count and in money.
import type { Price } from '../../host/models.ts'
import type { RequestOutcome, Usage } from '../../host/requests.ts'
import { currencyOf, DOLLARS, readBudget } from '../../quantities.ts'
import { nameKey } from '../../text.ts'
import type { AgentTypes } from '../types.ts'

/** What a cached token counts for where no price is known. */
const CACHED_SHARE = 0.1

const FLASH: Price[] = [
  { input: 0.3, cached: 0.006, output: 1.2, currency: 'USD' },
  { input: 2, cached: 0.04, output: 8, currency: 'CNY' },
]

/** DeepSeek's prices at peak hours. docs/spending.md has the date of the list. */
const DEEPSEEK: Record<string, Price[]> = {
  'deepseek-flash': FLASH,
  'deepseek-v4-flash': FLASH,
  'deepseek-v4-flash-vision-exp': FLASH,
  'deepseek-v4-pro': [
    { input: 1.32, cached: 0.044, output: 3.96, currency: 'USD' },
    { input: 9, cached: 0.3, output: 27, currency: 'CNY' },
  ],
}

/** `listPrice` is the host's, kept since only a host with that provider loaded can tell it. */
export type UsageByModel = Record<string, Usage & { listPrice?: Price }>

export interface Cost {
  /** By currency. */
  amounts: Record<string, number>
  /** It rests on a list price or on guessed tokens. */
  isEstimate: boolean
}

export function withUsage(
  total: UsageByModel,
  model: string,
  { usage, listPrice }: RequestOutcome,
): UsageByModel {
  if (!usage) return total
  const sum = (part: keyof Usage): number => (total[model]?.[part] ?? 0) + (usage[part] ?? 0)
  const [cacheWrite, guessed] = [sum('cacheWrite') || undefined, sum('guessed') || undefined]
  return {
    ...total,
    [model]: {
      input: sum('input'),
      cached: sum('cached'),
      output: sum('output'),
      cacheWrite,
      guessed,
      listPrice,
    },
  }
}

function amountOf({ input, cached, output, cacheWrite = 0, guessed = 0 }: Usage, price: Price): number {
  const fresh = (input - cacheWrite + guessed) * price.input + cacheWrite * (price.cacheWrite ?? price.input)
  return (fresh + cached * price.cached + output * price.output) / 1e6
}

/** A person's prices, else DeepSeek's list, else the host's. */
export class Prices {
  readonly #types: Pick<AgentTypes, 'given'>

  constructor(types: Pick<AgentTypes, 'given'>) {
    this.#types = types
  }

  /** The tokens that a budget counts. A cached one counts by its price against an uncached one. */
  tokens(byModel: UsageByModel): number {
    return Object.entries(byModel).reduce(
      (sum, [model, { input, cached, output, guessed = 0, listPrice }]) => {
        const price = this.#priceOf(model, listPrice, 'USD')
        return (
          sum +
          input +
          output +
          guessed +
          Math.round(cached * (price?.input ? price.cached / price.input : CACHED_SHARE))
        )
      },
      0,
    )
  }

  /** Undefined unless every model has a price. It is in yuan if the ceiling is, where there is a list in yuan. */
  cost(byModel: UsageByModel): Cost | undefined {
    const currency = readBudget(this.#types.given('unattendedBudget')[0] ?? '')?.currency ?? 'USD'
    const cost: Cost = { amounts: {}, isEstimate: false }
    for (const [model, usage] of Object.entries(byModel)) {
      const price = this.#priceOf(model, usage.listPrice, currency)
      if (!price) return undefined
      cost.amounts[price.currency] = (cost.amounts[price.currency] ?? 0) + amountOf(usage, price)
      cost.isEstimate ||= !this.#ownPrice(model) || usage.guessed !== undefined
    }
    return Object.keys(byModel).length > 0 ? cost : undefined
  }

  /** What usage comes to in one currency, and the tokens of the models that have no price in it. */
  inCurrency(byModel: UsageByModel, currency: string): { amount: number; unpricedTokens: number } {
    const total = { amount: 0, unpricedTokens: 0 }
    for (const [model, usage] of Object.entries(byModel)) {
      const price = this.#priceOf(model, usage.listPrice, currency)
      const from = currencyOf(price?.currency ?? '')
      const rate = from === currency ? 1 : (DOLLARS[from] ?? Number.NaN) / (DOLLARS[currency] ?? Number.NaN)
      if (price && rate) total.amount += amountOf(usage, price) * rate
      else total.unpricedTokens += this.tokens({ [model]: usage })
    }
    return total
  }

  #ownPrice(model: string): Price | undefined {
    return this.#types
      .given('prices')
      .flatMap((prices) => Object.entries(prices))
      .find(([name]) => nameKey(name) === nameKey(model))?.[1]
  }

  #priceOf(model: string, listPrice: Price | undefined, currency: string): Price | undefined {
    const listed = DEEPSEEK[model]
    return (
      this.#ownPrice(model) ?? listed?.find((each) => each.currency === currency) ?? listed?.[0] ?? listPrice
    )
  }
}
