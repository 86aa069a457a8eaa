import {
  count,
  DEFAULT_MODEL,
  hang,
  latch,
  ownRig,
  say,
  sharedRig,
  sleep,
  until,
} from '@dsh-muster/tools/vitest'
import { expect, test } from 'vitest'
import { cast, endings, hearsEnd, look, spawn, start, startAll, withSettings } from './helpers.ts'

// An outage concerns every conversation on the host, so these tests take turns.
const rig = await sharedRig(withSettings({ maxBackgroundAgents: 2 }))

const DOWN = { status: 503, text: 'Service unavailable' }
const BUSY = { status: 429, text: 'Slow down', retryAfter: 1 }

/** Starts agents that take a step and answer. Those that have a slot wait in their first request until `go`. */
async function crew(on, chat, size) {
  const gate = latch()
  const agents = Array.from({ length: size }, (_, nth) =>
    cast(on, `n${nth}`, [gate.before(look()), say('Done.')]),
  )
  await startAll(chat, agents)
  await Promise.all(agents.slice(0, 2).map((agent) => agent.request(1)))
  await chat.idle()
  return { agents, go: gate.open }
}

test("after the host's own retries agents wait together, the queue stays, and all finish", async () => {
  const chat = await rig.chat()
  const { agents, go } = await crew(rig, chat, 5)
  rig.model.outage = DOWN
  go()
  expect(await chat.sees('n0', 'waiting')).toMatch(
    /for the provider, with the next try at \d\d:\d\d:\d\d \(SERVER: Service unavailable/,
  )
  await chat.sees('n1', 'waiting')
  expect(count(await chat.command('/agents'), ': queued · for the provider')).toBe(3)
  const before = rig.model.turnedAway.length
  await until('a probe', () => rig.model.turnedAway.length > before)
  await sleep(500)
  expect(rig.model.turnedAway.length - before).toBe(1)
  rig.model.outage = undefined
  for (const { args } of agents) await hearsEnd(chat, args.label, 'done')
  expect(agents.flatMap(({ args }) => endings(chat.text, args.label))).toEqual(Array(5).fill('done'))
})

test('a stream that ends early, or that the provider gives up on, is asked for again', async () => {
  const chat = await rig.chat()
  const broken = await start(rig, chat, 'broken', [say('Half a', { ending: 'broken' }), say('Whole.')])
  await start(rig, chat, 'overloaded', [say('Half b', { ending: 'overloaded' }), say('Whole.')])
  for (const name of ['broken', 'overloaded']) await hearsEnd(chat, name, 'done')
  expect(broken.requests).toHaveLength(2)
  expect(await chat.json('bg_result', { agent_id: 'broken' })).toMatchObject({ text: 'Whole.' })
})

test('an agent whose own request keeps failing while others succeed ends failed', async () => {
  const chat = await rig.chat()
  const healthy = await start(rig, chat, 'healthy', () => sleep(100).then(() => look()))
  await start(rig, chat, 'poisoned', () => ({ ...DOWN, retryAfter: 1 }))
  expect((await hearsEnd(chat, 'poisoned', 'failed')).news).toContain('Service unavailable')
  healthy.otherwise = say('Done.')
  await hearsEnd(chat, 'healthy', 'done')
})

test('failures that others come through count against no one', async () => {
  const chat = await rig.chat()
  const flaky = { ...DOWN, retryAfter: 1 }
  // Both fail in each round. The one that started first then probes, and comes through.
  const rounds = Array.from({ length: 6 }, () => [latch(), latch()])
  const failsWith = (mine, theirs) => () => (mine.open(), theirs.before(flaky)())
  await start(rig, chat, 'other', [...rounds.flatMap(([a, b]) => [failsWith(a, b), look()]), say('Done.')])
  await start(rig, chat, 'unlucky', [...rounds.map(([a, b]) => failsWith(b, a)), say('Through.')])
  expect((await hearsEnd(chat, 'unlucky', 'done')).news).toContain('Through.')
  await hearsEnd(chat, 'other', 'done')
})

test('past outageWaitHours all are paused, with one notice, and resume all continues them', async () => {
  const own = await ownRig(withSettings({ maxBackgroundAgents: 2, outageWaitHours: 0.001 }))
  const chat = await own.chat()
  const { agents, go } = await crew(own, chat, 3)
  own.model.outage = BUSY
  go()
  for (const { args } of agents)
    expect(await chat.sees(args.label, 'paused')).toContain('the provider has been failing')
  await chat.shows('type /agents resume all')
  own.model.outage = undefined
  expect(await chat.command('/agents resume ALL')).toBe('Continued n0, n1, n2.')
  for (const { args } of agents) await hearsEnd(chat, args.label, 'done')
  expect(count(chat.text, 'the provider has been failing')).toBe(1)
  expect(endings(chat.text, 'n0')).toEqual(['done'])
})

test.for(['branch', 'leaf'])(
  'a parent is paused with its child, and both go on when %s is resumed',
  async (name) => {
    const chat = await rig.chat()
    const gate = latch()
    const leaf = cast(rig, 'leaf', [gate.before({ status: 401, text: 'Bad key' }), say('From the leaf.')])
    const branch = await start(rig, chat, 'branch', [spawn(leaf)])
    branch.otherwise = ({ text }) => say(text.includes('From the leaf.') ? 'Passed on.' : 'Waiting.')
    await chat.sees('branch', 'waiting')
    await chat.idle()
    gate.open()
    expect(await chat.sees('branch', 'paused')).toContain('does not accept the key')
    await chat.command(`/agents resume ${name}`)
    expect((await hearsEnd(chat, 'branch', 'done')).news).toContain('Passed on.')
  },
)

test('no credit pauses those at work and holds the queue, and they go on with the model that the chat has then', async () => {
  const chat = await rig.chat()
  const { agents, go } = await crew(rig, chat, 4)
  rig.model.outage = { status: 402, text: 'Insufficient Balance' }
  go()
  for (const name of ['n0', 'n1']) expect(await chat.sees(name, 'paused')).toContain('has no credit')
  expect(await chat.sees('n3', 'queued')).toContain('has no credit')
  expect(agents[2].requests).toEqual([])
  rig.model.outage = undefined
  await chat.selectModel('deepseek-v4-pro')
  await chat.prompt('Use this one.')
  await chat.hears('Use this one.')
  await chat.command('/agents resume all')
  for (const { args } of agents) await hearsEnd(chat, args.label, 'done')
  expect(agents[0].requests.map(({ model }) => model)).toEqual([DEFAULT_MODEL, 'deepseek-v4-pro'])
  expect(agents[0].requests[1].system).not.toContain(DEFAULT_MODEL)
  expect(count(chat.text, 'has no credit')).toBe(1)
  await chat.selectModel(DEFAULT_MODEL)
})

test("a person's message does not wait behind a root that waits", async () => {
  const chat = await rig.chat()
  const gate = latch()
  await start(rig, chat, 'a', [gate.before(say('Done.'))])
  await chat.idle()
  chat.will({ ...BUSY, retryAfter: 600 })
  gate.open()
  await chat.shows('Muster keeps trying')
  await chat.prompt('Are you there?')
  expect((await chat.hears('Are you there?')).text).toContain('status="done"')
})

test("Retry-After holds across a restart, for agents and for a root's wake", async () => {
  const own = await ownRig(withSettings())
  const chat = await own.chat()
  const [first, second] = [latch(), latch()]
  const slow = await start(own, chat, 'slow', [second.before(look()), say('Slow is done.')])
  await start(own, chat, 'quick', [first.before(say('Quick is done.'))])
  await chat.idle()
  chat.will({ ...BUSY, retryAfter: 15 })
  first.open()
  const refused = await hearsEnd(chat, 'quick', 'done')
  await chat.shows('Muster keeps trying')
  second.open()
  await chat.sees('slow', 'waiting')
  const seen = chat.requests.length
  await chat.host.restart()
  const next = [await slow.request(2), await chat.request(seen + 1)]
  for (const { receivedAt } of next) expect(receivedAt - refused.repliedAt).toBeGreaterThanOrEqual(14_900)
  await hearsEnd(chat, 'slow', 'done')
  expect(count(chat.text, 'Quick is done.')).toBe(1)
})

test('a stalled request is made again once, and a sleeping machine is no stall', async () => {
  const own = await ownRig(withSettings({ stallTimeoutMs: 4000 }))
  const chat = await own.chat()
  const gate = latch()
  const sleeper = await start(own, chat, 'sleeper', [gate.before(say('Awake.'))])
  await gate.reached
  chat.host.process.child.kill('SIGSTOP')
  await sleep(7000)
  chat.host.process.child.kill('SIGCONT')
  await sleep(300)
  gate.open()
  await start(own, chat, 'once', [hang, say('Second try.')])
  expect((await hearsEnd(chat, 'sleeper', 'done')).news).toMatch(/; time [0-6]s;/)
  expect(sleeper.requests).toHaveLength(1)
  await hearsEnd(chat, 'once', 'done')
})

test('a headless run waits an outage out, and ends when there is no credit', async () => {
  const own = await ownRig(withSettings({ maxBackgroundAgents: 1 }))
  const patient = cast(own, 'patient', [BUSY, say('Came through.')])
  const root = own.model.script('Wait it out.', [spawn(patient)])
  root.otherwise = ({ text }) => say(text.includes('Came through.') ? 'It came through.' : 'Waiting.')
  const waited = await own.headless('Wait it out.')
  await waited.exited
  expect(waited.stdout).toContain('It came through.')

  const gate = latch()
  const [poor, next] = [
    cast(own, 'poor', [gate.before({ status: 402, text: 'Insufficient Balance' })]),
    cast(own, 'next'),
  ]
  const late = cast(own, 'late', [{ status: 402, text: 'Insufficient Balance' }])
  own.model.script('Run out.', [spawn(poor), spawn(next), () => (gate.open(), say('Waiting.')), spawn(late)])
  const broke = await own.headless('Run out.')
  await broke.exited
  expect(broke.stderr).toMatch(/agent "next" ended as paused: .*has no credit/)
  expect(broke.stderr).toMatch(/agent "late" ended as paused: .*has no credit/)
  expect(next.requests).toEqual([])
})
