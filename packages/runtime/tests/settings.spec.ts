import Schema from '@deepseek-ai/schemastery'
import { expect, test } from 'vitest'
import { agentSettings } from '../src/agents/settings.ts'
import { AgentTypes } from '../src/agents/types.ts'
import { meantFor } from '../src/host/settings/patch.ts'
import { readSettings } from '../src/host/settings/typed.ts'
import { readBudget } from '../src/quantities.ts'

const schema = Schema.object({
  ...agentSettings,
  presets: Schema.union([Schema.const('all'), Schema.array(Schema.string())]),
})

test.for(['50,000', '50K', '50_000', '50000', '5万', '５００００', ' 50 k ', 50_000])(
  '%j is fifty thousand',
  (typed) => {
    expect(readSettings(schema, { 'TOKEN-budget': typed })).toMatchObject({
      settings: { tokenBudget: 50_000 },
      keys: ['tokenBudget'],
    })
  },
)

test('choices, switches, lists and nested keys are read in any case', () => {
  const written = {
    approvals: 'Ask',
    resumeAfterRestart: 'No',
    presets: 'a, b',
    prices: { m: { Input: '1.5', CACHED: 0, output: 2, currency: 'usd' } },
  }
  expect(readSettings(schema, written).settings).toMatchObject({
    approvals: 'ask',
    resumeAfterRestart: false,
    presets: ['a', 'b'],
    prices: { m: { input: 1.5, cached: 0 } },
  })
  expect(readSettings(schema, { presets: 'ALL' }).settings.presets).toBe('all')
})

test.for([
  [{ tokenBudget: '50.000' }, 'tokenBudget'],
  [{ stallTimeoutMs: '5m' }, 'stallTimeoutMs'],
  [{ unattendedBudget: 'a lot' }, 'tokens or money'],
  [{ unattendedBudget: 0 }, 'tokens or money'],
  [{ unattendedBudget: '500 tok' }, 'is in TOK, and prices are in USD, CNY'],
  [{ unattendedBudget: '€5' }, 'is in EUR'],
  [{ tokenBudget: 1, token_budget: 2 }, 'given twice'],
])('%j is refused, not guessed at', ([written, fault]) => {
  expect(readSettings(schema, written).fault).toContain(fault)
})

test.for([
  ['10M', { amount: 1e7 }],
  ['1000万 tokens', { amount: 1e7 }],
  ['5 usd', { amount: 5, currency: 'USD' }],
  ['$0.50', { amount: 0.5, currency: 'USD' }],
  ['３０元', { amount: 30, currency: 'CNY' }],
  ['EUR 1,200', { amount: 1200, currency: 'EUR' }],
  ['5,5 EUR', undefined],
])('the budget %j', ([typed, budget]) => {
  expect(readBudget(typed)).toEqual(budget)
})

test('an entry that the host reads as it was meant needs no help, and a switch in another spelling counts', () => {
  const patches = [
    { insert: [{ id: 'row' }] },
    { id: 'row', config: { tokenBudget: 1 } },
    { id: 'other', tokenBudget: 2 },
  ]
  expect(meantFor('row', schema, patches)).toEqual({ disabled: false, remarks: [] })
  expect(meantFor('row', schema, [...patches, { id: 'ROW', disabled: true }]).disabled).toBe(true)
})

test('of a shared limit the strictest that a person has set holds, and a default does not undercut it', () => {
  const types = new AgentTypes()
  const add = (row, written) => {
    const { settings, keys } = readSettings(schema, written)
    types.add({ row, settings: { ...settings, givenKeys: keys } })
    return types.lowest('maxWorkingAgents')
  }
  expect([add('a', {}), add('b', { maxWorkingAgents: 40 }), add('c', { maxWorkingAgents: 30 })]).toEqual([
    16, 40, 30,
  ])
})
