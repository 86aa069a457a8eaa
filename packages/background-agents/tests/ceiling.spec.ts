import { createServer } from 'node:http'
import { once } from 'node:events'
import {
  bash,
  call,
  count,
  hang,
  isBefore,
  latch,
  ownRig,
  say,
  sharedRig,
  sleep,
  until,
} from '@dsh-muster/tools/vitest'
import { expect, onTestFinished, test } from 'vitest'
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

const rig = await sharedRig(withSettings({ unattendedBudget: '5万', maxWorkingAgents: 3 }))

const spends = (input, cached = 0) => ({ usage: { input, output: 0, cached } })
const REACHED = 'unattendedBudget of 50,000 tokens'

/** Waits until the ceiling is reached and nothing runs. */
async function pausedAtCeiling(chat) {
  await chat.shows('Write anything to carry on')
  await until('all to pause', async () => !/: (running|queued|waiting) /.test(await chat.command('/agents')))
  await chat.idle()
}

test.concurrent('a root that starts a new agent at each pause is stopped, and a word carries on', async () => {
  const chat = await rig.chat()
  const agents = []
  const another = () => {
    const agent = cast(rig, `a${agents.length}`, () => look(spends(5000)), { token_budget: 15_000 })
    agents.push(agent)
    return spawn(agent)
  }
  // On a busy machine the news of a pause can come together with the result of the start.
  chat.otherwise = ({ results, news }) =>
    results.length > 0 && !news.includes('status="paused"') ? say('Started.') : another()
  await chat.prompt('Get it done.')
  await pausedAtCeiling(chat)
  expect(agents.flatMap(({ requests }) => requests)).toHaveLength(10)
  expect(await chat.command('/agents')).toMatch(
    new RegExp(`^Paused, because.*${REACHED}[^]*a3: paused · .*${REACHED}`),
  )

  chat.otherwise = say('ok')
  agents[3].otherwise = say('Finished.')
  await chat.prompt('Go on.')
  await hearsEnd(chat, 'a3', 'done')
  expect(endings(chat.text, 'a3')).toEqual(['done'])
  expect(count(chat.text, REACHED)).toBe(1)
  await chat.sees('a0', 'paused')
})

test.concurrent('a root that polls within its turn is stopped too, and goes on after resume all', async () => {
  const chat = await rig.chat()
  chat.will(call('background_agent', cast(rig, 'a', [hang]).args, spends(10_000)))
  chat.otherwise = call('bg_list', {}, spends(10_000))
  await chat.prompt('Watch it.')
  await chat.shows(REACHED)
  await chat.idle()
  expect(chat.requests).toHaveLength(5)
  chat.otherwise = say('ok')
  await chat.command('/agents resume all')
  await chat.hears('Everything here was paused')
  await chat.command('/agents stop all')
})

test.concurrent('a child that its root waits for inside a call keeps its work, and goes on at a word', async () => {
  const chat = await rig.chat()
  const child = cast(rig, 'inside', [look(spends(60_000)), say('From inside.')])
  await chat.will(awaiting(child)).prompt('Ask one.')
  await chat.shows(REACHED)
  await sleep(500)
  expect(child.requests).toHaveLength(1)
  await chat.prompt('Go on.')
  await chat.hears('From inside.')
})

test.concurrent('an agent hears which of its background commands the pause has killed', async () => {
  const chat = await rig.chat()
  const serve = { command: 'sleep 600', description: 'Serve', run_in_background: true }
  const gate = latch()
  const agent = await start(rig, chat, 'a', [gate.before(call('bash', serve, spends(60_000))), say('Done.')])
  await chat.idle()
  gate.open()
  await pausedAtCeiling(chat)
  await chat.prompt('Go on.')
  expect((await agent.request(2)).news).toContain('commands were killed: "sleep 600"')
})

test.concurrent('a conversation without agents is not limited', async () => {
  const chat = await rig.chat()
  chat.will(look(spends(60_000)), look(spends(60_000)), say('Done.'))
  await chat.prompt('Work alone.')
  expect((await chat.request(3)).results).toHaveLength(1)
})

test.concurrent("the host's own children count, with cached tokens by their price, and reading lifts nothing", async () => {
  const chat = await rig.chat()
  // A cached token of this model costs a fiftieth, so each request counts 10,100.
  const stock = cast(rig, 'stock', () => look(spends(100, 500_000)))
  await chat.call('subagent', builtIn(stock))
  await pausedAtCeiling(chat)
  await chat.command('/agents result stock')
  await sleep(500)
  expect(stock.requests).toHaveLength(5)
  stock.otherwise = say('Stock ends.')
  await chat.prompt('Go on.')
  await chat.hears('Stock ends.')
  expect(chat.text).not.toContain('declined')
})

test.concurrent('a provider that reports no usage meets the ceiling, and what is stopped there stays so', async () => {
  const chat = await rig.chat()
  const agent = await start(rig, chat, 'a', () => look({ usage: { input: 0, output: 0 } }))
  await pausedAtCeiling(chat)
  expect(await chat.command('/agents result a')).toMatch(
    /tokens about [\d,]+ for requests that reported none/,
  )
  expect(await chat.command('/agents stop a')).toBe('Stopped a.')
  const made = agent.requests.length
  await chat.json('bg_list')
  await chat.sees('a', 'stopped')
  expect(agent.requests).toHaveLength(made)
})

test.concurrent('a failing command whose output differs only in its duration is a loop', async () => {
  const chat = await rig.chat()
  const agent = await start(rig, chat, 'a', () =>
    bash('echo "1 failed in 0.$RANDOM s at $(date +%T.%N)"; exit 1'),
  )
  expect((await hearsEnd(chat, 'a', 'paused')).news).toContain('repeated the same call')
  expect(agent.requests).toHaveLength(12)
})

test.concurrent('maxWorkingAgents caps the requests in flight at all depths', async () => {
  const chat = await rig.chat()
  let [inFlight, most] = [0, 0]
  const counted = (move) => async () => {
    most = Math.max(most, ++inFlight)
    await sleep(300)
    inFlight--
    return move
  }
  const branches = ['a', 'b', 'c'].map((name) => {
    const leaves = [1, 2].map((nth) => cast(rig, name + nth, counted(say('Leaf.'))))
    const branch = cast(rig, name, [counted({ calls: leaves.flatMap((leaf) => spawn(leaf).calls) })])
    return Object.assign(branch, { otherwise: counted(say('Branch.')) })
  })
  await startAll(chat, branches)
  for (const { args } of branches) await hearsEnd(chat, args.label, 'done')
  expect(most).toBeOneOf([2, 3])
})

test('a ceiling in money holds across a crash, and sets the currency of receipts', async () => {
  const own = await ownRig(withSettings({ unattendedBudget: '¥1' }))
  const chat = await own.chat()
  // 100,000 uncached tokens of this model cost 0.2 CNY.
  const step = () => look(spends(100_000))
  const agent = await start(own, chat, 'a', [step, step, step, hang])
  agent.otherwise = step
  await agent.request(4)
  await chat.host.restart()
  expect(await chat.sees('a', 'paused')).toContain('unattendedBudget of 1.00 CNY')
  expect(agent.requests).toHaveLength(6)
  expect(await chat.command('/agents result a')).toContain('cost about 1.00 CNY')
  await chat.host.restart()
  agent.otherwise = say('Done.')
  await chat.prompt('Go on.')
  await hearsEnd(chat, 'a', 'done')
})

test('a headless run ends at the ceiling, and says so', async () => {
  const agent = cast(rig, 'a', () => look(spends(20_000)))
  rig.model.script('Spend it all.', [spawn(agent)])
  const run = await rig.headless('Spend it all.')
  await run.exited
  expect(run.stderr).toMatch(new RegExp(`agent "a" ended as paused: .*${REACHED}`))
  expect(agent.requests).toHaveLength(3)
})

test('each web search counts against the budget', async () => {
  const found = {
    type: 'web_search_tool_result',
    content: [{ type: 'web_search_result', url: 'https://example.com/', title: 'Found' }],
  }
  const search = createServer((_, response) => response.end(JSON.stringify({ content: [found] })))
  await once(search.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void search.close())
  const own = await ownRig({
    ...withSettings(),
    env: { DEEPSEEK_SEARCH_BASE_URL: `http://127.0.0.1:${search.address().port}` },
  })
  const chat = await own.chat()
  let nth = 0
  const agent = await start(own, chat, 'a', () => call('web_search', { queries: [`query ${++nth}`] }), {
    token_budget: 15_000,
  })
  expect((await hearsEnd(chat, 'a', 'paused')).news).toContain('about 20,000 for requests that reported none')
  expect(agent.requests).toHaveLength(2)
})

test('the reviews of the auto preset count, and stop at the budget', async ({ skip }) => {
  skip(isBefore('0.2.1'), 'Earlier releases have no auto preset.')
  const own = await ownRig({
    ...withSettings(),
    patch: [{ insert: [{ id: 'auto-review', name: '@deepseek-ai/dsh-experimental-auto-review' }] }],
  })
  let reviews = 0
  own.model.title = ({ text }) =>
    text.includes('PENDING_ACTION')
      ? (reviews++, say('{"risk":"low","decision":"allow"}', spends(1000)))
      : say('Title')
  const chat = await own.chat()
  const gate = latch()
  const calls = Array.from({ length: 10 }, (_, nth) => bash(`echo ${nth}`).calls).flat()
  await start(own, chat, 'a', [gate.before({ calls })], { token_budget: 2000 })
  await gate.reached
  // The agent was started before this, and full access must not reach it without the reviews.
  expect(await chat.command('/permission auto')).toBe('preset auto')
  gate.open()
  expect((await hearsEnd(chat, 'a', 'paused')).news).toContain('(2,120 of 2,000)')
  expect(reviews).toBe(2)
})

test('the rounds of a goal count, and stop at the ceiling', async () => {
  const chat = await rig.chat()
  await start(rig, chat, 'a', [say('Done.')])
  await hearsEnd(chat, 'a', 'done')
  await chat.idle()
  const made = chat.requests.length
  chat.otherwise = say('Not there yet.', spends(20_000))
  await chat.command('/goal Make it perfect')
  await chat.shows(REACHED)
  await sleep(1000)
  expect(chat.requests).toHaveLength(made + 3)
})

test("a schedule's turn at the ceiling makes no request, and its text is kept", async ({ skip }) => {
  skip(isBefore('0.2.1'), 'Earlier releases have no schedules in the standard preset.')
  const chat = await rig.chat()
  await start(rig, chat, 'a', [hang])
  chat.will(
    call('schedule_create', { title: 'Later', prompt: 'Look again now.', after_seconds: 2 }),
    say('Set.', spends(60_000)),
  )
  await chat.prompt('Remind yourself.')
  await chat.shows(REACHED)
  const made = chat.requests.length
  await chat.prompt('Go on.')
  expect((await chat.request(made + 1)).news).toMatch(/Go on\./)
  expect(chat.requests[made].news).toContain('Look again now.')
  await chat.command('/agents stop all')
})

test('a model that the host has a price for shows a cost with no setting', async () => {
  const own = await ownRig(withSettings())
  await own.install('web')
  own.home.configure('web', {
    'background-agents': { childProvider: 'anthropic', childModel: 'claude-haiku-4-5' },
    'llm-pi-ai': { providers: { anthropic: { apiKeyEnv: 'DEEPSEEK_API_KEY', baseURL: own.model.url } } },
  })
  own.model.otherwise = say('Done.', spends(100_000))
  const chat = await own.chat()
  await chat.json('background_agent', { task: 'Say done.', label: 'a' })
  expect((await hearsEnd(chat, 'a', 'done')).news).toContain('cost about 0.10 USD')
})
