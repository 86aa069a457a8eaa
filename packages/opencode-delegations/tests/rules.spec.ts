import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { readOnlyRules } from '../src/rules.ts'
import { verdictOn } from '../src/transcript.ts'

const matches = (pattern, text) =>
  new RegExp(`^${pattern.replaceAll('*', '.*').replaceAll('?', '.')}$`).test(text)

/** OpenCode's own reading of a rule list: the last match wins, and no match asks. */
const action = (rules, permission, path) =>
  rules.findLast((rule) => matches(rule.permission, permission) && matches(rule.pattern, path))?.action ??
  'ask'

const word = (...letters) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 4 })
const rulesOf = (pattern) =>
  fc.array(
    fc.record({
      permission: fc.constantFrom('*', 'read', 'r*', 'grep', 'edit'),
      pattern,
      action: fc.constantFrom('allow', 'allow', 'ask', 'deny'),
    }),
  )
const check = (rules, assertion) =>
  fc.assert(fc.property(rules, rules, word('a', 'b'), assertion), { seed: 1, numRuns: 2000 })

it('never allows what the agent or the parent may not do, and never asks', async () => {
  await check(rulesOf(word('a', 'b', '*', '*', '?')), (agent, parent, path) => {
    const rules = readOnlyRules(agent, parent)
    const both = [agent, parent].every((each) => action(each, 'read', path) === 'allow')
    expect(both ? ['allow', 'deny'] : ['deny']).toContain(action(rules, 'read', path))
    expect(action(rules, 'edit', path)).toBe('deny')
  })
})

it('allows all that both may read, where their patterns are folders', async () => {
  await check(rulesOf(word('a', 'b').map((prefix) => `${prefix}*`)), (agent, parent, path) => {
    const both = [agent, parent].every((each) => action(each, 'read', path) === 'allow')
    expect(action(readOnlyRules(agent, parent), 'read', path)).toBe(both ? 'allow' : 'deny')
  })
})

it.each([
  ['stop', 'done'],
  ['error', 'failed'],
  ['unknown', undefined],
  [undefined, undefined],
])('takes a last message that finished with %s as %s', (finish, status) => {
  const last = { info: { role: 'assistant', time: {}, finish }, parts: [{ type: 'text', text: 'So far.' }] }
  expect(verdictOn([last])?.status).toBe(status)
})
