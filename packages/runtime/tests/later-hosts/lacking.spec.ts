import { ownRig, say } from '@dsh-muster/tools/vitest'
import { expect, test } from 'vitest'
import { laterHost, onlyInDisguise } from './helpers.ts'

const packages = ['delegations', 'background-agents', 'workspace-guard']
onlyInDisguise()

test('a host that cannot guard tools boots, says so, and starts no agent', async () => {
  const rig = await ownRig(laterHost(packages, packages, { without: [['tools', 'guard']] }))
  const chat = await rig.chat()
  const off = "Muster's agents are off: this host has no tools.guard"
  await expect.poll(() => chat.host.process.stderr).toContain(off)
  expect(await chat.call('delegate', { prompt: 'Look', agent: 'general' })).toContain(off)
  expect(await chat.call('background_agent', { task: 'Work' })).toContain('[host-unsupported]')
  expect(await chat.json('bg_list')).toMatchObject({ agents: [] })

  const worker = rig.model.script('Work unfenced', [say('Ran.')])
  await chat.call('subagent', { description: 'worker', prompt: 'Work unfenced' })
  expect(await chat.sees('worker', 'failed')).toContain(off)
  expect(worker.requests).toEqual([])
})

test('bad settings keep a row off where the host keeps them as they were written', async () => {
  const rows = { delegations: { maxConcurrent: 'many' } }
  const rig = await ownRig({ ...laterHost(packages), rows })
  const chat = await rig.chat()
  await chat.json('bg_list')
  expect(chat.requests[0].tools).not.toContain('delegate')
  expect(chat.host.process.stderr).toContain('delegations stays off until its settings are mended')
})
