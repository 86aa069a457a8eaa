import type { Chat } from '../host/chat.ts'
import { call, latch, type Responder, say } from '../model/replies.ts'
import { Rig } from '../rig.ts'
import { sleep, until } from '../wait.ts'
import type { Figure } from './figure.ts'
import { addedBytes } from './support/bytes.ts'

const MEMBERS = 8
const TASKS = 24
const BURST = 20

const plan = (name: string, members: string[]) => ({
  name,
  goal: 'Finish every task.',
  stopWhen: 'All tasks are completed.',
  members: members.map((member) => ({ name: member, role: 'worker' })),
})

/** Claims each task that it hears is ready, works a moment, completes it, and ends its turn with an account. */
function worker(): Responder {
  const seen: string[] = []
  const steps: object[] = []
  let worked = false
  return async ({ news }) => {
    for (const [, id = ''] of news.matchAll(/Your task (t\d+)/g)) {
      steps.push({ id, status: 'in_progress' }, { id, status: 'completed' })
      seen.push(id)
    }
    const step = steps.shift()
    const account = worked ? `Completed ${seen.join(', ')}.` : 'IDLE'
    worked = step !== undefined
    await sleep(Math.random() * 100)
    return step ? call('room_task_update', step) : say(account)
  }
}

/** Three layers of eight. Each task after the first layer waits for two tasks of other members. */
async function chairRequests(rig: Rig, chair: Chat): Promise<number> {
  const names = Array.from({ length: MEMBERS }, (_, nth) => `m${nth}`)
  for (const name of names) rig.model.script(`You are ${name} in the room "graph"`, worker())
  const calls = Array.from({ length: TASKS }, (_, nth) => {
    const above = (Math.floor(nth / MEMBERS) - 1) * MEMBERS
    const depends_on = above < 0 ? [] : [1, 3].map((shift) => `t${above + ((nth + shift) % MEMBERS) + 1}`)
    return {
      name: 'room_task_create',
      args: { subject: `Job ${nth + 1}`, owner: names[nth % MEMBERS], depends_on },
    }
  })
  chair.will(call('room_open', plan('graph', names)), { calls })
  chair.otherwise = ({ news }) =>
    news.includes('All tasks are completed (') ? call('room_close') : say('ok')
  await chair.prompt('Work through the graph.')
  await chair.hears(`"tasks":{"completed":${TASKS},"open":[]}`)
  await chair.idle()
  return chair.requests.length
}

async function burstRequests(rig: Rig, chair: Chat): Promise<number> {
  const gate = latch()
  const busy = rig.model.script('You are busy in the room "burst"', [
    gate.before(call('glob', { pattern: '*' })),
  ])
  busy.otherwise = say('IDLE')
  await chair.json('room_open', plan('burst', ['busy']))
  await gate.reached
  await chair.callAll(
    Array.from({ length: BURST }, (_, nth) => ({
      name: 'room_send',
      args: { to: 'busy', message: `Note ${nth + 1}.` },
    })),
  )
  gate.open()
  await busy.hears(`Note ${BURST}.`)
  await until('the member to be idle', async () =>
    (await chair.command('/agents-group-work status')).includes('busy: done'),
  )
  return busy.requests.length - 1
}

export default async function groupWork(): Promise<Figure[]> {
  await using stock = await Rig.create({ packages: [] })
  await using rig = await Rig.create({ packages: ['group-work'] })
  const chair = (): Promise<Chat> => rig.chat({ preset: 'group-work' })
  return [
    {
      name: "The chair's requests, for 8 members and 24 tasks",
      value: await chairRequests(rig, await chair()),
      unit: 'requests',
      atMost: 6,
    },
    {
      name: 'What 20 messages cost a busy member',
      value: await burstRequests(rig, await chair()),
      unit: 'requests',
      atMost: 1,
    },
    {
      name: 'Bytes added to a request of a conversation that chairs nothing',
      value: await addedBytes(rig, stock),
      unit: 'bytes',
      atMost: 0,
    },
  ]
}
