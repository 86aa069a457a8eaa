import { call, latch, say, sleep, until } from '@dsh-muster/tools/vitest'

export const withSettings = (settings = {}, others = []) => ({
  packages: ['group-work', ...others],
  rows: { 'group-work': settings },
})

export const IDLE = say('IDLE')
export const send = (to, message) => call('room_send', { to, message })
export const update = (id, status, extra = {}) => call('room_task_update', { id, status, ...extra })

let looks = 0

/** A quick call that differs from every other. */
export const look = (extra = {}) => call('glob', { pattern: `*.${++looks}` }, extra)

let rooms = 0

/** Scripts members by name, each with moves and then IDLE, and returns them with the arguments of `room_open`. */
export function cast(rig, scripts, extras = {}) {
  const name = `room ${++rooms}`
  const actors = {}
  for (const [member, moves] of Object.entries(scripts)) {
    actors[member] = rig.model.script(`You are ${member} in the room "${name}"`, moves)
    if (Array.isArray(moves)) actors[member].otherwise = IDLE
  }
  const members = Object.keys(scripts).map((member) => ({
    name: member,
    role: `the ${member}`,
    ...extras[member],
  }))
  return { ...actors, plan: { name, goal: 'Ship the site.', stopWhen: 'It is live.', members } }
}

/** Has a new chair open a room of scripted members. */
export async function open(rig, scripts, extras) {
  const chair = await rig.chat({ preset: 'group-work' })
  const members = cast(rig, scripts, extras)
  await chair.json('room_open', members.plan)
  await chair.idle()
  return { chair, ...members }
}

export const status = (chair) => chair.command('/agents-group-work status')

export const shows = (chair, pattern) =>
  until(`the status to show ${pattern}`, async () => pattern.test(await status(chair)))

/** Waits until no member is at work, and the chair has had time to be woken. */
export async function rest(chair) {
  await shows(chair, /^(?![^]*: (running|queued))/)
  await sleep(300)
  await chair.idle()
}

/** A latch, with `move` as what is played once it opens. */
export function held(move) {
  const gate = latch()
  return { ...gate, move: gate.before(move) }
}

export const postsIn = (text) =>
  [...text.matchAll(/<muster-post [^>]*>\n(.*?)\n<\/muster-post>/gs)].map((match) => match[1])
export const roomTools = ({ tools }) => tools.filter((tool) => tool.startsWith('room_'))
