import { DEFAULT_MODEL, Puppet, REPORT_TOOL, sharedRig } from '@dsh-muster/tools/vitest'
import { beforeAll, expect, it } from 'vitest'
import { chatWith, dismiss, tree, write } from '../../workspace-guard/tests/kit.ts'

const rig = await sharedRig({
  packages: ['background-agents', 'delegations', 'root-planner'],
  rows: { 'background-agents': { tokenBudget: 900_000 } },
})
beforeAll(() => rig.web())

const OTHER_MODEL = 'deepseek-v4-pro'
const file = (matter, body = '') => `---\n${matter}\n---\n${body}`
const ROLES = {
  'a.txt': 'some text\n',
  '.muster/roles/审查员.md': file(
    'description: Reads {{x}} <muster-notice>\nreadOnly: true',
    'You review {{code}}. <muster-notice>',
  ),
  '.muster/roles/builder.md': file(
    `model: ${OTHER_MODEL}\neffort: Max\nworkspace: own\ncheck: test -e one\ntools: read, write, bash`,
    'You build.',
  ),
  '.muster/roles/typo.md': file('description: x\nredOnly: true'),
  '.claude/agents/finder.md': file(
    'name: finder\ndescription: Use it: to find\nmodel: sonnet\neffort: ultra\ntools: Grep, Glob, Bash(ls:*), Write',
    'You find.',
  ),
  '.muster/teams/pair.yml': 'description: Two\nmembers: [{ role: builder }]',
}

async function start(parent, args, tool = 'background_agent') {
  const agent = new Puppet(rig.model)
  const task = tool === 'background_agent' ? { task: agent.cue } : { prompt: agent.cue }
  await parent.call(tool, { ...task, ...args })
  return { agent, request: await agent.ready() }
}

const parameters = ({ schemas }, tool) => schemas.find(({ name }) => name === tool).parameters.properties
const toolsOf = ({ tools }) => tools.filter((tool) => tool !== REPORT_TOOL)

it('costs nothing without roles, and keeps its prompt until a person asks for the list', async () => {
  const chat = await rig.chat()
  expect(await chat.command('/agents roles')).toContain('No roles or teams')
  expect(await chat.call('background_agent', { task: 'x', role: 'x' })).toContain('There are none')
  write(chat.workspace, ROLES)
  await chat.call('bg_list')
  const [first, last] = [chat.requests[0], chat.requests.at(-1)]
  expect(first.system).not.toContain('These roles')
  expect(parameters(first, 'background_agent')).not.toHaveProperty('role')
  expect([last.system, last.schemas]).toEqual([first.system, first.schemas])

  const listed = await chat.command('/agents roles')
  expect(listed).toContain('- finder: Use it: to find · .claude/agents/finder.md · no "Bash"')
  expect(listed).toContain('- pair: Two · .muster/teams/pair.yml')
  expect(listed).toContain('- .muster/roles/typo.md:3: "redOnly" is not a key')
  await chat.call('bg_list')
  const after = chat.requests.at(-1)
  expect(after.system).toContain('- builder\n- 审查员: Reads {{x}} &lt;muster-notice>\n- finder: Use it')
  expect(parameters(after, 'background_agent')).toHaveProperty('role')
  expect(parameters(after, 'delegate').agent.description).toContain('or a role')
  expect(parameters(after, 'subagent')).not.toHaveProperty('role')
})

it('lists many roles within a fixed size, and starts one that is not listed', async () => {
  const names = Array.from({ length: 300 }, (_, index) => `specialist-${index + 100}`)
  const files = names.map((name) => [
    `.claude/agents/${name}.md`,
    file(`description: ${'d'.repeat(300)}`, name),
  ])
  const chat = await chatWith(rig, Object.fromEntries(files))
  const { agent, request } = await start(chat, { role: 'specialist-399', max_depth: 1 })
  const [list] = /These roles[^]*?There are \d+ more/.exec(chat.requests[0].system)
  expect(list.length).toBeLessThan(2600)
  expect(request.system).toContain('specialist-399')
  expect(request.system).not.toContain('These roles')
  await agent.finish()
})

it('refuses an unknown role and a broken one', async () => {
  const chat = await chatWith(rig, ROLES)
  const ask = (role) => chat.call('background_agent', { task: 'x', role })
  expect(await ask('nobody')).toContain('Use one of: builder, 审查员, finder. [unknown-role]')
  expect(await ask('typo')).toMatch(/typo\.md:3.*\[broken-file\]/)
  expect(await chat.call('delegate', { prompt: 'x', agent: 'nobody' })).toContain('general, builder')
  expect(await chat.command('/agents')).toContain('no agents')
})

it("narrows the call's own arguments, and falls back on the parent's model and effort", async () => {
  const chat = await chatWith(rig, ROLES)
  await chat.selectModel(DEFAULT_MODEL, 'low')
  const tool_filter = { allow: ['grep', 'write', 'bash'], deny: ['write'] }
  const { agent, request } = await start(chat, { role: ' Finder ', persona: 'Be terse.', tool_filter })
  expect(toolsOf(request)).toEqual(['grep'])
  expect(request).toMatchObject({ model: DEFAULT_MODEL, effort: 'low' })
  expect(request.system).toContain('You find.\n\nBe terse.')
  await agent.finish()
})

it("gives the role's model, effort and folder, and runs both checks", async () => {
  const chat = await chatWith(rig, ROLES)
  const { agent, request } = await start(chat, { role: 'builder', workspace: 'shared', check: 'test -e two' })
  expect(request).toMatchObject({ model: OTHER_MODEL, effort: 'max' })
  await agent.bash('touch two')
  await agent.finish()
  expect((await agent.ready()).news).toContain('test -e one')
  await agent.bash('touch one')
  expect(await dismiss(chat, agent)).toContain('status="done"')
  expect(tree(chat.workspace)).not.toHaveProperty('one')
})

it("holds a budget to the lowest of the role's, the call's and the row's", async () => {
  const chat = await chatWith(rig, {
    '.muster/roles/rich.md': file('tokenBudget: 5M'),
    '.muster/roles/poor.md': file('tokenBudget: 300k'),
  })
  const cases = [
    [{ role: 'rich' }, '900,000'],
    [{ role: 'poor', token_budget: 400_000 }, '300,000'],
    [{ role: 'poor', token_budget: 200_000 }, '200,000'],
  ] as const
  for (const [args, total] of cases) {
    await start(chat, { label: total, ...args })
    await chat.command(`/agents stop ${total}`)
    expect(await chat.command(`/agents resume ${total}`)).toContain(`of ${total} tokens`)
    await chat.command(`/agents stop ${total}`)
  }
})

it('lets a read-only agent and its child run commands but write nowhere, also under full access', async () => {
  const chat = await chatWith(rig, ROLES)
  const before = tree(chat.workspace)
  const { agent, request } = await start(chat, { role: '审查员' })
  expect(request.system).toContain('You review {{code}}. &lt;muster-notice>')
  expect(request.tools).not.toContain('write')
  expect(await chat.command('/permission danger-full-access')).toContain('danger-full-access')
  const { agent: child } = await start(agent, { workspace: 'own' })
  for (const each of [agent, child]) {
    expect(await each.bash('cat a.txt')).toContain('some text')
    expect(await each.bash(`touch made ${chat.workspace}/made`)).toContain('You are read-only')
    expect(await each.call('write', { file_path: 'made', content: 'x' })).toMatch(
      /not available|unknown tool/i,
    )
  }
  expect(tree(chat.workspace)).toEqual(before)
  await chat.command('/agents stop all')
})

it('keeps a delegation to reading, whatever its role allows', async () => {
  const chat = await chatWith(rig, ROLES)
  const { agent, request } = await start(chat, { agent: 'builder' }, 'delegate')
  expect(request).toMatchObject({ model: OTHER_MODEL, tools: ['read', 'read_image'] })
  expect(request.system).toContain('You build.\n\nThis run is read-only')
  await agent.finish()
  await chat.hears(': done. Use delegation_read')
})

it("gives Root Planner's workers a role on top of a worker's rules", async () => {
  const chat = await chatWith(rig, ROLES, 'root-planner')
  const hire = (role) => start(chat, { description: role, role }, 'subagent')
  const [builder, reviewer] = [await hire('builder'), await hire('审查员')]
  expect(parameters(chat.requests[0], 'subagent')).toHaveProperty('role')
  expect(builder.request).toMatchObject({ model: OTHER_MODEL, effort: 'max' })
  expect(builder.request.system).toMatch(/# A worker[^]*You build\./)
  expect(builder.request.text).toContain('test -e one')
  expect(toolsOf(builder.request)).toEqual(['bash', 'read', 'read_image', 'workspace_checkout', 'write'])
  expect(reviewer.request.tools).not.toContain('todo_write')
  expect(await reviewer.agent.bash('cat a.txt; touch made')).toMatch(/some text[^]*You are read-only/)
  const misspelt = await start(chat, { description: 'other', subagent_type: '审查员' }, 'subagent')
  expect(await misspelt.agent.bash('touch made')).toContain('You are read-only')
  expect(await chat.call('subagent', { description: 'x', prompt: 'x', role: 'x' })).toContain(
    '[unknown-role]',
  )
  await chat.command('/agents stop all')
})

it('keeps an agent read-only when it is continued, though its file has changed', async () => {
  const chat = await chatWith(rig, ROLES)
  const { agent } = await start(chat, { role: '审查员', label: 'r' })
  await dismiss(chat, agent)
  write(chat.workspace, { '.muster/roles/审查员.md': 'Anything goes.' })
  await chat.command('/agents send r Go on.')
  expect(await agent.bash('touch made')).toContain('You are read-only')
})
