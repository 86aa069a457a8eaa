import { expect } from 'vitest'
import { publicPackages, Puppet, say } from '../src/index.ts'

export const PLUGINS = publicPackages().flatMap(({ name, isDshPlugin }) => (isDshPlugin ? [name] : []))

let serial = 0

export async function startChild(rig, preset) {
  const chat = await rig.chat({ preset })
  const child = new Puppet(rig.model)
  await chat.call('subagent', { description: 'child', prompt: child.cue, run_in_background: true })
  return { chat, child }
}

async function fencedChild(rig, preset) {
  const { chat, child } = await startChild(rig, preset)
  await child.ready()
  expect(child.folder).toContain('/muster/work/')
  await child.finish('Fenced and done.')
  await chat.hears('Fenced and done.')
  return chat
}

/** One real use of each plugin, in a conversation of its own, which it returns. */
export const FEATURES = {
  async 'background-agents'(rig) {
    const chat = await rig.chat()
    const task = `Errand ${++serial}.`
    rig.model.script(task, [say('Errand run.')])
    await chat.json('background_agent', { task })
    expect((await chat.hears('Errand run.')).news).toContain('status="done"')
    return chat
  },
  async delegations(rig) {
    const chat = await rig.chat()
    await chat.json('delegate', { prompt: 'Look around.', agent: 'explore' })
    expect((await chat.hears('<task-notification')).news).toContain('done')
    return chat
  },
  async 'team-rooms'(rig) {
    const [owner, guest] = [await rig.chat(), await rig.chat()]
    const room = `room-${++serial}`
    await owner.command(`/room create ${room}`)
    await guest.command(`/room join ${room} as guest`)
    await owner.command('/room send Welcome.')
    await guest.hears('Welcome.')
    await owner.command(`/room delete ${room}`)
    return guest
  },
  async 'group-work'(rig) {
    const chat = await rig.chat({ preset: 'group-work' })
    const goal = `Goal ${++serial}.`
    rig.model.script(goal, [say('Goal reached.')])
    await chat.json('room_open', {
      name: 'room',
      goal,
      stopWhen: 'Reached.',
      members: [{ name: 'a', role: 'worker' }],
    })
    await chat.hears('Goal reached.')
    expect((await chat.json('room_close')).members).toMatchObject([{ status: 'done' }])
    return chat
  },
  'workspace-guard': (rig) => fencedChild(rig),
  'root-planner': (rig) => fencedChild(rig, 'root-planner'),
  async panel(rig) {
    const chat = await rig.chat()
    await chat.call('subagent', { description: 'shown', prompt: 'Say ok.', run_in_background: true })
    const watch = { type: 'client-request', rpcId: 'a', method: 'watch', payload: {} }
    const response = await chat.host.connection.post('/muster/watch', watch)
    expect(await response.text()).toContain(`"root":"${chat.id}"`)
    return chat
  },
  async verify(rig) {
    const chat = await rig.chat()
    await chat.call('glob', { pattern: '*' })
    await chat.idle()
    expect(await chat.command('/verify-session')).toContain('standard')
    return chat
  },
}
