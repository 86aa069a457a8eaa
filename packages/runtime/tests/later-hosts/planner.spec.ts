import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { call, Puppet, say, sharedRig } from '@dsh-muster/tools/vitest'
import { expect, test } from 'vitest'
import { calling, laterHost, released, SHAPES } from './helpers.ts'

const preset = 'root-planner'
const shape = { ...SHAPES.newest, definitions: true, maxActiveSubagents: 2 }
const options = laterHost(shape, [preset], [preset, 'root-planner-guard'])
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

test('a nested worker stops writing when the conversation turns read-only, though its parent is unloaded', async () => {
  const chat = await rig.chat({ preset })
  const branch = await hire(chat, 'branch')
  const leaf = await hire(branch, 'leaf')
  await branch.finish('Waiting.')
  await released(chat, branch.actor)
  await leaf.call('write', { file_path: 'early.txt', content: 'x' })
  await chat.command('/permission read-only')
  expect(await leaf.call('write', { file_path: 'late.txt', content: 'x' })).toContain('read-only')
  expect(['early.txt', 'late.txt'].map((name) => existsSync(join(leaf.folder, name)))).toEqual([true, false])
})

test("at the host's own cap the root's call waits for room, and a worker's is refused", async () => {
  const chat = await rig.chat({ preset })
  const [first, second] = [await hire(chat, 'first'), await hire(chat, 'second')]
  const later = [new Puppet(rig.model), new Puppet(rig.model)]
  const results = chat.callAll(
    later.map(({ cue }, nth) => ({ name: 'subagent', args: { description: `later ${nth}`, prompt: cue } })),
  )
  await calling(chat, 4)
  expect(await first.call('subagent', { description: 'nested', prompt: 'Nested.' })).toContain(
    'limit reached',
  )
  expect(later.flatMap(({ actor }) => actor.requests)).toEqual([])

  await first.finish('From the first.')
  await later[0].ready()
  expect(later[1].actor.requests).toEqual([])
  await second.finish('From the second.')
  await later[1].ready()
  expect(await results).toEqual(Array(2).fill(expect.stringContaining('started subagent')))
  await chat.hears('From the second.')
  expect(later[1].folder).toContain('later-1')
})

test('a call that waits for room ends when its turn is cancelled', async () => {
  const chat = await rig.chat({ preset })
  const [first] = [await hire(chat, 'first'), await hire(chat, 'second')]
  await chat.idle()
  chat.otherwise = call('subagent', { description: 'third', prompt: 'Never.' })
  await chat.prompt('One more.')
  await calling(chat, 3)
  chat.otherwise = say('Noted.')
  await chat.cancel()
  await chat.idle()
  await first.finish('From the first.')
  await chat.hears('From the first.')
  expect(await chat.command('/agents')).not.toContain('third')
})

test('the preset brings `/goal`, which these hosts leave to presets', async () => {
  const chat = await rig.chat({ preset })
  expect(await chat.command('/goal')).toMatch(/no goal/i)
})

test('a definition is in the selector, and leaves it with its row', async () => {
  const host = await rig.web()
  const listed = async () => JSON.stringify(await host.api.presets())
  expect(await listed()).toContain('"name":"Root Planner"')
  rig.home.configure('web', { [preset]: false }, options.patch)
  await expect.poll(listed).not.toContain('Root Planner')
  expect(host.process.stderr).toBe('')
})
