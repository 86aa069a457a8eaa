import { DatabaseSync } from 'node:sqlite'
import { Chat, hang, ownRig, say } from '@dsh-muster/tools/vitest'
import { expect, test } from 'vitest'
import { hearsEnd, start, withSettings } from './helpers.ts'

function ownerIn({ home }) {
  using ledger = new DatabaseSync(home.ledgerPath, { readOnly: true, timeout: 5000 })
  return ledger.prepare('SELECT owner FROM roots').get().owner
}

test('to read claims nothing, and to steer does', async () => {
  const rig = await ownRig(withSettings())
  const chat = await rig.chat()
  await start(rig, chat, 'a', [say('First.'), say('Second.')])
  await hearsEnd(chat, 'a', 'done')
  await chat.idle()
  const first = ownerIn(rig)
  await chat.host.restart('SIGTERM')

  expect((await chat.json('bg_list')).agents).toMatchObject([{ status: 'done' }])
  expect((await chat.json('bg_result', { agent_id: 'a' })).text).toBe('First.')
  expect(await chat.command('/agents mail a')).toContain('seen')
  expect(ownerIn(rig)).toBe(first)

  await chat.json('bg_message', { agent_id: 'a', message: 'Once more.' })
  await chat.hears('Second.')
  expect(ownerIn(rig)).not.toBe(first)
})

test('of two hosts that boot together, one takes up the work', async () => {
  const rig = await ownRig(withSettings())
  const chat = await rig.chat()
  const agent = await start(rig, chat, 'a', [hang, hang, say('Back.')])
  await agent.request(1)
  await chat.idle()
  // A kill could come before the end of the root's turn is on disk, and the root would be woken to go on with it.
  await chat.host.restart('SIGTERM')
  await agent.request(2)
  await chat.host.process.kill()
  const before = chat.requests.length

  // Both wait at the lock, and so claim at the same moment.
  using lock = new DatabaseSync(rig.home.ledgerPath, { timeout: 5000 })
  lock.exec('BEGIN IMMEDIATE')
  await Promise.all([rig.anotherWeb(), rig.anotherWeb()])
  lock.exec('ROLLBACK')
  await hearsEnd(chat, 'a', 'done')
  // The root is woken for the ending, and not for the restart.
  expect([agent.requests.length, chat.requests.length - before]).toEqual([3, 1])
  expect(chat.text.match(/The host restarted|status="\w+"/g)).toEqual(['The host restarted', 'status="done"'])
})

test('agents that a running host shows as interrupted stay so when one of them is continued', async () => {
  const rig = await ownRig(withSettings())
  const chat = await rig.chat()
  const [a, b] = [await start(rig, chat, 'a', [hang, say('Back.')]), await start(rig, chat, 'b', [hang])]
  await Promise.all([a.request(1), b.request(1)])
  await chat.idle()
  const elsewhere = new Chat(await rig.anotherWeb(), chat.id, chat.workspace)
  // By the time that it has served another conversation, its recovery at boot is over.
  await (await rig.chat({ host: elsewhere.host })).call('bg_list')
  await chat.host.process.kill()

  await elsewhere.sees('a', 'interrupted')
  expect(await elsewhere.command('/agents resume a')).not.toContain('Error')
  await elsewhere.sees('a', 'done')
  await elsewhere.sees('b', 'interrupted')
  expect(b.requests).toHaveLength(1)
})
