import { sharedRig, until } from '@dsh-muster/tools/vitest'
import { expect, test } from 'vitest'
import { team, withSettings } from './helpers.ts'

const rig = await sharedRig(withSettings({ taskRetention: 2 }))

test('a person adds, assigns, claims and completes tasks', async () => {
  const [room, ann, bob] = await team(rig, ['ann', 'Bob Lee'])
  const run = (chat, line) => chat.command(`/room task ${line.replace('R', room)}`)
  expect(await run(ann, 'add R Write the copy\r\nTwo paragraphs.\nNo jargon.')).toBe(
    't1 [pending] Write the copy',
  )
  expect(await run(ann, 'assign R 1 bob lee')).toBe('t1 [pending, Bob Lee] Write the copy')
  expect((await bob.hears('Your task t1 "Write the copy" is ready.')).news).toContain(
    JSON.stringify('Two paragraphs.\nNo jargon.'),
  )
  expect(await run(ann, 'claim R T1')).toContain('t1 belongs to Bob Lee')
  expect(await run(bob, 'claim R t1')).toContain('[in_progress, Bob Lee]')
  await bob.command(`/room join ${room} as bob`)
  expect(await run(bob, 'done R t1')).toContain('[completed, bob]')
  expect(await run(bob, 'claim R t1')).toContain('[task-finished]')
  expect(await run(ann, 'done R t7')).toContain('[unknown-task]')
  await run(bob, 'add R Proofread')
  expect(await run(ann, 'assign R t2 me')).toContain('[pending, ann]')
  expect(await run(bob, 'done R t2')).toContain('[task-taken]')
  expect(await ann.command('/room timeline')).toMatch(/added t1.*assigned t1.*claimed t1.*completed t1/s)
})

test('a task is announced when it becomes ready, and freed when its owner leaves', async () => {
  const [room_id, ann, bob, cy] = await team(rig, ['ann', 'bob', 'cy'])
  await ann.json('room_create_task', { room_id, title: 'Design', assignee: 'me', depends_on: [] })
  await ann.json('room_create_task', { room_id, title: 'Build', assignee: 'bob', depends_on: ['t1'] })
  expect(await ann.call('room_create_task', { room_id, title: 'Loop', depends_on: [3] })).toContain('[cycle]')
  expect([bob.requests, cy.requests]).toEqual([[], []])
  expect(await bob.call('room_claim_task', { room_id, task_id: 't2' })).toContain('t2 waits for t1')

  expect((await ann.json('room_complete_task', { room_id, task_id: '1' })).nowReady).toEqual([
    { id: 't2', title: 'Build', owner: 'bob' },
  ])
  await bob.hears('Your task t2 "Build" is ready.')
  await bob.json('room_claim_task', { room_id, task_id: 2 })
  expect(cy.requests).toEqual([])
  expect(await bob.command('/room leave')).toContain('freed 1 task')
  await cy.hears('t2 "Build" is ready for anyone to claim.')
  expect((await cy.json('room_list_tasks', { room_id })).tasks[1]).toEqual({
    id: 't2',
    title: 'Build',
    status: 'pending',
    dependsOn: ['t1'],
  })
})

test('retention drops the tasks that finished first, and never an open one', async () => {
  const [room, ann] = await team(rig, ['ann'])
  for (const title of ['Open', 'Slow', 'Quick', 'Quicker'])
    await ann.command(`/room task add ${room} ${title}`)
  for (const task of [4, 3, 2]) await ann.command(`/room task done ${room} ${task}`)
  expect((await ann.command('/room tasks')).match(/^t\d/gm)).toEqual(['t1', 't2', 't3'])
  expect(await ann.command('/room tasks')).toContain(
    '3 of 4 tasks are finished; 1 of those is no longer listed.',
  )
  expect((await ann.json('room_list_tasks', { room_id: room })).finishedAndDropped).toBe(1)
  expect(await ann.command(`/room task add ${room} Next`)).toContain('t5')
})

test('a transfer needs an approval that names task and members, and holds only for the task as it was', async () => {
  const asks = await (await rig.web()).asks()
  const [room_id, ann] = await team(rig, ['ann', 'bob', 'cy'])
  await ann.json('room_create_task', { room_id, title: 'Deploy', assignee: 'ann' })
  async function transfer(to, outcome, meanwhile) {
    asks.length = 0
    const result = ann.call('room_transfer_task', { room_id, task_id: 't1', to })
    const ask = await until('an approval', () => asks.find(({ kind }) => kind === 'approval'))
    await meanwhile?.()
    await ask.answer(outcome)
    return [ask.request.reason, await result, await ann.command('/room tasks')]
  }
  expect(await transfer('bob', 'rejected')).toEqual([
    `Transfer t1 "Deploy" in the room "${room_id}" from ann to bob.`,
    expect.stringContaining('[not-approved]'),
    't1 [pending, ann] Deploy',
  ])
  expect((await transfer('bob', 'allowed-once'))[2]).toBe('t1 [pending, bob] Deploy')
  const [, result, board] = await transfer('ann', 'allowed-once', () =>
    ann.command(`/room task assign ${room_id} 1 cy`),
  )
  expect([result, board]).toEqual([expect.stringContaining('changed hands'), 't1 [pending, cy] Deploy'])
  expect(await ann.call('room_transfer_task', { room_id, task_id: 't1', to: 'nobody' })).toContain(
    '[unknown-member]',
  )
})

test("a task's creator is woken when another completes it", async () => {
  const [room_id, ann, bob, cy] = await team(rig, ['ann', 'bob', 'cy'])
  for (const title of ['Mine', 'Yours']) await ann.json('room_create_task', { room_id, title })
  await ann.json('room_complete_task', { room_id, task_id: 1 })
  await ann.idle()
  await bob.json('room_complete_task', { room_id, task_id: 2 })
  await ann.hears('bob completed t2 "Yours", which you added.')
  expect(ann.text).not.toContain('"Mine", which you added')
  expect(cy.requests).toEqual([])
})

test("a newcomer gets neither a leaver's default name, nor its posts and tasks", async () => {
  const [room_id, ann] = await team(rig, ['ann'])
  const [first, second, third] = [await rig.chat(), await rig.chat(), await rig.chat()]
  const join = (chat, as = '') => chat.command(`/room join ${room_id} ${as}`)
  expect(await join(first)).toContain('Joined as agent-2.')
  await first.command('/room send Mine.')
  await first.command(`/room task add ${room_id} Job`)
  await first.command(`/room task done ${room_id} 1`)
  await first.command('/room leave')
  expect(await join(second)).toContain('Joined as agent-3.')
  await second.command('/room leave')
  expect(await join(third)).toContain('Joined as agent-4.')

  await join(third, 'as agent-2')
  expect(await third.command('/room read')).toContain('agent-2 (left) (person): Mine.')
  expect((await third.json('room_read', { room_id })).posts[0].from).toBe('agent-2 (left)')
  expect((await third.json('room_list_tasks', { room_id })).tasks[0].owner).toBe('agent-2 (left)')
  await join(first, 'as back')
  expect(await ann.command('/room read')).toContain('back (person): Mine.')
  expect(await ann.command('/room tasks')).toBe('t1 [completed, back] Job')
})

test('an owner removes a member, and anyone can delete a room that is empty', async () => {
  const [room, ann, bob] = await team(rig, ['ann', 'Bob Lee'])
  await ann.json('room_create_task', { room_id: room, title: 'Job', assignee: 'bob lee' })
  await bob.hears('"Job" is ready')
  expect(await bob.command('/room remove ann')).toContain('[not-owner]')
  expect(await ann.command('/room remove ann')).toContain('[self-addressed]')
  expect(await ann.command(`/room remove ${room}`)).toContain('[usage]')
  expect(await ann.command('/room remove bob lee')).toBe(`Removed Bob Lee from ${room}. That freed 1 task.`)
  expect(await ann.command('/room timeline')).toContain('ann removed Bob Lee from the room')
  expect(await bob.json('room_list_rooms')).toEqual({ rooms: [] })
  expect(bob.text).toContain('Its owner has removed you from the room')

  expect(await bob.command(`/room delete ${room}`)).toContain('[not-owner]')
  await ann.command('/room leave')
  expect(await bob.command(`/room delete ${room}`)).toBe(`Deleted ${room}.`)
})
