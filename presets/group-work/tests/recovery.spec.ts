import {
  call,
  Chat,
  count,
  hang,
  LOCKS_CONVERSATIONS,
  say,
  sharedRig,
  sleep,
  until,
} from '@dsh-muster/tools/vitest'
import { expect, test } from 'vitest'
import { cast, held, IDLE, look, open, rest, send, shows, status, update, withSettings } from './helpers.ts'

const rig = await sharedRig(withSettings({}, ['team-rooms']))

test('after kill -9 each room goes on by itself: at work, paused, closing, or with its chair in a turn', async () => {
  const claim = held(update('t1', 'in_progress'))
  const working = await open(rig, {
    a: [claim.move, hang, update('t1', 'completed')],
    b: [IDLE, update('t2', 'completed')],
  })
  await shows(working.chair, /b: done/)
  await working.chair.json('room_task_create', { subject: 'Build', owner: 'a' })
  await working.chair.json('room_task_create', { subject: 'Review', owner: 'b', depends_on: ['t1'] })
  claim.open()
  await working.a.request(2)
  await working.chair.json('room_send', { to: 'a', message: 'Mind the gap.' })

  const paused = await open(rig, { a: [hang] })
  await paused.a.request(1)
  await paused.chair.json('room_pause')

  const deciding = await rig.chat({ preset: 'group-work' })
  deciding.will(call('room_open', cast(rig, { a: [] }).plan), hang, call('room_close'), say('Closed.'))
  await deciding.prompt('Go.')
  await deciding.request(2)

  const closing = await open(rig, { a: [hang] })
  await closing.a.request(1)
  closing.chair.will(call('room_close'))
  await closing.chair.prompt('Close it.')
  await shows(closing.chair, /closing/)
  await until('the log on disk', async () => JSON.stringify(await deciding.history()).includes('room_open'))

  await deciding.host.restart()

  await working.chair.hears('All tasks are completed')
  expect(count(working.a.text, 'Mind the gap.')).toBe(1)
  expect((await deciding.request(3)).news).toContain('The host went down during your turn')
  await deciding.hears('"transcript"')
  await closing.chair.hears('The room is closed')
  await shows(paused.chair, /a: paused · its room is paused/)
  expect(paused.a.requests).toHaveLength(1)
  await paused.chair.json('room_resume')
  await paused.a.request(2)
})

test('switching the row off holds the members, and switching it on lets them go on', async () => {
  const gate = held(look())
  const { chair, a } = await open(rig, { a: [gate.move, send('chair', 'Still here.')] })
  await gate.reached
  rig.home.configure('web', { 'group-work': false })
  await until('the row to go', () =>
    status(chair).then(
      () => false,
      () => true,
    ),
  )
  gate.open()
  expect(await chair.sees('a', 'paused')).toContain('group work is switched off')
  rig.home.configure('web', {})
  await chair.hears('Still here.')
  expect(a.requests[1].tools).toContain('room_send')
})

test('after Ctrl-C nothing starts until the room is resumed', async () => {
  const { chair, a } = await open(rig, { a: [hang, send('chair', 'Awake.')] })
  await a.request(1)
  await chair.json('room_task_create', { subject: 'Build' })
  await chair.idle()
  const before = chair.requests.length
  await chair.host.restart('SIGINT')
  await shows(chair, /a: interrupted/)
  await rest(chair)
  expect([chair.requests.length, a.requests.length]).toEqual([before, 1])
  await chair.command('/agents-group-work resume')
  await chair.hears('Awake.')
})

test('a look from a second host takes nothing over from a chair that is in a turn', async () => {
  const { chair, a } = await open(rig, { a: [IDLE, send('chair', 'Same host.')] })
  await rest(chair)
  const gate = held(send('a', 'Answer me.'))
  await chair.will(gate.move).prompt('Go.')
  await gate.reached
  const before = chair.requests.length
  const visitor = new Chat(await rig.anotherWeb(), chair.id, chair.workspace)
  const look = await status(visitor).catch(({ message }) => message)
  expect(look).toContain(LOCKS_CONVERSATIONS ? 'already owned' : 'a: done')
  await sleep(300)
  expect(chair.requests).toHaveLength(before)
  gate.open()
  expect((await chair.hears('Same host.')).text).not.toContain('host went down')
  expect(count(a.text, 'Answer me.')).toBe(1)
})
