import { existsSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { call, hang, latch, say, until } from '@dsh-muster/tools/vitest'
import { describe, expect, it } from 'vitest'
import { delegate, notices, outcome, pathOf, saved, sharedOpenCode } from './helpers.ts'

const rig = await sharedOpenCode()
const { model } = rig
const project = rig.project(
  { maxConcurrent: 2 },
  {
    permission: { delegate: { plan: 'deny' } },
    agent: {
      scholar: { mode: 'subagent', model: 'scripted/other', prompt: 'You are the scholar.' },
      discreet: { permission: { read: { '*private/*': 'deny' }, grep: 'deny' } },
      lost: { mode: 'subagent', model: 'scripted/missing' },
    },
  },
)
const calls = (...list) => ({ calls: list.map(([name, args]) => ({ name, args })) })

describe('a delegation', () => {
  it("runs on its agent's model and prompt, and leaves a private file and a bare notice", async () => {
    const chat = await rig.chat(project)
    const gate = latch()
    const child = model.script('Why tides?', [
      call('glob', { pattern: '*.json' }, { text: 'Looking.' }),
      gate.before(say('The moon.')),
    ])
    const started = await chat.json('delegate', { prompt: 'Why tides?', agent: ' Scholar ' })
    const { id } = started
    expect(started).toEqual({ id: expect.stringMatching(/^[a-z]+-[a-z]+-[a-z]+$/), status: 'running' })
    await gate.reached
    expect(child.requests[0]).toMatchObject({
      model: 'other',
      system: expect.stringContaining('the scholar'),
    })
    expect(child.requests[1].results[0]).toContain('opencode.json')
    expect(await chat.json('delegation_read', { id })).toMatchObject({ status: 'running' })
    gate.open()

    const { news, schemas } = await chat.hears('<task-notification>')
    expect(news).toBe(
      `<task-notification>\nDelegation ${id}: done. Use delegation_read.\n</task-notification>`,
    )
    expect(schemas.find(({ name }) => name === 'delegate').parameters).toMatchObject({
      required: ['prompt', 'agent'],
      properties: { prompt: { description: expect.any(String) } },
    })
    expect(await chat.json('delegation_list')).toEqual({
      delegations: [
        { id, agent: 'scholar', status: 'done', prompt: 'Why tides?', result: 'The moon.', unread: true },
      ],
    })
    expect(await chat.json('delegation_read', { id })).toMatchObject({ status: 'done', text: 'The moon.' })
    expect(saved(rig, id)).toContain('receipt: "1 tool call (glob 1), 240 tokens"')
    expect(statSync(pathOf(rig, id)).mode & 0o777).toBe(0o600)
    expect(statSync(dirname(pathOf(rig, id))).mode & 0o777).toBe(0o700)
    expect(child.requests).toHaveLength(2)
  })

  it('refuses an unknown, missing or forbidden agent and an empty prompt, and saves nothing', async () => {
    const chat = await rig.chat(project)
    const [unknown, missing, forbidden, empty] = await chat.callAll([
      { name: 'delegate', args: { prompt: 'x', agent: 'title' } },
      { name: 'delegate', args: { prompt: 'x' } },
      { name: 'delegate', args: { prompt: 'x', agent: 'plan' } },
      { name: 'delegate', args: { prompt: ' ', agent: 'general' } },
    ])
    expect(unknown).toMatch(/No agent is called "title"\. Use one of: build, discreet, explore, general/)
    expect(missing).toMatch(/expected string.*at agent/s)
    expect(forbidden).toContain('a rule which prevents you')
    expect(empty).toContain('The prompt is empty')
    expect(await chat.json('delegation_list')).toEqual({ delegations: [] })
  })

  it('is seen by its whole tree and by no other conversation', async () => {
    const [root, stranger] = [await rig.chat(project), await rig.chat(project)]
    const branch = await rig.chat(project, { parentID: root.id })
    const answer = '語'.repeat(15_000)
    model.script('From the branch', [say(answer)])
    const id = await delegate(branch, 'From the branch')
    await branch.hears(id + ': done')
    const first = await root.json('delegation_read', { id })
    const second = await root.json('delegation_read', { id, offset: first.nextOffset })
    expect(first.text + second.text).toBe(answer)
    expect(await notices(root)).toEqual([])
    const refusals = await stranger.callAll(
      [id, `../${root.id}/${id}`].map((asked) => ({ name: 'delegation_read', args: { id: asked } })),
    )
    for (const refusal of refusals) expect(refusal).toMatch(/has no delegation .* It has none/)
  })
})

describe('the parent', () => {
  it('is woken once, for the last of its runs, as the agent and model that it was', async () => {
    const chat = await rig.chat(project)
    chat.choices = { agent: 'plan', model: { providerID: 'scripted', modelID: 'other' } }
    const gates = [latch(), latch(), latch()]
    const children = gates.map((gate, n) => model.script(`Part ${n}`, [gate.before(say(`Answer ${n}`))]))
    const started = []
    for (const n of gates.keys())
      started.push(await chat.json('delegate', { prompt: `Part ${n}`, agent: 'general' }))
    expect(started.map(({ status }) => status)).toEqual(['running', 'running', 'queued'])
    expect(children[2].requests).toHaveLength(0)
    const before = chat.requests.length

    for (const [n, gate] of gates.entries()) {
      gate.open()
      await until('the notice', async () => (await notices(chat)).length > n)
    }
    const woken = await chat.hears(`${started[2].id}: done`)
    await chat.idle()
    expect(chat.requests).toHaveLength(before + 1)
    expect(await notices(chat)).toEqual(started.map(({ id }) => `${id}: done`))
    expect([woken.model, children[0].requests[0].model]).toEqual(['other', 'other'])
    expect((await chat.api(`GET /session/${chat.id}/message`)).at(-1).info.agent).toBe('plan')
  })

  it.each([
    ['at its next step', [call('glob', { pattern: '*' }), say('Seen.')]],
    ['when its turn ends', [say('Bye.'), say('Seen.')]],
  ])('hears, if it is busy, %s', async (when, [next, last]) => {
    const chat = await rig.chat(project)
    const [work, thought] = [latch(), latch()]
    model.script(when, [work.before(say('Found.'))])
    const id = await delegate(chat, when)
    await chat.will(thought.before(next), last).prompt('Go on.')
    await thought.reached
    const before = chat.requests.length
    work.open()
    await until('the result', () => saved(rig, id).includes('Found.'))
    thought.open()
    await chat.hears(`${id}: done`)
    await chat.idle()
    expect(chat.requests).toHaveLength(before + 1)
    expect(await notices(chat)).toEqual([`${id}: done`])
  })

  it('knows its runs in flight and its unread results after a compaction', async () => {
    const chat = await rig.chat(project)
    const read = await delegate(chat, 'Already read')
    await outcome(chat, read)
    const unread = await delegate(chat, 'Still unread')
    await chat.hears(`${unread}: done`)
    const gate = latch()
    model.script('Still running', [gate.before(say('Late.'))])
    const running = await delegate(chat, 'Still running')

    await chat.api(`POST /session/${chat.id}/summarize`, { providerID: 'scripted', modelID: 'main' })
    await chat.prompt('What is open?')
    const brief = /<muster-brief>.*<\/muster-brief>/s.exec((await chat.hears('What is open?')).text)[0]
    expect(brief).toContain(`${running} (running): Still running`)
    expect(brief).toContain(`${unread} (done, unread): Still unread`)
    expect(brief).not.toContain(read)
    gate.open()
    await chat.hears(`${running}: done`)
  })
})

describe('a run', () => {
  it('has reading tools only, even as the build agent', async () => {
    const chat = await rig.chat(project)
    const child = model.script('Try to write', [
      calls(
        ['write', { filePath: 'made.txt', content: 'x' }],
        ['bash', { command: 'touch made.txt', description: 'Touch' }],
        ['delegate', { prompt: 'Write for me', agent: 'build' }],
        ['task', { prompt: 'Write for me', description: 'Write', subagent_type: 'general' }],
      ),
      say('I wrote it.'),
    ])
    const { receipt } = await outcome(chat, await delegate(chat, 'Try to write', 'build'))
    expect(child.requests[0].tools.toSorted()).toEqual(['glob', 'grep', 'read'])
    expect(receipt).toContain('4 refused or failed')
    expect(existsSync(join(project, 'made.txt'))).toBe(false)
    expect(await chat.api(`GET /session/${child.requests[0].session}/children`)).toEqual([])
  })

  it.each([
    ['its agent', 'build', 'discreet'],
    ['its parent', 'discreet', 'build'],
  ])('gains no right that %s lacks, and is never left asking', async (who, parent, agent) => {
    const files = {
      'open.txt': 'plain',
      '.env': 'hidden',
      '.env.example': 'sample',
      '../outside.txt': 'hidden',
    }
    for (const [name, text] of Object.entries(files)) writeFileSync(join(project, name), text)
    const chat = await rig.chat(project, {
      permission: [{ permission: 'glob', pattern: '*', action: 'deny' }],
    })
    chat.choices = { agent: parent }
    const reads = [...Object.keys(files), 'private/key'].map((filePath) => ['read', { filePath }])
    const child = model.script(`Rights of ${who}`, [calls(...reads), say('Read.')])
    expect(await outcome(chat, await delegate(chat, `Rights of ${who}`, agent))).toMatchObject({
      status: 'done',
    })
    expect(child.requests[0].tools).toEqual(['read'])
    const denied = expect.stringContaining('a rule which prevents you')
    expect(child.requests[1].results).toEqual([
      expect.stringContaining('plain'),
      denied,
      expect.stringContaining('sample'),
      denied,
      denied,
    ])
  })

  it.each([
    [
      'an error',
      [call('glob', { pattern: '*' }, { text: 'So far.' }), { status: 400, text: 'No quota' }],
      /No quota/,
    ],
    ['a cut-off', [say('So far.', { ending: 'length' })], /cut off/],
    ['no answer', [call('glob', { pattern: '*' }, { text: 'So far.' }), say('')], /without an answer/],
    ['a loop', [{ ...calls(...Array(3).fill(['glob', { pattern: '*' }])), text: 'So far.' }], /repeating/],
  ])('fails on %s, and keeps what it said', async (cause, moves, reason) => {
    const chat = await rig.chat(project)
    model.script(`End in ${cause}`, moves)
    expect(await outcome(chat, await delegate(chat, `End in ${cause}`))).toMatchObject({
      status: 'failed',
      reason: expect.stringMatching(reason),
      partial: true,
      text: 'So far.',
    })
    expect(await chat.api('GET /permission')).toEqual([])
  })

  it('fails when its model does not exist', async () => {
    const chat = await rig.chat(project)
    expect(await outcome(chat, await delegate(chat, 'Anything', 'lost'))).toMatchObject({
      status: 'failed',
      reason: expect.stringMatching(/^Model not found: scripted\/missing/),
    })
  })

  it.each([
    ['aborted', (session) => `POST /session/${session}/abort`, 'So far.'],
    ['deleted', (session) => `DELETE /session/${session}`, ''],
  ])('is stopped when its session is %s', async (how, route, text) => {
    const chat = await rig.chat(project)
    const child = model.script(`Be ${how}`, [call('glob', { pattern: '*' }, { text: 'So far.' }), hang])
    const id = await delegate(chat, `Be ${how}`)
    await chat.api(route((await child.request(2)).session))
    expect(await outcome(chat, id)).toMatchObject({ status: 'stopped', text })
    expect(await notices(chat)).toEqual([`${id}: stopped`])
  })

  it('fails when its time is up, however soon', async () => {
    const chat = await rig.chat(rig.project({ timeoutMs: 1 }))
    model.script('Never answer', hang)
    expect(await outcome(chat, await delegate(chat, 'Never answer'))).toMatchObject({
      status: 'failed',
      reason: 'It timed out after 1 ms.',
    })
    expect(await chat.api('GET /session/status')).toEqual({})
  })
})

it('names a bad option in the log', async () => {
  await rig.chat(rig.project({ maxConcurrent: 0 }))
  await expect.poll(() => rig.server.stderr).toMatch(/bad options.*maxConcurrent/s)
})
