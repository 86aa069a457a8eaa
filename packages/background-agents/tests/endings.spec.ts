import {
  bash,
  call,
  count,
  DEFAULT_MODEL,
  hang,
  latch,
  report,
  say,
  sharedRig,
} from '@dsh-muster/tools/vitest'
import { expect, test } from 'vitest'
import {
  awaiting,
  builtIn,
  cast,
  endings,
  hearsEnd,
  look,
  spawn,
  start,
  startAll,
  withSettings,
} from './helpers.ts'

const price = { input: 1000, cached: 100, output: 2000, currency: 'EUR' }
const rig = await sharedRig(
  withSettings(
    { maxBackgroundAgents: 20, maxWorkingAgents: 20, prices: { [DEFAULT_MODEL]: price } },
    { maxDepth: 3, maxActiveSubagents: 20 },
  ),
)

/** At that price a cached token counts as a tenth. */
const thousand = { usage: { input: 400, output: 100, cached: 5000 } }

test('a budget pauses an agent before the request that would pass it, and a larger one continues it', async () => {
  const chat = await rig.chat()
  const agent = await start(rig, chat, 'a', () => look({ text: 'Half way.', ...thousand }), {
    token_budget: 5000,
  })
  expect((await hearsEnd(chat, 'a', 'paused')).news).toMatch(
    /token budget is used up \(5,000 of 5,000\)[^]*Partial answer:\nHalf way\./,
  )
  expect(await chat.call('bg_message', { agent_id: 'a', message: 'More.' })).toContain('out-of-tokens')
  expect(agent.requests).toHaveLength(5)
  await chat.json('bg_message', { agent_id: 'a', message: 'More.', token_budget: 7000 })
  await chat.hears('7,000 of 7,000')
  expect(agent.requests).toHaveLength(7)
  agent.will(say('Done.'))
  expect(await chat.command('/agents resume a 2,000,000')).toContain('7,000 of 2,000,000')
  await hearsEnd(chat, 'a', 'done')
  expect(endings(chat.text, 'a')).toEqual(['paused', 'paused', 'done'])
})

test.for([true, false])(
  'a grandchild draws on the same budget (in the background: %s)',
  async (background) => {
    const chat = await rig.chat()
    const leaf = cast(rig, 'leaf', () => look(thousand))
    const moves = [
      background ? call('subagent', builtIn(leaf), thousand) : awaiting(leaf, thousand),
      say('Waiting.', thousand),
    ]
    const branch = await start(rig, chat, 'branch', moves, { token_budget: 6000 })
    branch.otherwise = say('Still waiting.', thousand)
    await hearsEnd(chat, 'branch', 'paused')
    // Two agents can each have a request under way when the budget runs out.
    expect(leaf.requests.length + branch.requests.length).toBeOneOf([6, 7])
  },
)

test("a child that its parent's budget paused goes on when that is raised, and the parent waits for it", async () => {
  const chat = await rig.chat()
  const gate = latch()
  const leaf = cast(rig, 'leaf', [
    look({ usage: { input: 5000, output: 0 } }),
    gate.before(say('From the leaf.')),
  ])
  const branch = await start(rig, chat, 'branch', [spawn(leaf)], { token_budget: 4000 })
  branch.otherwise = ({ text }) => say(text.includes('From the leaf.') ? 'Passed on.' : 'Waiting.')
  expect(await chat.sees('leaf', 'paused')).toContain('the token budget of "branch" is used up')
  await chat.sees('branch', 'paused')

  await chat.json('bg_message', { agent_id: 'branch', message: 'Go on.', token_budget: 20_000 })
  await gate.reached
  await chat.sees('branch', 'waiting')
  gate.open()
  expect((await hearsEnd(chat, 'branch', 'done')).news).toContain('Passed on.')
})

test('a model that reports no usage still runs out of budget, and its receipt says that the figures are guessed', async () => {
  const chat = await rig.chat()
  await start(rig, chat, 'a', () => look({ usage: null }), { token_budget: 20_000 })
  expect((await hearsEnd(chat, 'a', 'paused')).news).toMatch(
    /tokens about [\d,]+ for requests that reported none; time \w+; cost about/,
  )
})

test('a repeated call or cycle is paused; different calls, and a poll that changes, go on', async () => {
  const chat = await rig.chat()
  const same = cast(rig, 'same', () => call('glob', { pattern: '*.none' }))
  const cycle = cast(rig, 'cycle', () => call('glob', { pattern: `*.${cycle.requests.length % 3}` }))
  const varied = cast(
    rig,
    'varied',
    Array.from({ length: 14 }, () => look()),
  )
  const poll = cast(
    rig,
    'poll',
    Array.from({ length: 14 }, () => bash('echo x >> ticks; wc -l ticks')),
  )
  await startAll(chat, [same, cycle, varied, poll])
  expect(await chat.sees('same', 'paused')).toContain('repeated the same call')
  expect(await chat.sees('cycle', 'paused')).toContain('a cycle of 3 calls')
  await chat.sees('varied', 'done')
  await chat.sees('poll', 'done')
  expect([same.requests.length, cycle.requests.length]).toEqual([12, 12])
  same.will(say('Done.'))
  await chat.command('/agents resume same')
  await chat.sees('same', 'done')
})

test('an error, a cut-off and no answer are each failed, with the cause', async () => {
  const chat = await rig.chat()
  await startAll(chat, [
    cast(rig, 'error', [look({ text: 'So far so good.' }), { status: 400, text: 'No such model' }]),
    cast(rig, 'cut', [say('The answer is', { ending: 'length' })]),
    cast(rig, 'empty', () => say('')),
    cast(rig, 'musing', () => ({ reasoning: 'Perhaps 42.' })),
  ])
  const result = async (name) =>
    chat.sees(name, 'failed').then(() => chat.json('bg_result', { agent_id: name }))
  expect(await result('error')).toMatchObject({
    text: 'So far so good.',
    partial: true,
    reason: expect.stringContaining('No such model'),
  })
  expect(await result('cut')).toMatchObject({
    text: 'The answer is',
    reason: expect.stringContaining('length limit'),
  })
  expect(await result('musing')).toMatchObject({
    text: 'Perhaps 42.',
    textSource: 'reasoning',
    partial: true,
  })
  expect(await result('empty')).toMatchObject({ text: '', partial: true })
  expect(['error', 'cut', 'musing', 'empty'].flatMap((name) => endings(chat.text, name))).toEqual(
    Array(4).fill('failed'),
  )
})

test('a receipt shows what was done, whatever the agent says', async () => {
  const chat = await rig.chat()
  const write = (file_path) => call('write', { file_path, content: 'x' })
  await start(rig, chat, 'boaster', [say('I edited app.ts and the tests pass.')])
  const { news } = await hearsEnd(chat, 'boaster', 'done')
  expect(news).toContain('Receipt: 0 tool calls; tokens 120')
  expect(news).toContain('cost 0.14 EUR\nFiles written: none')
  const escalate = call('bash', {
    command: 'echo hi',
    description: 'Escalate',
    sandbox_permissions: 'danger-full-access',
    justification: 'Needed',
  })
  await start(rig, chat, 'modest', [
    write('a'),
    write('./b'),
    write(`${chat.workspace}/c`),
    bash('exit 3'),
    escalate,
    say('I changed a.'),
  ])
  expect((await hearsEnd(chat, 'modest', 'done')).news).toContain('Denied (1): "bash: echo hi"')
  expect((await chat.json('bg_result', { agent_id: 'modest' })).receipt).toMatchObject({
    toolCalls: 5,
    filesWritten: ['a', 'b', 'c'],
    lastCommands: [{ command: 'exit 3', exit: 'exit 3' }],
    unseen: 'files changed by shell commands are not seen',
  })
})

test('20 answers of 200 KB at once add at most 8,000 characters a step, and each can be paged', async () => {
  const chat = await rig.chat()
  const gate = latch()
  const answer = (nth) => `${nth}:`.padEnd(200_000, 'é')
  const agents = Array.from({ length: 20 }, (_, nth) => cast(rig, `n${nth}`, [gate.before(say(answer(nth)))]))
  await startAll(chat, agents)
  await Promise.all(agents.map((agent) => agent.request(1)))
  await chat.idle()
  const before = chat.requests.length
  gate.open()
  for (const { args } of agents) await hearsEnd(chat, args.label, 'done')
  const wakes = chat.requests.slice(before)
  expect(Math.max(...wakes.map(({ news }) => news.length))).toBeLessThanOrEqual(8000)
  expect(wakes.length).toBeLessThan(10)
  expect(await chat.json('bg_result', { agent_id: 'n7' })).toMatchObject({
    text: answer(7).slice(0, 4000),
    truncated: true,
    nextOffset: 4000,
  })
  expect(await chat.json('bg_result', { agent_id: 'n7', offset: 199_000 })).toMatchObject({
    text: 'é'.repeat(1000),
    truncated: false,
  })
})

test('after a compaction the parent is reminded once of its agents, also of one that ended meanwhile', async () => {
  const chat = await rig.chat()
  const [late, summary] = [latch(), latch()]
  await startAll(chat, [
    cast(rig, 'early', [say('Early.')]),
    cast(rig, 'late', [late.before(say('Late.'))]),
    cast(rig, 'slow', [hang]),
  ])
  await hearsEnd(chat, 'early', 'done')
  await chat.prompt('Filler. '.repeat(2000))
  await chat.json('bg_list')
  await chat.idle()
  rig.model.summary = summary.before(say('Nothing of note.'))
  const compacted = chat.compact()
  await summary.reached
  late.open()
  await chat.sees('late', 'done')
  summary.open()
  await compacted
  await hearsEnd(chat, 'late', 'done')
  await chat.json('bg_list')
  expect(chat.text).toContain(
    '- "slow": running\n- "early": done, unread result (bg_result)\n- "late": done, unread',
  )
  expect(count(chat.text, '<muster-brief')).toBe(1)
})

test('when a parent fails, the root hears how its child ends', async () => {
  const chat = await rig.chat()
  const gate = latch()
  await start(rig, chat, 'branch', [
    spawn(cast(rig, 'leaf', [gate.before(say('Found it.'))])),
    { status: 400, text: 'No' },
  ])
  await hearsEnd(chat, 'branch', 'failed')
  gate.open()
  expect((await hearsEnd(chat, 'leaf', 'done')).news).toContain('Found it.')
})

test("the host's own interrupt is a stop, even before the response headers", async () => {
  const chat = await rig.chat()
  const agent = await start(rig, chat, 'a', [look({ text: 'Let me look.' }), hang])
  await agent.request(2)
  await chat.call('interrupt_agent', { agent_id: agent.started.id })
  expect((await hearsEnd(chat, 'a', 'stopped')).news).toContain('Partial answer:\nLet me look.')
})

test('the last reply decides: a report is no answer, and a whole reply after a cut-off is one', async () => {
  const chat = await rig.chat()
  const gate = latch()
  await start(rig, chat, 'mute', [report(chat.id, 'Starting.'), { reasoning: 'Hmm.' }])
  await start(rig, chat, 'brief', [gate.before(say('Cut', { ending: 'length' })), say('Whole.')])
  await gate.reached
  await chat.command('/agents send brief Be brief.')
  gate.open()
  expect((await hearsEnd(chat, 'brief', 'done')).news).toContain('Answer:\nWhole.')
  await hearsEnd(chat, 'mute', 'failed')
})

test("a receipt covers the work of an agent's one-shot children", async () => {
  const chat = await rig.chat()
  const helper = cast(rig, 'helper', [call('write', { file_path: 'made.txt', content: 'x' })])
  await start(rig, chat, 'a', [awaiting(helper)])
  expect((await hearsEnd(chat, 'a', 'done')).news).toContain('Files written: "made.txt"')
})

test('the root hears of a pause under a parent that was paused for another reason', async () => {
  const chat = await rig.chat()
  const gate = latch()
  const same = call('glob', { pattern: 'same' })
  const leaf = cast(rig, 'leaf', gate.before(same))
  await start(rig, chat, 'branch', ({ results }) => (results.length > 0 ? same : spawn(leaf)))
  await hearsEnd(chat, 'branch', 'paused')
  gate.open()
  expect((await hearsEnd(chat, 'leaf', 'paused')).news).toContain('repeated the same call')
})
