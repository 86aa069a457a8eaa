import { existsSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  bash,
  call,
  DEFAULT_MODEL,
  hang,
  latch,
  Puppet,
  say,
  sharedRig,
  sleep,
} from '@dsh-muster/tools/vitest'
import { expect, test } from 'vitest'
import { builtIn, cast, hearsEnd, look, start, startAll, withSettings } from './helpers.ts'

const rig = await sharedRig(withSettings({ maxBackgroundAgents: 2, commandWaitMs: 6000 }))

test.concurrent('a change of permission reaches an agent at work and one that has ended, in both directions', async () => {
  const chat = await rig.chat()
  const write = (file_path) => call('write', { file_path, content: 'x' })
  const working = new Puppet(rig.model)
  await chat.json('background_agent', { task: working.cue })
  await start(rig, chat, 'ended', [say('One.'), write('through-ended'), say('Two.')])
  await hearsEnd(chat, 'ended', 'done')
  await working.ready()

  await chat.command('/permission read-only')
  await working.bash('touch by-shell')
  await working.call('write', { file_path: 'by-tool', content: 'x' })
  await chat.json('bg_message', { agent_id: 'ended', message: 'Write it for me.' })
  await chat.hears('Two.')
  expect(readdirSync(chat.workspace)).toEqual([])

  await chat.command('/permission workspace-write')
  await working.bash('touch lifted')
  expect(readdirSync(chat.workspace)).toEqual(['lifted'])
  await working.finish()
})

test.concurrent('an agent whose open shell cannot be narrowed is refused its calls, and goes on narrowed', async () => {
  const chat = await rig.chat({ preset: 'minimal' })
  const gate = latch()
  const shell = (command) => call('bash', { command })
  const moves = [
    shell('true'),
    gate.before(shell('touch one')),
    say('Refused.'),
    shell('touch two; echo ran$?'),
    say('Ended.'),
  ]
  const agent = await start(rig, chat, 'a', moves)
  await gate.reached
  await chat.command('/permission read-only')
  gate.open()
  await chat.hears('Refused.')
  expect(agent.requests[2].results[0]).toContain('has narrowed the permission')
  await chat.json('bg_message', { agent_id: 'a', message: 'Go on.' })
  await chat.hears('Ended.')
  expect(agent.requests[4].results[0]).toContain('ran1')
  expect(readdirSync(chat.workspace)).toEqual([])
})

test.concurrent("after Stop, endings wait for the person's next message", async () => {
  const chat = await rig.chat()
  const gate = latch()
  await start(rig, chat, 'a', [gate.before(say('From a.'))])
  await chat.call('subagent', builtIn(cast(rig, 'stock', [gate.before(say('From stock.'))])))
  await chat.idle()
  await chat.will(hang).prompt('Think hard.')
  await chat.hears('Think hard.')
  await chat.cancel()
  await chat.idle()
  const made = chat.requests.length
  gate.open()
  for (const name of ['a', 'stock']) await chat.sees(name, 'done')
  await sleep(1500)
  expect(chat.requests).toHaveLength(made)
  await chat.prompt('I am back.')
  const { news } = await chat.hears('I am back.')
  expect([news, news]).toEqual([expect.stringContaining('From a.'), expect.stringContaining('From stock.')])
})

test.concurrent('stop all stops the working and the queued and wakes no one, and resume all continues them', async () => {
  const chat = await rig.chat()
  await start(rig, chat, 'by name', [hang])
  await chat.command('/agents stop by name')
  const agents = ['a', 'b', 'c'].map((name) => cast(rig, name, name === 'c' ? [] : [hang]))
  await startAll(chat, agents)
  await agents[1].request(1)
  await agents[0].request(1)
  await chat.idle()
  const made = chat.requests.length
  expect(await chat.command('/agents STOP All')).toBe('Stopped a, b, c.')
  await sleep(500)
  expect([chat.requests.length, agents[2].requests.length]).toEqual([made, 0])
  expect(await chat.command('/agents resume all')).toBe('Continued a, b, c.')
  for (const { args } of agents) await hearsEnd(chat, args.label, 'done')
  await chat.sees('by name', 'stopped')
})

test.concurrent('a fork is told where the agents are', async () => {
  const chat = await rig.chat()
  await start(rig, chat, 'scout', [say('Done.')])
  await hearsEnd(chat, 'scout', 'done')
  await chat.idle()
  const fork = await chat.fork()
  rig.model.cast(fork.id, fork)
  const where = new RegExp(`is a fork.*${chat.id}.*scout`)
  expect(await fork.command('/agents')).toMatch(where)
  expect(await fork.call('bg_result', { agent_id: 'scout' })).toMatch(where)
})

const inBackground = (command) =>
  call('bash', { command, description: 'Run a command', run_in_background: true })

test.concurrent('an agent that ends its turn to wait for a command is waiting, and is woken when that ends', async () => {
  const chat = await rig.chat()
  const command = 'until [ -e go ]; do sleep 0.1; done; touch built; exit 3'
  const agent = await start(rig, chat, 'a', [
    inBackground(command),
    say('Waiting for the build.'),
    say('It failed.'),
  ])
  expect(await chat.sees('a', 'waiting')).toContain('for its command "until')
  await chat.call('write', { file_path: 'go', content: '' })
  const { news } = await hearsEnd(chat, 'a', 'done')
  expect(agent.requests[2].news).toContain('exit code: 3')
  expect(news).toMatch(/exit 3" → exit 3\nAnswer:\nIt failed\.\n<\/muster/)
  expect(existsSync(join(chat.workspace, 'built'))).toBe(true)
})

test.concurrent('it waits for so long only, and the receipt says that the command was killed', async () => {
  const chat = await rig.chat()
  const agent = await start(rig, chat, 'a', [
    inBackground('sleep 600'),
    say('The server is up.'),
    say('Done.'),
  ])
  const { news } = await hearsEnd(chat, 'a', 'done')
  expect(agent.requests[2].news).toContain('Still running after 6s: "sleep 600"')
  expect(news).toContain('"sleep 600" → killed when its turn ended')
})

test.for([
  ['archived', (chat) => chat.archive(), 'its conversation was archived'],
  ['whose workspace is removed', (chat) => chat.removeWorkspace(), 'workspace was removed'],
])('the agents of a conversation %s are stopped, with that cause', async ([, putAway, cause]) => {
  const chat = await rig.chat()
  const agents = ['a', 'b', 'c'].map((name) => cast(rig, name, [bash('sleep 60')]))
  await startAll(chat, agents)
  await Promise.all([agents[0].request(1), agents[1].request(1)])
  chat.will(inBackground('until [ -e go ]; do sleep 0.1; done'))
  await chat.prompt('Watch for it.')
  await chat.hears('Watch for it.')
  await chat.idle()
  const made = chat.requests.length
  await putAway(chat)
  // The host would wake the root for its command.
  writeFileSync(join(chat.workspace, 'go'), '')
  for (const { args } of agents) expect(await chat.sees(args.label, 'stopped')).toContain(cause)
  await sleep(500)
  expect([chat.requests.length, ...agents.map(({ requests }) => requests.length)]).toEqual([made, 1, 1, 0])
})

test("the chat's reasoning effort is its agents', from their next step", async () => {
  const chat = await rig.chat()
  await chat.selectModel(DEFAULT_MODEL, 'low')
  const gate = latch()
  const agent = await start(rig, chat, 'a', [gate.before(look()), say('Done.')])
  const stock = cast(rig, 'stock')
  await chat.call('subagent', builtIn(stock))
  await stock.request(1)
  await chat.selectModel(DEFAULT_MODEL, 'max')
  await chat.json('bg_list')
  gate.open()
  await hearsEnd(chat, 'a', 'done')
  expect([...agent.requests, ...stock.requests].map(({ effort }) => effort)).toEqual(['low', 'max', 'low'])
})
