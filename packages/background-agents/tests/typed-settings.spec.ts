import { isBefore, ownRig, until } from '@dsh-muster/tools/vitest'
import { expect, test } from 'vitest'
import { withSettings } from './helpers.ts'

/** The row's `tokenBudget`, from the refusal of a larger one. */
const budgetIn = async (chat) =>
  /from 1 to ([\d,]+)/.exec(await chat.call('background_agent', { task: 'x', token_budget: 9e9 }))?.[1]

test('settings are taken as people type them, a bad one keeps the last good, and each slip is named in the chat', async () => {
  const rig = await ownRig(withSettings({ TokenBudget: '50K', approvals: 'Ask' }))
  const chat = await rig.chat()
  const save = (...entries) => rig.home.configure('web', {}, entries)
  const id = 'background-agents'
  expect(await budgetIn(chat)).toBe('50,000')

  save({ id, config: { tokenBudget: 60_000, approvals: 'sometimes' } })
  expect(await chat.shows('keeps its last good settings')).toContain('sometimes')
  expect(await budgetIn(chat)).toBe('50,000')

  save({ id: 'Background-Agents', config: { token_budget: '７万' } })
  await expect.poll(() => budgetIn(chat)).toBe('70,000')
  save({ id: 'Background-Agents', config: { token_budget: '80,000' } })
  await expect.poll(() => budgetIn(chat)).toBe('80,000')

  save({ id, tokenBudget: 90_000 })
  await chat.shows('tokenBudget outside `config:`')
  await expect.poll(() => budgetIn(chat)).toBe('90,000')

  save({ id, config: { tokenBudget: 40_000 } }, { id, config: { maxBackgroundAgents: 2 } })
  await chat.shows('these are not set: tokenBudget')
})

test('a row that is off at boot says so, and comes on once it is mended', async () => {
  const rig = await ownRig(withSettings({ tokenBudget: 'plenty' }))
  const chat = await rig.chat()
  await chat.prompt('Hello.')
  expect((await chat.request(1)).tools).not.toContain('background_agent')
  await chat.shows('background-agents stays off until its settings are mended')
  if (!isBefore('0.2.1'))
    await until('the host to call it failed', () => /did not activate|failed/.test(chat.host.process.stderr))
  rig.home.configure('web', { 'background-agents': { tokenBudget: 5000 } })
  await expect.poll(() => budgetIn(chat)).toBe('5,000')
})
