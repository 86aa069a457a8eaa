import { call, hang, say, sharedRig, sleep } from '@dsh-muster/tools/vitest'
import { expect, test } from 'vitest'
import { cast, look, open, shows, status, withSettings } from './helpers.ts'

const rig = await sharedRig(withSettings({ unattendedBudget: '50K', roomTokenBudget: '20K' }))

test('a chair that closes its spent room and opens another stops at the ceiling, and goes on after a word', async () => {
  const chair = await rig.chat({ preset: 'group-work' })
  const members = []
  const another = () => {
    const { a, plan } = cast(rig, { a: () => look({ usage: { input: 5000, output: 0 } }) })
    members.push(a)
    return call('room_open', plan)
  }
  chair.otherwise = ({ news, results: [result = ''] }) => {
    if (news.includes('has paused itself')) return call('room_close')
    return members.length === 0 || result.includes('transcript') ? another() : say('Waiting.')
  }
  await chair.prompt('Ship the site.')
  await shows(chair, /a: paused · the conversation has spent its unattendedBudget/)
  expect(members.map(({ requests }) => requests.length)).toEqual([4, 4, 2])

  members[2].otherwise = say('All is shipped.')
  await chair.prompt('Go on.')
  await chair.hears('All is shipped.')
  expect(chair.text).not.toContain('Every member is idle, with')
})

test('after stop all a member keeps its task, and the chair is not woken', async () => {
  const { chair, a } = await open(rig, { a: [hang] })
  await a.request(1)
  await chair.json('room_task_create', { subject: 'Header', owner: 'a' })
  await chair.idle()
  const made = chair.requests.length
  await chair.command('/agents stop all')
  await sleep(800)
  expect(chair.requests).toHaveLength(made)
  expect(await status(chair)).toMatch(/t1 \[pending, a\]/)
})

test("an archived chair's room is closed, with no request", async () => {
  const { chair, a } = await open(rig, { a: [hang] })
  await a.request(1)
  const made = chair.requests.length
  await chair.archive()
  await shows(chair, /No room is open.*transcript/)
  expect(await chair.sees('a', 'stopped')).toContain('archived')
  expect([chair.requests.length, a.requests.length]).toEqual([made, 1])
})
