import { count, say, sharedRig } from '@dsh-muster/tools/vitest'
import { expect, test } from 'vitest'
import {
  held,
  IDLE,
  look,
  open,
  postsIn,
  rest,
  send,
  shows,
  status,
  update,
  withSettings,
} from './helpers.ts'

const rig = await sharedRig(
  withSettings({ maxMessagesWithoutProgress: 6, roomTokenBudget: 100_000, progressLines: false }),
)

/** What the chair is woken with from now on. */
async function wakes(chair) {
  await chair.idle()
  const before = chair.requests.length
  return () => chair.requests.slice(before).map(({ news }) => news)
}

test('members that go idle with nothing new cost the chair no request', async () => {
  const { chair, ...members } = await open(rig, { a: [say('Idle.')], b: [{ reasoning: 'Nothing for me.' }] })
  await rest(chair)
  expect(chair.requests).toHaveLength(2)
  expect((await chair.json('room_members')).members.map((each) => each.status)).toEqual([
    'running',
    'done',
    'done',
  ])
  expect(members.b.requests).toHaveLength(1)
})

test('the chair gets the closing text of a turn that told no one anything, once', async () => {
  const gate = held(say('The API is down.'))
  const { chair, a } = await open(rig, {
    a: [gate.move, say('The API is down.'), send('chair', 'It is back.'), say('Told the chair.')],
  })
  const woken = await wakes(chair)
  gate.open()
  await chair.hears('The API is down.')
  await rest(chair)
  expect(woken().map(postsIn)).toEqual([['The API is down.']])
  for (const nth of [2, 4]) {
    await chair.command('/agents send a And now?')
    await a.request(nth)
    await rest(chair)
  }
  expect(woken().map(postsIn)).toEqual([['The API is down.'], ['It is back.']])
})

test('an idle member is woken when its task is ready, and the chair only when all are done', async () => {
  const gate = held(update('t1', 'completed'))
  const { chair, b } = await open(rig, {
    a: [gate.move, say('Built.')],
    b: [IDLE, update('t2', 'completed'), say('Reviewed.')],
  })
  await shows(chair, /b: done/)
  await chair.json('room_task_create', { subject: 'Build', owner: 'a' })
  await chair.json('room_task_create', {
    subject: 'Review',
    owner: 'b',
    description: 'Read it all.',
    depends_on: ['t1'],
  })
  const woken = await wakes(chair)
  expect(b.requests).toHaveLength(1)
  gate.open()
  await chair.hears('All tasks are completed')
  await rest(chair)
  expect(b.requests[1].news).toContain(
    'Your task t2 "Review" is ready.\nIts description, as chair wrote it: "Read it all."',
  )
  expect(woken()).toHaveLength(1)
})

test('the task of a member that fails falls to the chair, which is told once, and a message continues it', async () => {
  const claim = held(update('t1', 'in_progress'))
  const other = held(IDLE)
  const { chair, b } = await open(rig, {
    a: [claim.move, { status: 400, text: 'Bad request' }, send('chair', 'Back again.')],
    b: [other.move],
  })
  await chair.json('room_task_create', { subject: 'Build', owner: 'a' })
  const woken = await wakes(chair)
  claim.open()
  expect((await chair.hears('status="failed"')).news).toMatch(/Bad request.*no longer has t1/s)
  other.open()
  await shows(chair, /b: done.*t1 \[pending, chair\]/s)
  expect(b.text).not.toContain('t1')
  // With b done the room stands still, which is news of its own.
  await chair.hears('Every member is idle, with 1 task open')
  expect(woken().map((news) => count(news, 'status="failed"'))).toEqual([1, 0])
  await chair.json('room_send', { to: 'a', message: 'Try again.' })
  await chair.hears('Back again.')
})

test('a member that leaves its task lying is reminded once, then the chair is told and reassigns it', async () => {
  const gate = held(update('t1', 'in_progress'))
  const { chair, a, b } = await open(rig, {
    a: [gate.move, say('Started.'), IDLE],
    b: [IDLE, update('t1', 'completed')],
  })
  await shows(chair, /b: done/)
  await chair.json('room_task_create', { subject: 'Build', owner: 'a' })
  const woken = await wakes(chair)
  gate.open()
  await chair.hears('a still holds t1 "Build" after a reminder')
  await rest(chair)
  expect([count(a.text, 'You ended your turn holding t1'), a.requests.length]).toEqual([1, 3])
  expect(woken()).toEqual([expect.stringMatching(/Started.*Every member is idle, with 1 task open/s)])
  await chair.json('room_task_update', { id: 't1', owner: 'b' })
  await b.hears('Your task t1')
  await chair.hears('All tasks are completed')
})

test('a member that waits for a busy one is reminded of its task only when no answer has come', async () => {
  const ask = held(send('b', 'Which port?'))
  const think = held(IDLE)
  const { chair, a } = await open(rig, { a: [ask.move, IDLE, update('t1', 'completed')], b: [think.move] })
  await Promise.all([ask.reached, think.reached])
  await chair.json('room_task_create', { subject: 'Build', owner: 'a' })
  ask.open()
  await shows(chair, /a: done/)
  expect(a.requests).toHaveLength(2)
  think.open()
  await chair.hears('All tasks are completed')
  expect(a.requests[2].news).toContain('You ended your turn holding t1')
})

test('the chair is told when everyone is idle with work left', async () => {
  const { chair } = await open(rig, { a: [], b: [] })
  await rest(chair)
  await chair.json('room_task_create', { subject: 'Unwanted' })
  await chair.hears('Every member is idle, with 1 task open: t1 "Unwanted"')
  await rest(chair)
  expect(count(chair.text, 'Every member is idle')).toBe(1)
})

/** It goes by the request alone, so one that the host repeats gets the same reply. */
const answers =
  (to, most) =>
  ({ news, text }) =>
    news.includes('<muster-post') && count(text, '</muster-post>') <= most ? send(to, 'But no.') : IDLE

async function debate(most) {
  const room = await open(rig, { a: answers('b', most), b: answers('a', most) })
  await room.chair.json('room_send', { to: 'a', message: 'Begin.' })
  return room
}

test('a debate under the limit is untouched, and the chair hears only that it has ended', async () => {
  const { chair } = await debate(2)
  await chair.hears('Every member is idle')
  expect(await status(chair)).toContain(': open · ')
  expect(chair.text).not.toContain('But no.')
})

test('two members that answer every message pause the room, and the chair is told once', async () => {
  const { chair, a, b } = await debate(4)
  await chair.hears('The room has paused itself: 6 messages')
  await rest(chair)
  expect(count(a.text + b.text, 'But no.')).toBe(4)
  expect(count(chair.text, 'paused')).toBe(1)
  await chair.json('room_resume')
  await chair.hears('Every member is idle')
  expect(count(a.text + b.text, 'But no.')).toBe(8)
})

test('a pause holds every member at its next step and keeps their mail, with no model call', async () => {
  const gate = held(look())
  const { chair, busy, idle } = await open(rig, { busy: [gate.move], idle: [] })
  await gate.reached
  await shows(chair, /idle: done/)
  expect(await chair.command('/agents-group-work PAUSE')).toContain('paused: a person asked for it')
  expect((await chair.json('room_send', { to: '*', message: 'Kept.' })).note).toContain('paused')
  const woken = await wakes(chair)
  gate.open()
  await shows(chair, /busy: paused.*idle: paused/s)
  expect([busy.requests.length, idle.requests.length]).toEqual([1, 1])
  await chair.command('/agents-group-work resume')
  await Promise.all([busy.hears('Kept.'), idle.hears('Kept.')])
  await rest(chair)
  expect(await chair.command('/agents-group-work close')).toMatch(
    /closed.*busy: done\nReceipt: 1 tool call.*Transcript: /s,
  )
  expect(woken()).toEqual([])
  expect(await chair.call('room_members')).toContain('[no-room]')
  expect(chair.text).toContain('a person closed it')
})

test('the chair is told on resume that everyone went idle during the pause', async () => {
  const gate = held(IDLE)
  const { chair } = await open(rig, { a: [send('*', 'Anyone?'), gate.move] })
  await gate.reached
  await chair.command('/agents-group-work pause')
  gate.open()
  await rest(chair)
  expect(chair.text).not.toContain('Every member is idle')
  await chair.command('/agents-group-work resume')
  await chair.hears('Every member is idle')
})

test('the room pauses at its token budget, which only a person raises', async () => {
  const costly = (move) => ({ ...move, usage: { input: 30_000, output: 0 } })
  const { chair, a, b } = await open(rig, {
    a: [costly(IDLE)],
    b: [IDLE, ...[1, 2, 3, 4].map(() => costly(look())), send('chair', 'Finished.')],
  })
  await rest(chair)
  await chair.json('room_send', { to: 'b', message: 'Go.' })
  await chair.hears('its token budget is used up')
  expect([a.requests.length, b.requests.length]).toEqual([1, 4])
  expect(await chair.call('room_resume')).toContain('[out-of-tokens]')
  expect(await chair.command('/agents-group-work resume 5k')).toContain('[bad-budget]')
  expect(await chair.command('/agents-group-work resume 200,000')).toContain('of 200,000 tokens')
  await chair.hears('Finished.')
  expect(count(chair.text, 'The room has paused itself')).toBe(1)
  expect(chair.host.process.stdout).not.toContain('muster:')
})

test('closing asks a busy member to finish, waits for it, and wakes no idle one', async () => {
  const gate = held(look())
  const { chair, busy, idle } = await open(rig, {
    busy: [
      gate.move,
      send('*', 'Bye.'),
      send('chair', { type: 'shutdown_response', approve: true }),
      say('Left tidy.'),
    ],
    idle: [],
  })
  await gate.reached
  await shows(chair, /idle: done/)
  const closing = chair.json('room_close')
  await shows(chair, /closing/)
  gate.open()
  expect((await closing).members).toMatchObject([
    { status: 'done', lastWords: 'Left tidy.' },
    { status: 'done' },
  ])
  expect(busy.requests[1].news).toContain('protocol="shutdown_request"')
  expect(idle.requests).toHaveLength(1)
})

test('the same answer to a new message from the chair is news', async () => {
  const { chair } = await open(rig, { a: [say('Fixed.'), say('Fixed.')] })
  await chair.hears('Fixed.')
  await chair.json('room_send', { to: 'a', message: 'Now the other one.' })
  await expect.poll(() => postsIn(chair.text)).toEqual(['Fixed.', 'Fixed.'])
})

test('a member that completes one task a turn is not reported as idle on the rest', async () => {
  const turns = ['t1', 't2', 't3'].flatMap((task) => [update(task, 'completed'), IDLE])
  const gate = held(IDLE)
  const { chair } = await open(rig, { a: [gate.move, ...turns] })
  for (const subject of ['One', 'Two', 'Three']) await chair.json('room_task_create', { subject, owner: 'a' })
  gate.open()
  await chair.hears('All tasks are completed')
  expect(chair.text).not.toContain('after a reminder')
})
