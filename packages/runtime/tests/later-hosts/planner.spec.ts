import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { sharedRig } from '@dsh-muster/tools/vitest'
import { expect, test } from 'vitest'
import { hire as hireWith } from '../../../workspace-guard/tests/kit.ts'
import { laterHost, onlyInDisguise, released } from './helpers.ts'

const preset = 'root-planner'
const rig = await sharedRig(laterHost([preset], [preset, 'root-planner-guard']))
const hire = (parent, label) => hireWith(rig, parent, label)
onlyInDisguise()

test('a worker is fenced where the host fixes its tools before the prompt, and is told so', async () => {
  const chat = await rig.chat({ preset })
  const outside = join(rig.dir, 'outside')
  writeFileSync(join(chat.workspace, 'theirs.md'), 'theirs')
  const worker = await hire(chat, 'worker')
  const [{ text, tools }] = worker.actor.requests
  expect(text).toContain('You can write only in your own folder,')
  expect(tools).not.toContain('apply_patch')

  expect(await worker.bash('echo mine > mine.md; echo x > ../outside')).toContain('You may write only inside')
  expect(await worker.call('write', { file_path: outside, content: 'x' })).toContain('was not written')
  expect(await worker.call('apply_patch', { input: `*** Add File: ${outside}` })).toMatch(/^Error/)
  expect((await worker.call('glob', { pattern: '*.md' })).split('\n').sort()).toEqual([
    'mine.md',
    'theirs.md',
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
