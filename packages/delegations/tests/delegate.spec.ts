import { readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { CODE_PRESET, call, count, hang, latch, say, sharedRig } from '@dsh-muster/tools/vitest'
import { expect, test } from 'vitest'
import { delegate, outcome, pathOf, saved, soFar, writeAttempts } from './helpers.ts'

const settings = {
  maxConcurrent: 2,
  maxRepeatedCalls: 2,
  agents: { scholar: { persona: 'You are the {{scholar}}.', model: 'deepseek-v4-pro' } },
}
const rig = await sharedRig({
  packages: ['delegations', 'background-agents'],
  rows: { delegations: settings },
})
const { model } = rig

test("a run has its agent's model and persona, and leaves a private file and a bare notice", async () => {
  const chat = await rig.chat()
  const gate = latch()
  const child = model.script('Why tides?', [soFar, gate.before(say('The moon.'))])
  const id = await delegate(chat, 'Why tides?', ' Scholar ')
  expect(id).toMatch(/^[a-z]+-[a-z]+-[a-z]+$/)
  await gate.reached
  expect(child.requests[0].model).toBe('deepseek-v4-pro')
  expect(child.requests[0].system).toContain('You are the {{scholar}}.')
  expect(await chat.json('delegation_read', { id })).toMatchObject({ status: 'running' })
  await chat.idle()
  gate.open()

  const { news } = await chat.hears(`Delegation ${id}`)
  expect(news).toBe(`<task-notification>\nDelegation ${id}: done. Use delegation_read.\n</task-notification>`)
  expect(chat.text).not.toMatch(/So far|The moon/)
  expect(await chat.json('delegation_list')).toEqual({
    delegations: [
      { id, agent: 'scholar', status: 'done', prompt: 'Why tides?', result: 'The moon.', unread: true },
    ],
  })
  expect(await chat.json('delegation_read', { id })).toMatchObject({ status: 'done', text: 'The moon.' })
  expect(saved(rig, id)).toMatch(
    /startedAt: .*endedAt: .*readAt: .*receipt: "Receipt: 1 tool call.*---\nThe moon\.$/s,
  )
  expect(statSync(pathOf(rig, id)).mode & 0o777).toBe(0o600)
})

test('an unknown agent, an empty prompt and a parent that cannot read are refused', async () => {
  const chat = await rig.chat()
  expect(await chat.call('delegate', { prompt: 'x', agent: 'oracle' })).toContain(
    'one of: explore, general, scholar',
  )
  expect(await chat.call('delegate', { prompt: ' ', agent: 'general' })).toContain('The prompt is empty')
  expect(await chat.json('delegation_list')).toEqual({ delegations: [] })
  const minimal = await rig.chat({ preset: 'minimal' })
  expect(await minimal.call('delegate', { prompt: 'x', agent: 'general' })).toContain('[no-reading-tools]')
})

test.each([
  ['standard', (args) => call('delegate', args)],
  [
    CODE_PRESET,
    (args) => call('run_code', { code: `await tools.delegate(${JSON.stringify(args)})`, description: 'Ask' }),
  ],
])('under the %s preset a run can read and do nothing else', async (preset, start) => {
  const chat = await rig.chat({ preset })
  writeFileSync(join(chat.workspace, 'open.txt'), 'plain words')
  const program = { name: 'run_code', args: { code: 'return 1', description: 'Run' } }
  const child = model.script(`Try in ${preset}`, [
    { calls: [...writeAttempts.calls, program] },
    call('read', { file_path: 'open.txt' }),
    say('I wrote it.'),
  ])
  await chat.will(start({ prompt: `Try in ${preset}`, agent: 'general' })).prompt('Go.')
  await chat.hears(/Delegation \S+: done/)
  expect(child.requests[0].tools.toSorted()).toEqual(['glob', 'grep', 'read', 'read_image'])
  expect(child.requests[1].results).toEqual(
    Array(5).fill(expect.stringMatching(/^Error: .*(not available|unknown tool)/)),
  )
  expect(child.requests[2].results[0]).toContain('plain words')
  expect(readdirSync(chat.workspace)).toEqual(['open.txt'])
})

test("a run has no tool that its parent lacks, and only its root's tree can read it", async () => {
  const [root, stranger] = [await rig.chat(), await rig.chat()]
  const answer = '語'.repeat(15_000)
  const child = model.script('From the branch', [say(answer)])
  const branch = model.script('Be a branch', [
    call('delegate', { prompt: 'From the branch', agent: 'explore' }),
  ])
  await root.json('background_agent', { task: 'Be a branch', tool_filter: { deny: ['read', 'read_image'] } })
  const [, id] = /Delegation (\S+): done/.exec((await branch.hears(/Delegation \S+: done/)).news)
  expect(child.requests[0].tools.toSorted()).toEqual(['glob', 'grep'])
  const first = await root.json('delegation_read', { id })
  const second = await root.json('delegation_read', { id, offset: first.nextOffset })
  expect(first.text + second.text).toBe(answer)
  expect(root.text).not.toContain('<task-notification>')
  for (const asked of [id, `../${root.id}/${id}`]) {
    expect(await stranger.call('delegation_read', { id: asked })).toContain('[unknown-delegation]')
  }
})

test('runs past maxConcurrent queue, and the parent is woken once, for the last', async () => {
  const chat = await rig.chat()
  const gates = [latch(), latch(), latch()]
  const started = []
  for (const [n, gate] of gates.entries()) {
    model.script(`Part ${n}`, [gate.before(say(`Answer ${n}`))])
    started.push(await chat.json('delegate', { prompt: `Part ${n}`, agent: 'general' }))
  }
  expect(started.map(({ status }) => status)).toEqual(['running', 'running', 'queued'])
  await chat.idle()
  const before = chat.requests.length
  for (const [n, gate] of gates.entries()) {
    gate.open()
    await chat.sees(started[n].id, 'done')
  }
  const { news } = await chat.hears(`${started[2].id}: done`)
  await chat.idle()
  expect(count(news, '<task-notification>')).toBe(3)
  expect(chat.requests).toHaveLength(before + 1)
})

test.each([
  ['failed', [soFar, { status: 400, text: 'No quota' }], /No quota/],
  ['paused', () => soFar, /repeated the same call/],
])('a run that ends as %s keeps what it said', async (status, moves, reason) => {
  const chat = await rig.chat()
  model.script(`End as ${status}`, moves)
  expect(await outcome(chat, await delegate(chat, `End as ${status}`))).toMatchObject({
    status,
    reason: expect.stringMatching(reason),
    partial: true,
    text: 'So far.',
  })
})

test('a person can stop a run and continue it, and its file follows', async () => {
  const chat = await rig.chat()
  const child = model.script('Be stopped', [soFar, hang, say('Whole.')])
  const id = await delegate(chat, 'Be stopped')
  await child.request(2)
  await chat.command(`/agents stop ${id}`)
  expect(await chat.json('delegation_read', { id })).toMatchObject({ status: 'stopped', text: 'So far.' })
  await chat.command(`/agents resume ${id}`)
  await chat.hears(`${id}: done`)
  expect((await chat.json('delegation_list')).delegations).toMatchObject([{ result: 'Whole.', unread: true }])
})

test('a result that could not be written is saved at the next read', async () => {
  const chat = await rig.chat()
  const gate = latch()
  model.script('Lose the folder', [gate.before(say('Kept.'))])
  const id = await delegate(chat, 'Lose the folder')
  await gate.reached
  const dir = dirname(pathOf(rig, id))
  renameSync(dir, `${dir}.away`)
  writeFileSync(dir, '')
  expect(await chat.call('delegate', { prompt: 'Nowhere to save', agent: 'general' })).toMatch(/^Error: /)
  gate.open()
  await chat.hears(`${id}: done`)
  rmSync(dir)
  renameSync(`${dir}.away`, dir)
  expect(await chat.json('delegation_read', { id })).toMatchObject({ status: 'done', text: 'Kept.' })
  expect(saved(rig, id)).toMatch(/"done".*Kept\.$/s)
  expect(await chat.command('/agents')).not.toMatch(/running|queued/)
})

test('after a compaction the parent knows its runs in flight and its unread results', async () => {
  const chat = await rig.chat()
  const read = await delegate(chat, 'Already read')
  await outcome(chat, read)
  const unread = await delegate(chat, 'Still unread')
  await chat.hears(`${unread}: done`)
  model.script('Still running', hang)
  const running = await delegate(chat, 'Still running')
  await chat.prompt('Filler. '.repeat(2000))
  await chat.call('glob', { pattern: '*' })
  await chat.idle()
  await chat.compact()
  await chat.prompt('What is open?')
  const [brief] = /<muster-brief.*<\/muster-brief>/s.exec((await chat.hears('What is open?')).text)
  expect(brief).toContain(`${running} (running): Still running`)
  expect(brief).toContain(`${unread} (done, unread): Still unread`)
  expect(brief).not.toContain(read)
})

test('a new timeout reaches a run in flight, and switching the row off removes its tools', async () => {
  const chat = await rig.chat()
  const child = model.script('Never finish', [soFar, hang])
  const id = await delegate(chat, 'Never finish')
  await child.request(2)
  rig.home.configure('web', { delegations: { timeoutMs: 1 } })
  expect(await outcome(chat, id)).toMatchObject({
    status: 'failed',
    reason: 'it timed out after 1 ms',
    text: 'So far.',
  })
  rig.home.configure('web', { delegations: false })
  await expect.poll(() => chat.call('delegation_list')).toMatch(/unknown tool/)
})
