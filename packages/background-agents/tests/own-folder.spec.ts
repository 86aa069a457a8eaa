import { existsSync } from 'node:fs'
import { hostLimits, isBefore, Puppet, REPORT_TOOL, sharedRig } from '@dsh-muster/tools/vitest'
import { beforeAll, expect, it } from 'vitest'
import { chatWith, dismiss, hire, tree } from '../../workspace-guard/tests/kit.ts'

const rig = await sharedRig({ packages: ['background-agents'], rows: hostLimits({ maxDepth: 3 }) })
beforeAll(() => rig.web())

async function startOwn(chat, args = {}) {
  const agent = new Puppet(rig.model)
  await chat.json('background_agent', { task: agent.cue, label: 'editor', workspace: 'own', ...args })
  await agent.ready()
  return agent
}

it('fences the agent, lists exactly what it changed, and offers the merge tools throughout', async () => {
  const chat = await chatWith(rig, { 'a.txt': 'a\n', 'b.txt': 'b\n' })
  const agent = await startOwn(chat, { tool_filter: { allow: ['bash'] } })
  expect((await agent.ready()).tools).toEqual(['bash', REPORT_TOOL, 'workspace_checkout'])
  expect(await agent.bash('echo more >> a.txt; touch c.txt ../escaped')).toContain(
    'You may write only inside',
  )
  await dismiss(chat, agent)
  await chat.json('workspace_merge', { worker: 'editor' })

  expect(tree(chat.workspace)).toEqual({ 'a.txt': 'a\nmore\n', 'b.txt': 'b\n', 'c.txt': '' })
  const { receipt } = await chat.json('bg_result', { agent_id: 'editor' })
  expect(receipt).toMatchObject({ folder: agent.folder, filesWritten: ['a.txt', 'c.txt'] })
  expect(receipt).not.toHaveProperty('unseen')
  expect([0, -1].map((nth) => chat.requests.at(nth).tools.includes('workspace_merge'))).toEqual([true, true])
})

it("confines the minimal preset's persistent shell and unsandboxed editor", async () => {
  const chat = await rig.chat({ preset: 'minimal' })
  const agent = await startOwn(chat)
  const create = { command: 'create', path: `${rig.dir}/escaped`, file_text: 'x' }
  // From 0.1.5 the preset has no editor.
  const refusal = isBefore('0.1.5') ? 'You may write only inside' : 'unknown tool'
  expect(await agent.call('str_replace_editor', create)).toContain(refusal)
  expect(await agent.bash('touch mine ../escaped')).toContain('You may write only inside')
  expect([tree(chat.workspace), tree(agent.folder)]).toEqual([{}, { mine: '' }])
})

it('makes no folder for an agent that can only read', async () => {
  const chat = await chatWith(rig, { 'a.txt': 'readable' })
  const agent = await startOwn(chat, { tool_filter: { allow: ['read'] } })
  expect(await agent.call('read', { file_path: 'a.txt' })).toContain('readable')
  await dismiss(chat, agent)
  expect(existsSync(agent.folder)).toBe(false)
})

it("fences the agent's own children too, after a restart as well", async () => {
  const chat = await rig.chat()
  const child = await hire(rig, await startOwn(chat), 'helper')
  child.forget()
  await chat.host.restart()
  expect(await child.bash('touch mine ../escaped')).toContain('You may write only inside')
  expect([tree(chat.workspace), tree(child.folder)]).toEqual([{}, { mine: '' }])
})
