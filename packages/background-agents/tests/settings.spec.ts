import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { bash, call, hang, latch, ownRig, say, sharedRig, until } from '@dsh-muster/tools/vitest'
import { expect, test } from 'vitest'
import { builtIn, cast, hearsEnd, look, start, startAll, withSettings } from './helpers.ts'

const rig = await sharedRig(
  withSettings({
    maxBackgroundAgents: 1,
    maxQueuedAgents: 1,
    maxUnattendedWakes: 3,
    approvals: 'ask',
    approvalTimeoutMs: 10_000,
    allowedChildTools: ['read'],
    maxChildDepth: 2,
    childModel: 'deepseek-v4-pro',
  }),
)

// These timers have a host of their own, since on a busy machine they would go off in the other tests.
const hasty = await sharedRig(
  withSettings({
    maxBackgroundAgents: 1,
    stallTimeoutMs: 3000,
    idleTimeoutMinutes: 0.05,
    idleSweepIntervalMs: 200,
  }),
)

const escalate = (file) =>
  call('bash', {
    command: `touch ${file}`,
    description: 'Touch',
    sandbox_permissions: 'danger-full-access',
    justification: 'Needed',
  })

test.concurrent('a silent model is a stall, and a long tool call is not', async () => {
  const chat = await hasty.chat()
  // The second agent waits for the first one's slot, and that wait is no stall either.
  await startAll(chat, [
    cast(hasty, 'silent', hang),
    cast(hasty, 'patient', [bash('sleep 4'), say('Slept.')]),
  ])
  expect((await hearsEnd(chat, 'silent', 'paused')).news).toContain('the model sent nothing for 3s, twice')
  await hearsEnd(chat, 'patient', 'done')
})

test.concurrent('the limits of the row are kept', async () => {
  const chat = await rig.chat()
  const first = cast(rig, 'first', [bash('sleep 60')])
  const results = await startAll(chat, [
    cast(rig, 'deep', [], { max_depth: 3 }),
    cast(rig, 'masked', [], { tool_filter: { allow: ['bash'] } }),
    first,
    cast(rig, 'second'),
    cast(rig, 'third'),
  ])
  expect(results.map((text) => /\[([a-z-]+)\]/.exec(text)?.[1] ?? JSON.parse(text).status)).toEqual([
    'too-deep',
    'unknown-tool',
    'running',
    'queued',
    'queue-full',
  ])
  expect((await first.request(1)).model).toBe('deepseek-v4-pro')
  await chat.command('/agents stop first')
  await chat.sees('second', 'done')
})

test.concurrent('a built-in child waits for a slot too, and a withdrawn message leaves an agent as it was', async () => {
  const chat = await rig.chat()
  const early = await start(rig, chat, 'early', [say('Done.')])
  await hearsEnd(chat, 'early', 'done')
  await start(rig, chat, 'holder', [bash('sleep 60')])
  await chat.command('/agents send early Never mind.')
  await chat.sees('early', 'queued')
  await chat.command('/agents withdraw early')
  expect(await chat.command('/agents result early')).toMatch(/^early: done/)
  const stock = cast(rig, 'stock', [say('Stock ends.')])
  await chat.call('subagent', builtIn(stock))
  await chat.sees('stock', 'queued')
  expect(stock.requests).toEqual([])
  await chat.command('/agents stop holder')
  await chat.hears('Stock ends.')
  expect(early.requests).toHaveLength(1)
})

test.concurrent('notices stop waking a conversation that no person attends, and the chat says so', async () => {
  const chat = await rig.chat()
  const gate = latch()
  const agent = await start(rig, chat, 'a', [gate.before(say('Round.'))])
  await chat.idle()
  // The agent answers only once the chat is idle, so that each ending is a wake.
  agent.otherwise = () => chat.idle().then(() => say('Round.'))
  chat.otherwise = ({ results }) =>
    results.length > 0 ? say('Sent.') : call('bg_message', { agent_id: 'a', message: 'Again.' })
  gate.open()
  await agent.request(4)
  await until('the last round', async () => !(await chat.command('/agents')).includes('running'))
  expect((await chat.history()).map(({ data }) => data.source?.summary)).toContainEqual(
    expect.stringContaining('Woken 3 times'),
  )
  chat.otherwise = say('ok')
  await chat.prompt('I am back.')
  expect((await chat.hears('I am back.')).news).toContain('status="done"')
  expect(agent.requests).toHaveLength(4)
})

test.concurrent('an approval goes to the person, with the agent and the exact call', async () => {
  const asks = await (await rig.web()).asks()
  const chat = await rig.chat()
  await start(rig, chat, 'asker', [escalate('allowed'), escalate('ignored'), say('Done.')])
  const ask = await until('a question', () =>
    asks.find(({ kind, session }) => kind === 'question' && session === chat.id),
  )
  expect(JSON.stringify(ask.request)).toMatch(/asker.*touch allowed/)
  expect(await chat.sees('asker', 'waiting')).toContain('for a person to approve bash')
  await ask.answer({ answers: [{ id: 'approval', selected: ['Allow once'] }] })
  expect((await hearsEnd(chat, 'asker', 'done')).news).toContain('Denied (1): "bash: touch ignored"')
  expect(['allowed', 'ignored'].map((file) => existsSync(join(chat.workspace, file)))).toEqual([true, false])
})

test.concurrent('a quiet agent folds into a count, and a message brings it back', async () => {
  const chat = await hasty.chat()
  await start(hasty, chat, 'old', [say('One.'), say('Two.')])
  await until('the archive', async () => (await chat.command('/agents')).includes('1 archived'))
  expect(await chat.json('bg_list')).toEqual({ agents: [], archived: 1 })
  await chat.json('bg_message', { agent_id: 'old', message: 'Again.' })
  expect((await chat.hears('Two.')).news).toContain('status="done"')
})

test('settings apply live, and switching the row off and on leaves nothing behind and loses nothing', async () => {
  const own = await ownRig(withSettings({ reportDelivery: 'wakeup' }))
  const chat = await own.chat()
  const gate = latch()
  const agent = await start(own, chat, 'a', [gate.before(look({ text: 'Getting on.' })), hang, say('Done.')])
  await chat.idle()
  gate.open()
  await chat.hears('Getting on.')
  await agent.request(2)

  own.home.configure('web', { 'background-agents': { provider: 'nowhere' } })
  await expect
    .poll(() => chat.call('background_agent', { task: ' x', max_depth: -1 }))
    .toContain('"nowhere" is not loaded')
  await chat.sees('a', 'running')

  own.home.configure('web', { 'background-agents': false })
  await expect.poll(() => chat.command('/agents').catch(() => 'gone')).toBe('gone')
  const stock = cast(own, 'stock', [say('Stock ends.')])
  await chat.call('subagent', builtIn(stock))
  expect(
    (await chat.hears('Stock ends.')).tools.filter((tool) => /^(bg_|background_agent)/.test(tool)),
  ).toEqual([])

  own.home.configure('web', {})
  await hearsEnd(chat, 'a', 'done')
  expect((await chat.json('bg_list')).agents).toMatchObject([
    { name: 'a' },
    { name: 'stock', status: 'done' },
  ])
})
