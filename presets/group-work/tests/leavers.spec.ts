import { call, hang, sharedRig, together } from '@dsh-muster/tools/vitest'
import { expect, test } from 'vitest'
import { ask } from '../../../packages/panel/tests/helpers.ts'
import { cast, IDLE, send, shows, update, withSettings } from './helpers.ts'

const rig = await sharedRig(withSettings({}, ['panel']))
await rig.web()

/** Opens a room and makes `first` in the same step, so that no member begins by itself. */
async function start(scripts, first) {
  const chair = await rig.chat({ preset: 'group-work' })
  const members = cast(rig, scripts)
  await chair.callAll(together(call('room_open', members.plan), first).calls)
  await chair.idle()
  const visit = { session: chair.id, room: members.plan.name }
  const remove = async (member) =>
    expect((await ask(chair.host, 'removeMember', { visit, member })).error).toBeUndefined()
  return { chair, remove, ...members }
}

const task = (owner) => call('room_task_create', { subject: 'Build', owner })

test('a member that waits for the answer of one that is removed goes on', async () => {
  const { chair, asker, expert } = await start(
    { asker: [send('expert', 'Which port?'), IDLE, hang], expert: [hang] },
    task('asker'),
  )
  await Promise.all([asker.request(2), expert.request(1)])
  await shows(chair, /asker: done/)
  await chair.json('room_member_remove', { name: 'expert' })
  const { news } = await asker.request(3)
  expect(news).toContain('expert has left the room and will not answer you.')
  expect(news).toContain('You ended your turn holding t1')
})

test('the chair is woken when a person removes the last member at work, and reads reasons as words', async () => {
  const { chair, remove, busy } = await start({ busy: [hang], spare: [] }, send('busy', 'Look around.'))
  await busy.request(1)
  await remove('busy')
  await chair.hears('Every member is idle.')
  expect(chair.text).toContain('The person removed busy from the room.')
  await chair.idle()
  expect((await chair.json('room_members')).members[1]).toMatchObject({
    name: 'spare',
    reason: expect.any(String),
  })
})

test('a task that a person reopens with no reason falls to the chair if its owner has left', async () => {
  const { chair, remove } = await start(
    { maker: [update('t1', 'completed', { result: 'Built.' })] },
    task('maker'),
  )
  await chair.hears('All tasks are completed')
  await chair.idle()
  await remove('maker')
  await chair.command('/agents-group-work reopen t1')
  await chair.hears('t1 "Build" is open again and falls to you: maker is no longer at work. Give it an owner')
  expect(chair.text).toContain('so its result no longer stands.')
})
