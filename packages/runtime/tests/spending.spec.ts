import { expect, test } from 'vitest'
import { ceilingOn } from '../src/agents/spending/ceiling.ts'
import { Prices } from '../src/agents/spending/prices.ts'

const pricesWith = (own = {}) => new Prices({ given: (key) => [key === 'prices' ? own : '10M'] })
const used = (input, more = {}) => ({ input, cached: 0, output: 0, ...more })
const LISTED = { input: 3, cached: 0.6, cacheWrite: 4, output: 15, currency: 'USD' }

test('a cached token counts by its price, and as a tenth without one', () => {
  const tokens = (model, listPrice?) =>
    pricesWith().tokens({ [model]: used(100, { cached: 1000, output: 10, listPrice }) })
  expect([tokens('deepseek-flash'), tokens('listed', LISTED), tokens('unknown')]).toEqual([130, 310, 210])
})

test("a person's price is no estimate and replaces a list's, and cache writes have their own", () => {
  const usage = { Listed: used(3e6, { cacheWrite: 1e6, listPrice: LISTED }) }
  expect(pricesWith().cost(usage)).toEqual({ amounts: { USD: 10 }, isEstimate: true })
  expect(pricesWith({ listed: { input: 1, cached: 0, output: 0, currency: 'EUR' } }).cost(usage)).toEqual({
    amounts: { EUR: 3 },
    isEstimate: false,
  })
  expect(pricesWith().cost({ unknown: used(1) })).toBeUndefined()
})

test.for([
  ['6 USD', { listed: used(2e6, { listPrice: LISTED }) }, true],
  ['6.01 USD', { listed: used(2e6, { listPrice: LISTED }) }, false],
  ['41 CNY', { listed: used(2e6, { listPrice: LISTED }) }, true],
  ['43 CNY', { listed: used(2e6, { listPrice: LISTED }) }, false],
  ['5 USD', { unknown: used(10e6) }, true],
  ['5 USD', { unknown: used(9e6) }, false],
  ['5 EUR', { 'deepseek-flash': used(10e6) }, true],
])('a ceiling of %s with %j', ([budget, usage, isReached]) => {
  expect(ceilingOn(usage, ['100M', budget], pricesWith()) !== undefined).toBe(isReached)
})
