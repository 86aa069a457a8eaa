import { DatabaseSync } from 'node:sqlite'
import { setTimeout as sleep } from 'node:timers/promises'
import {
  call,
  Chat,
  count,
  hang,
  latch,
  LOCKS_CONVERSATIONS,
  ownRig,
  sharedRig,
} from '@dsh-muster/tools/vitest'
import { expect, test } from 'vitest'
import { numbered, postsIn, roomTools, team, withSettings } from './helpers.ts'

const rig = await sharedRig(withSettings())
await rig.install('web')
const hosts = await Promise.all([rig.web(), rig.anotherWeb()])

/** Another process, which runs `first` and is then in the middle of withdrawing a post. */
function withdrawing(text, first = '') {
  const db = new DatabaseSync(rig.home.ledgerPath, { timeout: 5000 })
  db.exec(`${first}; BEGIN IMMEDIATE`)
  db.prepare("UPDATE mail SET state = 'withdrawn', body = '' WHERE instr(body, ?)").run(text)
  return db
}

test('of eight members on two hosts that claim at once, one wins and seven are told who', async () => {
  const names = numbered('member', 8)
  const [room_id, ...chats] = await team(rig, names, hosts)
  await chats[0].command(`/room task add ${room_id} Prize`)
  const results = await Promise.all(
    chats.map((chat) => chat.call('room_claim_task', { room_id, task_id: 't1' })),
  )
  const winner = names[results.findIndex((result) => result.startsWith('{'))]
  expect(results.filter((result) => result.includes(`t1 belongs to ${winner}.`))).toHaveLength(7)
})

test('a post wakes a member in another process, and only in the one that serves it', async () => {
  const [, ann, bob] = await team(rig, ['ann', 'bob'], hosts)
  await ann.command('/room send Across.')
  await bob.hears('Across.')
  await bob.idle()
  expect(await ann.command('/room list')).toContain('bob (elsewhere)')
  const look = await new Chat(ann.host, bob.id, bob.workspace)
    .command('/room list')
    .catch(({ message }) => message)
  expect(look).toContain(LOCKS_CONVERSATIONS ? 'already owned' : 'bob')
  await ann.command('/room send Again.')
  await bob.hears('Again.')
  await bob.idle()
  expect(bob.requests.map(({ news }) => postsIn(news))).toEqual([['Across.'], ['Again.']])
})

test('a locked ledger gives store-unavailable, and nothing is stored', async () => {
  // Two hosts that share a ledger can keep each other waiting for longer than this.
  const own = await ownRig(withSettings({ roomOpenTimeoutMs: 400 }))
  const [, ann] = await team(own, ['ann'])
  const lock = new DatabaseSync(own.home.ledgerPath, { timeout: 5000 })
  lock.exec('BEGIN IMMEDIATE')
  const answer = await ann.command('/room send Lost?').finally(() => lock.close())
  expect(answer).toMatch(/locked by another program.*\[store-unavailable\]/)
  expect(await ann.command('/room read')).toBe('No posts yet.')
})

test('a post that another process is withdrawing as a step begins does not enter it', async () => {
  const [, ann, bob] = await team(rig, ['ann', 'bob'])
  const gate = latch()
  bob.will(gate.before(call('room_list_rooms')))
  await ann.command('/room send Begin.')
  await gate.reached
  await ann.command('/room send Taken back.')
  await ann.command('/room send Kept.')
  using other = withdrawing('Taken back.')
  gate.open()
  // Time for a step that does not wait for the lock to get ahead.
  await sleep(500)
  other.exec('COMMIT')
  expect(postsIn((await bob.hears('Kept.')).text)).toEqual(['Begin.', 'Kept.'])
})

test('a prompt that comes while a withdrawal empties the step is answered', async () => {
  const [, ann, bob] = await team(rig, ['ann', 'bob'])
  await ann.command('/room send Begin.')
  await bob.hears('Begin.')
  await bob.idle()
  const post = `INSERT INTO mail (recipient, sender, kind, wake, at, summary, chars, body)
    VALUES ('${bob.id}', '${ann.id}', 'post', 1, ${Date.now()}, '', 11, 'Never mind.')`
  using other = withdrawing('Never mind.', post)
  await sleep(500)
  await bob.prompt('A person speaks.')
  other.exec('COMMIT')
  await bob.hears('A person speaks.')
  expect(count(bob.text, 'A person speaks.')).toBe(1)
})

test.for(['SIGKILL', 'SIGTERM'])(
  'after %s a member gets what it missed on its return, once',
  async (signal) => {
    const [room_id, ann, bob] = await team(rig, ['ann', 'bob'], hosts)
    await bob.command(`/room create ${signal}`)
    await ann.command(`/room join ${signal}`)
    expect(await ann.command(`/room delete ${signal}`)).toContain('[not-owner]')
    bob.will(hang)
    await ann.command(`/room send ${room_id} Seen.`)
    await bob.hears('Seen.')
    await ann.command(`/room send ${room_id} Pending.`)
    await bob.host.process.kill(signal)
    expect(await ann.command(`/room delete ${signal}`)).toBe(`Deleted ${signal}.`)
    await ann.command('/room send While away.')
    await ann.command(`/room task add ${room_id} Kept`)
    expect(await ann.command('/room list')).toContain('bob (closed)')
    await bob.host.restart()
    expect(await bob.command('/room tasks')).toBe('t1 [pending] Kept')
    const back = await bob.hears('While away.')
    expect(postsIn(back.text)).toEqual(['Seen.', 'Pending.', 'While away.'])
    expect([roomTools(back).length, count(back.text, `in the team room "${room_id}"`)]).toEqual([8, 1])
    await ann.command('/room send Welcome back.')
    await bob.hears('Welcome back.')
  },
)
