import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { bash, call, count, hang, latch, Puppet, say, sharedRig } from '@dsh-muster/tools/vitest'
import { expect, test } from 'vitest'
import { cast, hearsEnd, spawn, start } from '../../../background-agents/tests/helpers.ts'
import { calling, laterHost, onlyInDisguise, released } from './helpers.ts'

const options = laterHost(['delegations', 'background-agents'])
const rig = await sharedRig(options)
onlyInDisguise()

const HOST_WORDS = /Muster has mail|sent a message/
const write = call('write', { file_path: 'made.txt', content: 'x' })

test('an agent is started, steered and continued, and reads only its mail', async () => {
  const chat = await rig.chat()
  const gate = latch()
  const moves = [gate.before(bash('true')), say('First.'), say('Second.')]
  const agent = await start(rig, chat, 'a', moves, { persona: 'You are {{keen}}.' })
  await gate.reached
  await chat.json('bg_message', { agent_id: 'a', message: 'Mind the gap.' })
  gate.open()
  await hearsEnd(chat, 'a', 'done')
  await chat.json('bg_message', { agent_id: 'a', message: 'Once more.' })
  await chat.hears('Second.')

  expect(agent.requests).toHaveLength(3)
  expect(agent.requests[0].system).toContain('You are {{keen}}.')
  expect(agent.requests[0].text).toContain(`Use \`send_message\` to "${chat.id}" only for interim news.`)
  expect(agent.requests[1].news).toContain('Mind the gap.')
  expect([agent.args.task, 'Mind the gap.', 'Once more.'].map((each) => count(agent.text, each))).toEqual([
    1, 1, 1,
  ])
  expect(agent.text).not.toMatch(HOST_WORDS)
  expect(chat.text).not.toContain('Background subagent')
})

test('what an agent sends its parent is part of its result, and wakes no one', async () => {
  const chat = await rig.chat()
  await start(rig, chat, 'a', [call('send_message', { agent: 'lead', message: 'It is 42.' }), say('Sent.')])
  expect((await hearsEnd(chat, 'a', 'done')).news).toContain('Answer:\nIt is 42.\n\nSent.')
  expect(chat.text).not.toMatch(HOST_WORDS)
})

test('a read-only agent is offered no tool that writes, and is refused one', async () => {
  const chat = await rig.chat()
  const child = rig.model.script('Look at it', [write, say('Could not.')])
  const { id } = await chat.json('delegate', { prompt: 'Look at it', agent: 'general' })
  await chat.hears(`Delegation ${id}: done`)
  expect(child.requests[0].tools).toContain('read')
  expect(child.requests[0].tools.filter((tool) => /write|edit|bash|patch/.test(tool))).toEqual([])
  expect(child.requests[0].system).toContain('You research one question')
  expect(existsSync(join(chat.workspace, 'made.txt'))).toBe(false)
})

test('a receipt lists the files that a patch really changed', async () => {
  const chat = await rig.chat()
  const input = '*** Begin Patch\n*** Add File: a.txt\n+a\n*** Add File: b.txt\n+b\n*** End Patch'
  await start(rig, chat, 'a', [call('apply_patch', { input }), say('Patched.')])
  expect((await hearsEnd(chat, 'a', 'done')).news).toContain('Files written: "a.txt"\n')
})

test('a read-only agent that cannot be taken out of Code Mode is refused', async () => {
  const chat = await rig.chat({ preset: 'code' })
  const child = rig.model.script('Look in code', [say('Ran.')])
  const code = "return tools.delegate({ prompt: 'Look in code', agent: 'general' })"
  await chat.call('run_code', { code, description: 'Delegate' })
  await expect.poll(() => chat.command('/agents')).toMatch(/: failed .*cannot take it out of Code Mode/)
  expect(child.requests).toEqual([])
})

test('`wait_agent` ends with an agent, whether that comes during the call or just before it', async () => {
  const chat = await rig.chat()
  const [first, second] = [latch(), latch()]
  await start(rig, chat, 'a', [first.before(say('From a.'))])
  await start(rig, chat, 'b', [second.before(say('From b.'))])
  await chat.idle()
  const root = new Puppet(rig.model)
  rig.model.cast(chat.id, root.actor)
  await chat.prompt('Wait for them.')

  const during = root.call('wait_agent')
  await calling(chat, 3)
  first.open()
  await during
  expect((await root.ready()).news).toContain('From a.')

  second.open()
  const removals = async () => (await chat.history()).filter(({ data }) => data.outcome === 'canceled')
  await expect.poll(removals).toHaveLength(2)
  await root.call('wait_agent')
  expect((await root.ready()).news).toContain('From b.')
  expect(root.actor.text).not.toMatch(HOST_WORDS)
})

test('an agent in `wait_agent` holds no slot', async () => {
  const chat = await rig.chat()
  const gate = latch()
  const leaf = cast(rig, 'leaf', [gate.before(say('From the leaf.'))])
  await start(rig, chat, 'branch', [spawn(leaf), call('wait_agent'), say('Passed on.')])
  expect(await chat.sees('branch', 'waiting')).toContain('for its own agents')
  gate.open()
  await chat.hears('Passed on.')
})

test('a parent that is unloaded while it waits is loaded again for the result', async () => {
  const chat = await rig.chat()
  const gate = latch()
  const leaf = cast(rig, 'leaf', [gate.before(say('From the leaf.'))])
  const moves = [call('background_agent', leaf.args), say('Waiting.'), say('Passed on.')]
  const branch = await start(rig, chat, 'branch', moves)
  await released(chat, branch)
  await chat.sees('branch', 'waiting')
  gate.open()
  expect((await hearsEnd(chat, 'branch', 'done')).news).toContain('Passed on.')
  expect(branch.requests[2].news).toContain('From the leaf.')
})

test("the host's notice of its own child is kept when that child leaves others at work", async () => {
  const chat = await rig.chat()
  const gate = latch()
  const leaf = cast(rig, 'leaf', [gate.before(say('From the leaf.'))])
  const delegate = call('subagent', { description: 'leaf', prompt: leaf.args.task })
  const branch = cast(rig, 'branch', [delegate, say('From the branch.')])
  await chat.call('subagent', { description: 'branch', prompt: branch.args.task })
  await released(chat, branch)
  gate.open()
  await chat.sees('branch', 'done')
  await chat.hears('From the branch.')
  expect(count(chat.text, 'From the branch.')).toBe(1)
})

test('a headless run waits for its agent', async () => {
  const agent = cast(rig, 'a', [say('It is 42.')])
  const root = rig.model.script('Find the number', [call('background_agent', agent.args)])
  root.otherwise = ({ text }) => say(text.includes('It is 42.') ? 'The number is 42.' : 'Waiting.')
  const run = await rig.headless('Find the number')
  expect([await run.exited, run.stdout, run.stderr]).toEqual([0, 'The number is 42.\n', ''])
})

test('after a crash an agent carries on, still held to its tools', async () => {
  const chat = await rig.chat()
  const agent = await start(rig, chat, 'a', [hang, write, say('Back.')], {
    tool_filter: { deny: ['write'] },
  })
  await agent.request(1)
  await chat.host.restart()
  await hearsEnd(chat, 'a', 'done')
  expect(count(agent.text, agent.args.task)).toBe(1)
  expect(agent.requests[1].tools).not.toContain('write')
  expect(existsSync(join(chat.workspace, 'made.txt'))).toBe(false)
})

test('an agent that is loaded without its parent keeps its persona and its mask', async () => {
  const chat = await rig.chat()
  const policy = { persona: 'You are a leaf.', tool_filter: { deny: ['delegate'] } }
  const leaf = cast(rig, 'leaf', [say('First.'), say('Again.')], policy)
  await start(rig, chat, 'branch', [call('background_agent', leaf.args)])
  await hearsEnd(chat, 'branch', 'done')
  await chat.idle()
  await chat.host.restart('SIGTERM')
  await chat.call('send_message', { agent: leaf.requests[0].session, message: 'Once more.' })
  const { system, tools } = await leaf.request(2)
  expect(system).toContain('You are a leaf.')
  expect([tools.includes('background_agent'), tools.includes('delegate')]).toEqual([true, false])
})

test('a provider that is not loaded is refused with the names of those that are', async () => {
  const chat = await rig.chat()
  rig.home.configure('web', { 'background-agents': { provider: 'nowhere' } }, options.patch)
  await expect
    .poll(() => chat.call('background_agent', { task: 'Work' }))
    .toContain('Set `provider` to one of: spawn, fork. [bad-provider]')
})
