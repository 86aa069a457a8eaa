import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { bash, count, hang, messageTo, ownRig, say, until } from '@dsh-muster/tools/vitest'
import { expect, test } from 'vitest'
import { cast, endings, hearsEnd, spawn, start, withSettings } from './helpers.ts'

test.for(['SIGKILL', 'SIGTERM'])('after %s the next start carries on by itself', async (signal) => {
  const rig = await ownRig(withSettings({ maxBackgroundAgents: 1 }))
  const chat = await rig.chat()
  await start(rig, chat, 'finished', [say('Early.')])
  await hearsEnd(chat, 'finished', 'done')
  const halted = await start(rig, chat, 'halted', [hang])
  await halted.request(1)
  await chat.json('bg_stop', { agent_id: 'halted' })
  const leaf = cast(rig, 'leaf', [hang, say('Leaf is back.')])
  await start(rig, chat, 'branch', [spawn(leaf), say('Waiting.'), say('Branch is back.')])
  await chat.sees('branch', 'waiting')
  await leaf.request(1)
  const worker = await start(rig, chat, 'worker', [bash('touch kept; sleep 20'), say('Worker is back.')])
  await start(rig, chat, 'queued', [say('My turn.')])
  await until('the file', () => existsSync(join(chat.workspace, 'kept')))
  await chat.command('/agents send worker Mind the gap.')
  await chat.call('send_message', messageTo(worker.started.id, 'By the host tool.'))

  await chat.host.restart(signal)

  for (const name of ['worker', 'queued', 'branch']) await hearsEnd(chat, name, 'done')
  expect(worker.requests[1].news).toContain('these calls is unknown: "bash: touch kept; sleep 20"')
  expect(leaf.requests[1].news).toContain('The host went down while you were working. Carry on')
  expect([count(worker.text, worker.args.task), count(worker.text, 'Mind the gap.')]).toEqual([1, 1])
  expect(count(worker.requests[1].news, 'By the host tool.')).toBe(1)
  expect(await chat.command('/agents result worker')).toMatch(/1 tool call[^]*touch kept/)
  expect(count(chat.text, 'The host restarted')).toBe(1)
  expect(chat.text).toContain('Branch is back.')
  expect(
    ['finished', 'halted', 'worker', 'queued', 'branch'].map((name) => endings(chat.text, name).join()),
  ).toEqual(['done', 'stopped', 'done', 'done', 'done'])
  expect(halted.requests).toHaveLength(1)
  await start(rig, chat, 'next')
  await hearsEnd(chat, 'next', 'done')
})
