import { beforeAll, expect, test } from 'vitest'
import { call, hire, messageTo, Puppet, say, sharedRig } from '../src/vitest/index.ts'

const rig = await sharedRig({
  packages: ['background-agents', 'delegations', 'team-rooms', 'root-planner', 'group-work'],
})

beforeAll(async () => {
  const tool =
    "{ name, description: name, parameters: { type: 'object' }, output: { schema: {}, render: () => [{ type: 'text', text: 'Looked up.' }] }, execute: async () => null }"
  const plugin = rig.plugin(
    'lookups',
    `export const inject = ['tools']\nexport const apply = (ctx) => { for (const name of ['docs_search', 'deploy']) ctx.tools.register(${tool}) }`,
  )
  await rig.install('web')
  rig.home.configure('web', { 'root-planner': { trustedTools: ['docs_*', 'bash'] } }, [plugin])
  await rig.web()
})

/** How many different sets of schemas a conversation's requests have had. */
const toolLists = ({ requests }) => new Set(requests.map(({ schemas }) => JSON.stringify(schemas))).size

const everything = ({ system, schemas, text }) => [system, JSON.stringify(schemas), text].join('\n')

test('a planner has one tool each to start, list, message and stop, and all go by name', async () => {
  const chat = await rig.chat({ preset: 'root-planner' })
  const worker = new Puppet(rig.model)
  await chat.call('subagent', { label: 'Fix a', prompt: worker.cue, cwd: null, check: '' })
  await worker.ready()
  expect(chat.requests[0].tools.filter((tool) => /agent|message|bg_|delegat/.test(tool))).toEqual([
    'interrupt_agent',
    'list_agents',
    'send_message',
    'subagent',
  ])
  expect(await chat.json('list_agents')).toMatchObject({ agents: [{ name: 'Fix a', status: 'running' }] })
  expect(await chat.json('interrupt_agent', { agent_id: 'fix a' })).toMatchObject({ status: 'stopped' })
  expect(await chat.call('interrupt_agent', { agent_id: 'nobody' })).toContain('Yours are: "Fix a"')
  await chat.json('send_message', messageTo('fix a', 'Go on.'))
  await worker.actor.hears('Go on.')
  expect(await chat.call('subagent', { description: 'Fix a', prompt: 'Again.' })).toContain('named "Fix a-2"')
  expect([toolLists(chat), toolLists(worker.actor)]).toEqual([1, 1])
  await chat.command('/agents stop all')
})

test('a worker has skills, the web and trusted tools, and is told one way to end', async () => {
  const chat = await rig.chat({ preset: 'root-planner' })
  const worker = await hire(rig, chat)
  const request = await worker.ready()
  expect(request.tools).toEqual(expect.arrayContaining(['skill', 'web_search', 'docs_search']))
  expect(everything(request)).not.toMatch(/shares your workspace|before you finish,|reports results with/i)
  expect(await worker.call('docs_search')).toBe('Looked up.')
  expect(await worker.call('deploy')).toContain('not available')
  expect(await worker.bash('touch ../escaped')).toContain('You may write only inside')
  await chat.command('/agents stop all')
})

test("a first agent with a copy changes no tools, and the host's own tools take its name", async () => {
  const chat = await rig.chat()
  const agent = rig.model.script('Look about.', [call('glob', { pattern: '*' }), say('Seen.')])
  const blanks = { max_depth: 0, token_budget: '0', role: null, tool_filter: '{"allow":null}', check: '' }
  await chat.json('background_agent', { task: 'Look about.', label: 'a', workspace: 'Own', ...blanks })
  await chat.hears('Seen.')
  expect(agent.requests[0].tools).toContain('docs_search')
  expect(agent.requests[0].tools).not.toContain('deploy')
  await chat.call('send_message', messageTo('a', 'Once more.'))
  await agent.hears('Once more.')
  expect(chat.text).not.toContain('muster-progress')
  expect(toolLists(chat)).toBe(1)
})

test('a room changes the tools of neither chair nor member, from its opening to after its close', async () => {
  const chair = await rig.chat({ preset: 'group-work' })
  const ann = rig.model.script('You are ann', () => say('IDLE'))
  const members = JSON.stringify([{ name: 'ann', role: 'reader', model: null }])
  await chair.json('room_open', { name: 'r', goal: 'Read.', stop_when: 'Read.', members })
  expect(await chair.json('room_task_create', { title: 'Read', assignee: 'ann' })).toMatchObject({
    subject: 'Read',
    owner: 'ann',
  })
  await ann.request(1)
  await chair.json('room_member_add', { name: 'bob', role: 'writer', workspace: 'own' })
  expect(await chair.json('room_task_update', { task_id: 1, status: 'done' })).toMatchObject({
    status: 'completed',
  })
  await chair.json('room_close')
  await chair.json('bg_message', { agent_id: 'ann', message: 'What did you read?' })
  await ann.hears('What did you read?')
  expect([toolLists(chair), toolLists(ann)]).toEqual([1, 1])

  const helper = rig.model.script('Help out.')
  await chair.json('background_agent', { task: 'Help out.' })
  expect((await helper.request(1)).system).not.toContain('chair')
})

test('joining a team room adds tools once, and leaving removes none', async () => {
  const chat = await rig.chat()
  await chat.call('glob', { pattern: '*' })
  await chat.command('/room create lobby')
  await chat.json('room_create_task', { room: 'lobby', subject: 'Sweep', owner: 'me' })
  await chat.command('/room leave lobby')
  expect(await chat.call('room_post', { room_id: 'lobby', text: 'Hello.' })).toContain('[not-member]')
  await chat.host.restart()
  expect(await chat.json('room_list_rooms')).toEqual({ rooms: [] })
  expect(toolLists(chat)).toBe(2)
})
