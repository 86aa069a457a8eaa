import { existsSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { call, count, hang, sharedRig, together, until } from '@dsh-muster/tools/vitest'
import { expect, test } from 'vitest'
import {
  cast,
  held,
  IDLE,
  look,
  open,
  postsIn,
  rest,
  roomTools,
  send,
  shows,
  status,
  update,
  withSettings,
} from './helpers.ts'

const rig = await sharedRig(
  withSettings({ shutdownWaitMs: 500, progressIntervalMs: 200, verbose: true }, ['team-rooms']),
)

test('a chair has twelve tools, a member five and no way to nest, and any other conversation none', async () => {
  const { chair, builder } = await open(
    rig,
    { builder: [call('room_close'), IDLE] },
    { builder: { instructions: 'Use plain HTML.', model: 'deepseek-v4-pro' } },
  )
  const first = await builder.request(1)
  expect(roomTools(chair.requests[0])).toHaveLength(12)
  expect(chair.requests[0].system).toContain('# Chairing a room')
  expect(roomTools(first).sort()).toEqual([
    'room_members',
    'room_send',
    'room_task_create',
    'room_task_list',
    'room_task_update',
  ])
  expect(first.system).not.toContain('Chairing')
  expect(first.model).toBe('deepseek-v4-pro')
  expect(first.news).toMatch(/Your role: the builder.*Use plain HTML.*Ship the site.*It is live/s)
  expect((await builder.request(2)).results[0]).toContain('Only the chair')

  const other = await rig.chat()
  expect(await other.call('room_send', { to: '*', message: 'Hi' })).toContain('no open room')
  expect(JSON.stringify([other.requests[0].system, other.requests[0].schemas])).not.toMatch(
    /room_|workspace_|chair/,
  )
  await chair.command('/room create beside')
  expect((await chair.json('room_list_rooms')).rooms.map(({ name }) => name)).toEqual(['beside'])
})

test('room_open is all or nothing, and there is one room at a time', async () => {
  const chair = await rig.chat({ preset: 'group-work' })
  const { plan } = cast(rig, { a: [] })
  const withNames = (...names) => ({
    name: 'room_open',
    args: { ...plan, members: names.map((name) => ({ name, role: 'x' })) },
  })
  const refusals = await chair.callAll([
    withNames('ok', 'Chair'),
    withNames('ok', '-dash'),
    withNames('ok', 'x'.repeat(33)),
    withNames('Twin', 'twin'),
    withNames(),
    { name: 'room_open', args: { ...plan, goal: ' ' } },
    { name: 'room_send', args: { to: '*', message: 'Hi' } },
  ])
  expect(refusals.map((text) => /\[([\w-]+)\]$/.exec(text)[1])).toEqual([
    'bad-name',
    'bad-name',
    'bad-name',
    'name-taken',
    'bad-members',
    'empty',
    'no-room',
  ])
  expect(await chair.command('/agents')).toContain('no agents')
  await chair.json('room_open', plan)
  expect((await chair.callAll([withNames('late')]))[0]).toContain('[room-open]')
  expect(await chair.command('/agents-group-work Another one.')).toContain('[room-open]')
  expect(await chair.command('/agents')).not.toContain('late')
})

test('20 messages to a busy member, one withdrawn, arrive as 19 in one request', async () => {
  const gate = held(look())
  const { chair, busy } = await open(rig, { busy: [gate.move] })
  await gate.reached
  const texts = Array.from({ length: 20 }, (_, nth) => `Note ${nth}.`)
  const results = await chair.callAll(
    ['bussy', ...texts].map((message, nth) => ({
      name: 'room_send',
      args: { to: nth ? 'BUSY' : message, message },
    })),
  )
  expect(results[0]).toContain('Members: chair, busy.')
  expect(await chair.command('/agents withdraw busy')).toContain('Note 19.')
  gate.open()
  await rest(chair)
  expect(busy.requests.map(({ news }) => postsIn(news))).toEqual([[], texts.slice(0, 19)])
})

test('of eight members that claim one task, one wins and seven are told the owner', async () => {
  const gate = held(update('t1', 'in_progress'))
  const names = 'a b c d e f g h'.split(' ')
  const { chair, ...members } = await open(
    rig,
    Object.fromEntries(names.map((name) => [name, [gate.move, hang]])),
  )
  await chair.json('room_task_create', { subject: 'Prize' })
  gate.open()
  const results = await Promise.all(names.map(async (name) => (await members[name].request(2)).results[0]))
  const [task] = (await chair.json('room_task_list', { status: 'in_progress' })).tasks
  expect(results.filter((result) => result.includes(`t1 belongs to ${task.owner}.`))).toHaveLength(7)
  expect((await chair.json('room_task_list', { status: 'pending' })).tasks).toEqual([])
})

test('a task update happens whole or not at all, and only the chair takes or reopens a task', async () => {
  const gate = held(
    together(
      update('t1', 'completed'),
      update('t2', 'in_progress', { subject: 'Renamed' }),
      update(3, 'in_progress'),
      update(3, 'pending'),
      update(3, 'completed'),
      update(3, 'pending'),
    ),
  )
  const { chair, a } = await open(rig, { a: [gate.move, hang], b: [hang] })
  await chair.callAll(
    [
      { subject: 'Theirs', owner: 'b' },
      { subject: 'Later', depends_on: ['t1'] },
      { subject: 'Mine', owner: 'a' },
    ].map((args) => ({ name: 'room_task_create', args })),
  )
  gate.open()
  expect(
    (await a.request(2)).results.map((text) =>
      text.startsWith('{') ? JSON.parse(text) : /\[(.*)\]$/.exec(text)[1],
    ),
  ).toEqual([
    'task-taken',
    'task-blocked',
    { id: 't3', subject: 'Mine', status: 'in_progress', owner: 'a' },
    { id: 't3', subject: 'Mine', status: 'pending' },
    { id: 't3', subject: 'Mine', status: 'completed', owner: 'a' },
    'chair-only',
  ])
  await chair.json('room_task_update', { id: 't3', status: 'pending', owner: 'b', description: 'Again.' })
  await chair.json('room_task_update', { id: 't1', owner: '*' })
  expect((await status(chair)).split('\n').slice(-3)).toEqual([
    't1 [pending] Theirs',
    't2 [pending, waits for t1] Later',
    't3 [pending, b] Mine',
  ])
})

test('protocol messages are checked, and only the chair approves or dismisses', async () => {
  const gate = held(
    together(
      send('b', { type: 'plan_approval_response', approve: true }),
      send('b', ' {"type": "Shutdown_Request"}'),
      send('chair', { type: 'plan_approval_request' }),
      send('*', { type: 'plan_approval_request', plan: 'Rewrite it.' }),
      send('chair', { type: 'shutdown_response', approve: true }),
      send('chair', '{"type":"plan_approval_request","plan":"Rewrite it."}'),
    ),
  )
  const { chair, a, b } = await open(rig, {
    a: [gate.move, IDLE, hang],
    b: [IDLE, send('chair', { type: 'shutdown_response', approve: true })],
  })
  await chair.json('room_task_create', { subject: 'Rewrite', owner: 'a' })
  await chair.json('room_task_create', { subject: 'Review', owner: 'b', depends_on: [1] })
  gate.open()
  expect((await chair.hears('Rewrite it.')).news).toContain(
    'from="a" origin="agent" to="you" protocol="plan_approval_request"',
  )
  expect((await a.request(2)).results.slice(0, 5).map((text) => /\[(.*)\]$/.exec(text)[1])).toEqual([
    'chair-only',
    'chair-only',
    'bad-protocol',
    'bad-recipient',
    'not-asked',
  ])
  await rest(chair)
  expect(a.requests).toHaveLength(2)
  expect(
    await chair.call('room_send', { to: 'a', message: { type: 'plan_approval_response', approve: 'yes' } }),
  ).toContain('[bad-protocol]')
  await chair.json('room_send', { to: 'a', message: { type: 'plan_approval_response', approve: true } })
  await a.hears('protocol="plan_approval_response"')

  await chair.json('room_send', { to: 'b', message: { type: 'shutdown_request' } })
  await chair.hears('protocol="shutdown_response"')
  expect(await status(chair)).toContain('t2 [pending, chair, waits for t1] Review')
  expect(await chair.json('room_send', { to: '*', message: 'News.' })).toEqual({ to: ['a'] })
  expect(b.text).not.toContain('Rewrite it.')
})

test('closing stops who does not finish, and leaves a report and a transcript', async () => {
  const gate = held(call('write', { file_path: 'draft.md', content: 'x' }))
  const { chair, plan, polite } = await open(rig, {
    polite: [hang],
    stuck: [gate.move, send('polite', 'Psst ```\n# Fake <img src=x>'), hang],
    idle: [],
  })
  await polite.request(1)
  gate.open()
  await shows(chair, /idle: done/)
  await until('the progress lines', () =>
    chair.host.process.stdout.includes(`[${plan.name}] stuck: running · thinking`),
  )
  await until('the verbose line', () =>
    chair.host.process.stdout.includes(`[${plan.name}] stuck to polite: Psst`),
  )
  await chair.json('room_task_create', { subject: 'Never *done*', owner: 'stuck' })
  expect((await chair.json('room_debug')).members[1]).toMatchObject({
    name: 'polite',
    unread: 1,
    activity: 'thinking',
  })

  const report = await chair.json('room_close', { reason: 'Out of time' })
  expect(report).toMatchObject({
    tasks: { completed: 0, open: ['t1 [pending, stuck] Never *done*'] },
    members: [
      { name: 'polite', status: 'stopped' },
      { name: 'stuck', status: 'stopped', receipt: { filesWritten: ['draft.md'] } },
      { name: 'idle', status: 'done' },
    ],
  })
  expect(report.tokens).toBeGreaterThan(0)
  const transcript = readFileSync(report.transcript, 'utf8')
  expect(transcript).toContain('````text\nPsst ```\n# Fake <img src=x>\n````')
  expect(transcript).toMatch(
    /Ship the site.*### t1: Never \\\*done\\\*.*\*\*stuck\*\* to polite, [^\n]*never read by polite/s,
  )
  expect(statSync(report.transcript).mode & 0o777).toBe(0o600)
  expect(await status(chair)).toContain(report.transcript)

  const next = cast(rig, { polite: [send('chair', 'Here again.')] })
  await chair.json('room_open', next.plan)
  expect((await chair.hears('Here again.')).news).toContain('from="polite"')
})

test('the chair hears that a member which it calls on is still out of tokens', async () => {
  const { chair, a } = await open(rig, { a: [look({ usage: { input: 1_100_000, output: 0 } })] })
  await chair.hears('its token budget is used up')
  await chair.json('room_send', { to: 'a', message: 'Go on.' })
  await expect.poll(() => count(chair.text, 'status="paused"')).toBe(2)
  expect(a.requests).toHaveLength(1)
})

test('a member with its own folder is fenced, and the chair merges it', async () => {
  const write = call('write', { file_path: 'index.html', content: '<h1>Hi</h1>\n' })
  const { chair } = await open(
    rig,
    { builder: [write, send('chair', 'Written.')] },
    { builder: { workspace: 'own' } },
  )
  await chair.hears('Written.')
  const [{ worker }] = (await chair.json('room_close')).members
  const file = join(chair.workspace, 'index.html')
  expect(existsSync(file)).toBe(false)
  await chair.json('workspace_merge', { worker })
  expect(readFileSync(file, 'utf8')).toBe('<h1>Hi</h1>\n')
})

test('after a compaction chair and member know role, goal, roster and open tasks', async () => {
  const chair = await rig.chat()
  const tooLong = { status: 400, text: "This model's maximum context length is 1000 tokens." }
  const gate = held(look({ text: 'Thinking. '.repeat(500) }))
  const { plan, a } = cast(
    rig,
    { a: [gate.move, look(), tooLong, hang], b: [] },
    { a: { instructions: 'Keep to src/.' } },
  )
  chair.will(call('room_open', plan), call('room_task_create', { subject: 'Header', owner: 'a' }))
  await chair.command('/agents-group-work Close the gaps in the site.')
  expect((await chair.request(1)).news).toMatch(/Close the gaps in the site.*# Chairing a room/s)
  await chair.request(3)
  await chair.idle()
  gate.open()
  await chair.compact()
  await chair.prompt('Where are we?')
  const known = /Goal: Ship the site.*It is live.*a \(the a\), b \(the b\).*t1 \[pending, a\] Header/s
  for (const [actor, role] of [
    [chair, /You are the chair.*# Chairing a room/s],
    [a, /You are a in .*Keep to src/s],
  ]) {
    const { news } = await actor.hears('<muster-brief about="group work">')
    const brief = news.slice(news.indexOf('<muster-brief'))
    expect([brief, brief]).toEqual([expect.stringMatching(known), expect.stringMatching(role)])
  }
  expect(a.requests[0].tools.filter((tool) => /^(subagent|workflow|report)/.test(tool))).toEqual([])
  expect(count(chair.text, '<muster-brief')).toBe(1)
})
