import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Puppet, sharedRig } from '@dsh-muster/tools/vitest'
import { expect, test } from 'vitest'
import { laterHost, SHAPES } from './helpers.ts'

const preset = 'root-planner'
const options = laterHost({ ...SHAPES.newest, definitions: true }, [preset], [preset, 'root-planner-guard'])
const rig = await sharedRig(options)

async function hire(parent, description) {
  const worker = new Puppet(rig.model)
  await parent.call('subagent', { description, prompt: worker.cue })
  await worker.ready()
  return worker
}

test("Root Planner's depth holds where presets are definitions and the host's own default is 1", async () => {
  const chat = await rig.chat({ preset })
  const branch = await hire(chat, 'branch')
  const leaf = await hire(branch, 'leaf')
  expect(chat.requests[0].system).toContain(`in the workspace ${chat.workspace}.`)
  expect((await branch.ready()).tools).toContain('subagent')
  expect((await leaf.ready()).tools).not.toContain('subagent')
  expect(await leaf.call('subagent', { description: 'third', prompt: 'Too deep.' })).toMatch(/^Error/)
})

test('a worker is fenced by the later shell, sandbox and search, and is told so', async () => {
  const chat = await rig.chat({ preset })
  const outside = join(chat.workspace, 'outside.txt')
  writeFileSync(join(chat.workspace, 'theirs.md'), 'theirs')
  const worker = await hire(chat, 'worker')
  const [{ text, tools }] = worker.actor.requests
  expect(text).toContain('You can write only in your own folder.')
  expect(tools).not.toContain('apply_patch')

  expect(await worker.bash(`echo mine > mine.md; echo x > ${outside}`)).toContain('You may write only inside')
  expect(await worker.call('write', { file_path: outside, content: 'x' })).toContain('was not written')
  expect(await worker.call('apply_patch', { input: `*** Add File: ${outside}` })).toMatch(/^Error/)
  expect((await worker.call('glob', { pattern: '*.md' })).split('\n').sort()).toEqual([
    join(chat.workspace, 'theirs.md'),
    'mine.md',
  ])
  expect(worker.actor.requests.at(-1).tools).toEqual(tools)
  await worker.finish('Written.')
  await chat.hears('Written.')
  await chat.call('workspace_merge', { worker: 'worker' })
  expect([readFileSync(join(chat.workspace, 'mine.md'), 'utf8'), existsSync(outside)]).toEqual([
    'mine\n',
    false,
  ])
})

test('a definition is in the selector, and leaves it with its row', async () => {
  const host = await rig.web()
  const listed = async () => JSON.stringify(await host.rpc('agentPreset.list'))
  expect(await listed()).toContain('"name":"Root Planner"')
  rig.home.configure('web', { [preset]: false }, options.patch)
  await expect.poll(listed).not.toContain('Root Planner')
  expect(host.process.stderr).toBe('')
})
