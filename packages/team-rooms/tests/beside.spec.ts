import { sharedRig, sleep } from '@dsh-muster/tools/vitest'
import { expect, test } from 'vitest'
import { team } from './helpers.ts'

const rig = await sharedRig({
  packages: ['background-agents', 'team-rooms'],
  rows: {
    'background-agents': { maxRooms: 5, maxUnattendedWakes: 2 },
    'team-rooms': { maxRooms: 1, injectRoomBrief: false },
  },
})
const [room_id, ann, bob] = await team(rig, ['ann', 'bob'])

test('a setting left on the background-agents row is pointed to its place', async () => {
  expect(await ann.command('/room create another')).toContain('(maxRooms)')
  expect(ann.host.process.stderr).toMatch(/ignores maxRooms.*belong on the team-rooms row/)
})

test('without injectRoomBrief there is no brief, and a child of a member is no member', async () => {
  const child = rig.model.script('Look around.')
  await ann.json('background_agent', { task: 'Look around.' })
  expect((await child.request(1)).tools.join()).not.toContain('room_')
  expect(ann.text).not.toContain('in the team room')
})

test('news of tasks wakes an unattended member only so often', async () => {
  const assign = (title) => ann.json('room_create_task', { room_id, title, assignee: 'bob' })
  for (const title of ['First', 'Second']) {
    await assign(title)
    await bob.hears(title)
    await bob.idle()
  }
  await assign('Third')
  await sleep(600)
  expect(bob.requests).toHaveLength(2)
  await bob.prompt('I am back.')
  expect((await bob.hears('I am back.')).news).toContain('"Third" is ready')
})
