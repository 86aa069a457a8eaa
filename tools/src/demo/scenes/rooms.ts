import { call, say } from '../../model/replies.ts'
import { type Scene, slowly } from '../scene.ts'

const room_id = 'checkout'

/** Two conversations share a room: one plans two tasks, the other is woken for the first, and hands back the second. */
export const rooms: Scene = async ({ chat: open }) => {
  const [tester, lead] = await Promise.all([open('Team room: tester'), open('Team room: lead')])
  await lead.command(`/room create ${room_id}`)
  await lead.command(`/room join ${room_id} as lead`)
  await tester.command(`/room join ${room_id} as tester`)

  lead.will(
    {
      text: 'I will put both steps on the board.',
      calls: [
        { name: 'room_create_task', args: { room_id, title: 'Find the failing test', assignee: 'tester' } },
        {
          name: 'room_create_task',
          args: { room_id, title: 'Decide on the fix', assignee: 'me', depends_on: ['t1'] },
        },
      ],
    },
    say('The tester has t1. I will be woken when t2 is ready.'),
  )
  tester.will(
    slowly(call('room_claim_task', { room_id, task_id: 't1' })),
    slowly(call('read', { file_path: 'test/cart.test.mjs' })),
    slowly({
      calls: [
        {
          name: 'room_post',
          args: { room_id, text: 'The discount test fails: `total` discounts the shipping too.' },
        },
        { name: 'room_complete_task', args: { room_id, task_id: 't1' } },
      ],
    }),
    say('t1 is completed, and the room has my finding.'),
  )
  lead.otherwise = slowly(({ text }) => {
    if (!text.includes('"Decide on the fix" is ready')) return say('Waiting for t1.')
    if (!text.includes('"completed"')) return call('room_complete_task', { room_id, task_id: 't2' })
    return say(
      'The fix is to apply the discount to the goods only. Both tasks are completed.\n\nTry `/room read`, `/room tasks`, `/room timeline` or `/room send hello`.',
    )
  })
  await lead.prompt('Have the tester find the failing test, then decide on the fix.')
  await lead.hears('"completed"')
  await Promise.all([lead.idle(), tester.idle()])
}
