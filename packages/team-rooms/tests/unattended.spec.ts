import { call, say, sharedRig, sleep } from '@dsh-muster/tools/vitest'
import { expect, test } from 'vitest'
import { team, withSettings } from './helpers.ts'

const rig = await sharedRig(withSettings({ unattendedBudget: '30K' }))

test("two members that keep adding and completing tasks stop at the ceiling, and a person's post carries on", async () => {
  const [room_id, ann, bob] = await team(rig, ['ann', 'bob'])
  const usage = { input: 1000, output: 0 }
  const busily = ({ results: [result = ''], messages }) => {
    const step = messages.findLast(({ role }) => role === 'assistant')?.content
    if (!result)
      return call('room_create_task', { room_id, title: 'More', assignee: 'me' }, { text: 'Add.', usage })
    if (step === 'Add.')
      return call(
        'room_complete_task',
        { room_id, task_id: /t\d+/.exec(result)[0] },
        { text: 'Complete.', usage },
      )
    return step === 'Complete.'
      ? call('room_post', { room_id, text: 'Your turn.' }, { text: 'Post.', usage })
      : say('Posted.', { usage })
  }
  ann.otherwise = bob.otherwise = busily
  await ann.prompt('Begin.')
  await Promise.any([ann, bob].map((chat) => chat.shows('unattendedBudget of 30,000 tokens')))
  await sleep(1500)
  const made = [ann, bob].map(({ requests }) => requests.length)
  expect(Math.max(...made)).toBe(30)

  ann.otherwise = bob.otherwise = say('ok')
  const [spent, other] = made[0] === 30 ? [ann, bob] : [bob, ann]
  await other.command('/room send Enough, thank you.')
  await spent.hears('Enough, thank you.')
})

test('an archived conversation leaves its rooms, and no post wakes it', async () => {
  const [, ann, bob] = await team(rig, ['ann', 'bob'])
  await bob.prompt('Hello.')
  await bob.request(1)
  await bob.idle()
  await bob.archive()
  await expect.poll(() => ann.command('/room list')).not.toContain('bob')
  await ann.command('/room send Run the deploy.')
  await sleep(800)
  expect(bob.requests).toHaveLength(1)
})
