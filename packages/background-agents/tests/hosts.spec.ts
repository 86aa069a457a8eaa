import { mkdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import {
  bash,
  call,
  count,
  hang,
  isBefore,
  latch,
  messageTo,
  ownRig,
  REPORT_TOOL,
  say,
  sharedRig,
  until,
} from '@dsh-muster/tools/vitest'
import { expect, test } from 'vitest'
import { awaiting, builtIn, cast, hearsEnd, look, spawn, start, startAll, withSettings } from './helpers.ts'

// The host's own limits are at their defaults.
const rig = await sharedRig(withSettings({ maxBackgroundAgents: 20 }, {}))

test("an agent reads only its mail, which is logged in a form that the host's migrations take", async () => {
  const chat = await rig.chat()
  const gate = latch()
  const agent = await start(rig, chat, 'a', [gate.before(bash('true')), say('First.'), say('Second.')])
  await gate.reached
  await chat.json('bg_message', { agent_id: 'a', message: 'Mind the gap.' })
  gate.open()
  await hearsEnd(chat, 'a', 'done')
  await chat.json('bg_message', { agent_id: 'a', message: 'Once more.' })
  await chat.hears('Second.')

  expect([agent.args.task, 'Mind the gap.', 'Once more.'].map((each) => count(agent.text, each))).toEqual([
    1, 1, 1,
  ])
  expect(agent.requests[0].system + agent.text).toMatch(
    new RegExp(`Use \`${REPORT_TOOL}\` .*only for interim news`),
  )
  expect(agent.text).not.toMatch(/Muster has mail|sent a message|Before you finish/)
  expect(chat.text).not.toContain('Background subagent')
  const muster = isBefore('0.1.7') ? { kind: 'plugin', plugin: 'muster' } : { kind: 'plugin:muster' }
  const notice = { ...muster, form: 'notice', summary: expect.any(String) }
  const mail = (await chat.history(agent.started.id)).filter(({ data }) => /_mail_/.test(data.id))
  expect(mail.map(({ data }) => data.source)).toEqual([{ kind: 'user' }, notice, notice])
})

test("a stopped child of the host's is continued by its parent's message", async () => {
  const chat = await rig.chat()
  const agent = cast(rig, 'a', [hang, say('Back.')])
  await chat.call('subagent', builtIn(agent))
  const { session } = await agent.request(1)
  await chat.json('bg_stop', { agent_id: 'a' })
  await chat.call('send_message', messageTo(session, 'Go on.'))
  expect((await agent.request(2)).news).toContain('Go on.')
  await chat.sees('a', 'done')
})

test('an agent is offered no tool that the host would always refuse it', async () => {
  const chat = await rig.chat()
  const { tools, system, text } = await (await start(rig, chat, 'a')).request(1)
  expect(chat.requests[0].tools).toEqual(expect.arrayContaining(['create_goal', 'subagent']))
  expect(tools.filter((tool) => /^schedule_|_goal$|plan_mode/.test(tool))).toEqual([])
  expect(system + text).not.toMatch(/create_goal|Delegation depth/)
  // From 0.1.7 the host's own tools stop at depth 1.
  expect(tools.filter((tool) => tool.startsWith('subagent'))).toEqual(
    isBefore('0.1.7') ? ['subagent', 'subagent_fork'] : [],
  )
  expect(tools).toContain('background_agent')
})

test('a command in a persistent shell is on the receipt, and its files are not called none', async () => {
  const chat = await rig.chat({ preset: 'minimal' })
  await start(rig, chat, 'a', [call('bash', { command: 'echo x > made.txt; (exit 3)' }), say('Made.')])
  const { news } = await hearsEnd(chat, 'a', 'done')
  expect(readFileSync(join(chat.workspace, 'made.txt'), 'utf8')).toBe('x\n')
  expect(news).toContain('Files written: unknown (files changed by shell commands are not seen)')
  expect(news).toContain('"echo x > made.txt; (exit 3)" → exit 3')
})

test("past the host's cap of 8, agents are queued and say why, and a freed place is taken at once", async ({
  skip,
}) => {
  skip(isBefore('0.1.7'), 'the host has no cap before 0.1.7')
  const chat = await rig.chat()
  const gates = Array.from({ length: 10 }, latch)
  const agents = gates.map((gate, nth) => cast(rig, `n${nth}`, [gate.before(say('Done.'))]))
  const statuses = (await startAll(chat, agents)).map((result) => JSON.parse(result).status)
  expect(statuses).toEqual([...Array(8).fill('running'), 'queued', 'queued'])
  expect(await chat.sees('n9', 'queued')).toContain("DSH's maxActiveSubagents of 8 leaves no room")
  gates[0].open()
  await chat.sees('n0', 'done')
  expect(await chat.command('/agents')).toMatch(/n8: running[^]*n9: queued/)
  for (const gate of gates) gate.open()
  await hearsEnd(chat, 'n9', 'done')
})

test.for([spawn, awaiting])(
  'eight parents that wait leave room for their children (%#)',
  async (delegate) => {
    const chat = await rig.chat()
    const all = latch()
    const branches = Array.from({ length: 8 }, (_, nth) => {
      const leaf = cast(rig, `leaf ${nth}`, [say('From the leaf.')])
      const branch = cast(rig, `branch ${nth}`, [all.before(delegate(leaf))])
      branch.otherwise = ({ text }) => say(text.includes('From the leaf.') ? `Passed on ${nth}.` : 'Waiting.')
      return branch
    })
    await startAll(chat, branches)
    await Promise.all(branches.map((branch) => branch.request(1)))
    all.open()
    await until('every branch', () => branches.every((_, nth) => chat.text.includes(`Passed on ${nth}.`)))
    expect(chat.text).not.toContain('status="failed"')
  },
)

test('an agent works in the directory that its parent had when it asked, and fails if that goes', async ({
  skip,
}) => {
  skip(isBefore('0.2.1'), 'a conversation cannot change its directory before 0.2.1')
  const own = await ownRig(withSettings({ maxBackgroundAgents: 1 }))
  const chat = await own.chat()
  for (const folder of ['pkg', 'doomed']) mkdirSync(join(chat.workspace, folder))
  const gate = latch()
  await start(own, chat, 'holder', [gate.before(say('Done.'))])
  await chat.call('working_directory', { cd: 'pkg' })
  await start(own, chat, 'queued', [call('write', { file_path: 'made.txt', content: 'x' }), say('Made.')])
  await chat.call('working_directory', { cd: '../doomed' })
  const remove = () => (rmSync(join(chat.workspace, 'doomed'), { recursive: true }), look())
  const homeless = await start(own, chat, 'homeless', [remove])
  await chat.call('working_directory', { cd: '..' })
  await chat.host.process.kill()
  gate.open()
  await chat.host.restart()

  expect((await hearsEnd(chat, 'queued', 'done')).news).toContain('Files written: "pkg/made.txt"')
  expect(readFileSync(join(chat.workspace, 'pkg/made.txt'), 'utf8')).toBe('x')
  expect(await chat.sees('homeless', 'failed')).toContain('doomed is gone')
  expect(homeless.requests).toHaveLength(1)
})
