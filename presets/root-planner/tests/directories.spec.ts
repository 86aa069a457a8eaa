import { execFileSync } from 'node:child_process'
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { call, isBefore, ownRig, Puppet, say, sharedRig } from '@dsh-muster/tools/vitest'
import { beforeEach, expect, it } from 'vitest'
import { chatWith, dismiss, hire } from '../../../packages/workspace-guard/tests/kit.ts'

const preset = 'root-planner'
const worktrees = ['worktree', 'tool-worktree'].map((id) => ({
  id,
  name: `@deepseek-ai/dsh-experimental-${id}`,
}))
const rig = await sharedRig({ packages: [preset, 'delegations'], patch: [{ insert: worktrees }] })
beforeEach(({ skip }) => skip(isBefore('0.2.1'), 'a conversation cannot change its directory before 0.2.1'))

const read = (...path) => readFileSync(join(...path), 'utf8')

async function hireIn(parent, cwd, { model } = rig) {
  const worker = new Puppet(model)
  await parent.call('subagent', { description: 'worker', prompt: worker.cue, cwd })
  await worker.ready()
  return worker
}

it("keeps a worktree's workers, their merges and its delegations in that worktree", async () => {
  const chat = await chatWith(rig, { 'a.txt': 'main\n' }, preset)
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], {
      cwd: chat.workspace,
    })
  for (const args of [
    ['init', '-q'],
    ['add', '.'],
    ['commit', '-qm', 'First'],
  ])
    git(...args)
  await chat.call('create_worktree', { name: 'feature' })
  const tree = await chat.call('working_directory')
  expect(tree).toBe(join(chat.workspace, '.agents/worktrees/feature'))
  await chat.call('bash', { command: 'echo feature > a.txt', description: 'Edit' })

  const reader = rig.model.script('Read a.', [call('read', { file_path: 'a.txt' }), say('Read.')])
  await chat.json('delegate', { prompt: 'Read a.', agent: 'explore' })
  expect((await reader.request(2)).results[0]).toContain('1: feature')

  const worker = await hire(rig, chat)
  expect((await worker.ready()).system).toContain(`in the workspace ${tree}.`)
  await worker.bash('echo more >> a.txt')
  await chat.call('working_directory', { cd: chat.workspace })
  expect(await dismiss(chat, worker)).toContain(
    `Files changed in its copy, to be merged into ".agents/worktrees/feature": "a.txt"`,
  )
  expect(await chat.json('workspace_merge', { worker: 'worker' })).toMatchObject({
    merged: 1,
    into: '.agents/worktrees/feature',
  })
  expect([read(tree, 'a.txt'), read(chat.workspace, 'a.txt')]).toEqual(['feature\nmore\n', 'main\n'])
})

it('does not tell a worker that it works in the workspace, where it cannot write', async () => {
  const chat = await chatWith(rig, { 'a.txt': 'a\n' }, preset)
  const worker = await hire(rig, chat)
  await worker.bash('touch b.txt')
  expect(chat.text).toContain(`Current working directory: "${chat.workspace}"`)
  expect(worker.actor.text).toContain(`The workspace is "${chat.workspace}".`)
  expect(worker.actor.text).toContain(`Your own folder is "${worker.folder}"`)
  expect(worker.actor.text).not.toContain('Current working directory')
})

it('starts a worker in the directory that its parent names, and its own workers there too', async () => {
  const chat = await chatWith(rig, { 'a.txt': 'top\n', 'pkg/a.txt': 'pkg\n', 'pkg/src/b.txt': 'b\n' }, preset)
  const worker = await hireIn(chat, 'pkg')
  expect(await worker.call('subagent', { description: 'x', prompt: 'x', cwd: 'src' })).toContain(
    'Leave out cwd',
  )
  const helper = await hire(rig, worker, 'helper')
  await helper.bash(`cat ${chat.workspace}/a.txt >> a.txt`)
  await worker.finish('Waiting.')
  await helper.finish()
  await worker.call('workspace_merge', { worker: 'helper' })
  await dismiss(chat, worker)
  expect((await chat.call('glob', { pattern: '**/a.txt' })).split('\n').toSorted()).toEqual([
    'a.txt',
    'pkg/a.txt',
  ])
  await chat.json('workspace_merge', { worker: 'worker' })
  expect([read(chat.workspace, 'a.txt'), read(chat.workspace, 'pkg/a.txt')]).toEqual(['top\n', 'pkg\ntop\n'])
})

it('writes nothing in a directory that the conversation itself may not write in', async () => {
  const chat = await rig.chat({ preset })
  const outside = mkdtempSync(join(rig.dir, 'outside-'))
  const worker = await hireIn(chat, outside)
  expect(await worker.call('write', { file_path: 'a.txt', content: 'x' })).toContain('was not written')
  expect(await worker.call('workspace_checkout', { paths: ['.'] })).toContain('[outside-workspace]')
  await dismiss(chat, worker)
  expect(await chat.call('workspace_merge', { worker: 'worker' })).toContain('[outside-workspace]')
  expect(readdirSync(outside)).toEqual([])
})

it('says so when its directory is gone, and does not make that again', async () => {
  const chat = await chatWith(rig, { 'pkg/a.txt': 'a\n' }, preset)
  const worker = await hireIn(chat, 'pkg')
  await worker.call('write', { file_path: 'b.txt', content: 'b' })
  rmSync(join(chat.workspace, 'pkg'), { recursive: true })
  await worker.reply(call('write', { file_path: 'c.txt', content: 'c' }))
  expect(await chat.sees('worker', 'failed')).toContain('pkg is gone')
  await chat.idle()
  for (const tool of ['workspace_changes', 'workspace_merge'])
    expect(await chat.call(tool, { worker: 'worker' })).toContain('[directory-gone]')
  expect(readdirSync(chat.workspace)).toEqual([])
})

it("lists what an unfenced worker's shell changed outside its own directory", async () => {
  const own = await ownRig({ packages: [preset], rows: { 'root-planner-guard': false } })
  const chat = await chatWith(own, { 'pkg/a.txt': 'a\n' }, preset)
  const worker = await hireIn(chat, 'pkg', own)
  await worker.bash('touch inside ../outside')
  expect(await dismiss(chat, worker)).toContain('by anyone: "outside", "pkg/inside"')
})
