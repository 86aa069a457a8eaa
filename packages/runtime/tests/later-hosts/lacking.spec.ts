import { ownRig } from '@dsh-muster/tools/vitest'
import { expect, test } from 'vitest'
import { laterHost } from './helpers.ts'

test('a host that cannot guard tools boots, says so, and starts no agent', async () => {
  const rig = await ownRig(laterHost({ without: [['tools', 'guard']] }, ['delegations', 'background-agents']))
  const chat = await rig.chat()
  const off = "Muster's agents are off: this host has no tools.guard"
  await expect.poll(() => chat.host.process.stderr).toContain(off)
  expect(await chat.call('delegate', { prompt: 'Look', agent: 'general' })).toContain(off)
  expect(await chat.call('background_agent', { task: 'Work' })).toContain('[host-unsupported]')
  expect(await chat.json('bg_list')).toMatchObject({ agents: [] })
})
