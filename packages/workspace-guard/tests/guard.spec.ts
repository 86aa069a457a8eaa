import { existsSync, readdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import {
  CODE_PRESET,
  hostLimits,
  isBefore,
  messageTo,
  Puppet,
  say,
  sharedRig,
  until,
} from '@dsh-muster/tools/vitest'
import { beforeAll, describe, expect, it } from 'vitest'
import { chatWith, commitAll, dismiss, hire, hireInForeground, lines, tree, write } from './kit.ts'

const rig = await sharedRig({
  packages: ['workspace-guard', 'delegations'],
  rows: hostLimits({ maxDepth: 3 }),
})
beforeAll(() => rig.web())
const sorted = (result) => result.split('\n').toSorted()

describe('a worker', () => {
  it('has a folder of its own, however it is started and whatever it is called', async () => {
    const chat = await chatWith(rig, { 'same.txt': 'root' })
    const workers = [
      await hire(rig, chat, '../Fix "it" {{x}}'),
      await hire(rig, chat, 'fix it x', 'subagent_fork'),
    ]
    workers.push(await hire(rig, workers[0], '孙任务'), await hireInForeground(rig, chat, 'One shot'))
    const names = ['fix-it-x', 'fix-it-x-2', '孙任务', isBefore('0.2.1') ? 'one-shot' : 'one-shot-child-1']
    expect(workers.map(({ folder }) => basename(folder))).toEqual(names)
    for (const worker of workers) await worker.bash(`printf %s ${basename(worker.folder)} > same.txt`)
    expect(workers.map(({ folder }) => tree(folder)['same.txt'])).toEqual(names)
    expect(tree(chat.workspace)).toEqual({ 'same.txt': 'root' })
  })

  it('costs no copy while it only reads, and then edits with no checkout and no second read', async () => {
    const chat = await chatWith(rig, {
      '.gitignore': '.env',
      '.env': 'A=1',
      'src/a.txt': 'original',
      'b.txt': 'original',
    })
    const worker = await hire(rig, chat)
    const edit = (file_path, old_string = 'original') =>
      worker.call('edit', { file_path, old_string, new_string: 'edited' })
    for (const file_path of ['src/a.txt', 'b.txt', '.env']) await worker.call('read', { file_path })
    expect(await worker.bash('grep -rl original src | head -1')).toContain('src/a.txt')
    expect(existsSync(worker.folder)).toBe(false)

    write(chat.workspace, { 'b.txt': 'original, and changed since it was read' })
    await edit(join(chat.workspace, 'src/a.txt'))
    await edit('.env', 'A=1')
    expect(await edit('b.txt')).toMatch(/^Error/)
    expect(await worker.call('read', { file_path: join(chat.workspace, 'src/a.txt') })).toContain('edited')
    expect(tree(worker.folder)).toEqual({ ...tree(chat.workspace), 'src/a.txt': 'edited', '.env': 'edited' })
    expect(tree(chat.workspace)).toMatchObject({ 'src/a.txt': 'original', '.env': 'A=1' })
  })

  it('is neither offered nor allowed what cannot be confined, nor a way out of the sandbox', async () => {
    const chat = await rig.chat()
    const worker = await hire(rig, chat)
    const { tools, schemas, system } = await worker.ready()
    expect(tools.filter((tool) => /workflow|ralph|job_|goal|plan/.test(tool))).toEqual([])
    expect(JSON.stringify(schemas.filter(({ name }) => !name.startsWith('subagent')))).not.toMatch(
      /sandbox_permissions|run_in_background/,
    )
    expect(system).not.toMatch(/job_output|ralph/)
    expect(await worker.call('workflow', { script: 'return 1' })).toContain(
      'cannot be kept to your own folder',
    )
    const wider = { sandbox_permissions: 'danger-full-access', justification: 'Needed.' }
    expect(await worker.bash('touch ../x', wider)).toMatch(/^Error/)
    expect(await worker.bash('touch x', { run_in_background: true })).toMatch(/^Error/)
    expect(await worker.call('write', { file_path: '../x', content: 'x', ...wider })).toContain(
      'was not written',
    )
    expect(tree(chat.workspace)).toEqual({})
  })

  it('gets plain, confined tools in a preset that works through run_code', async () => {
    const chat = await rig.chat({ preset: CODE_PRESET })
    const worker = new Puppet(rig.model)
    const code = `return await tools.subagent({ description: 'coder', prompt: ${JSON.stringify(worker.cue)} })`
    await chat.call('run_code', { code, description: 'Start a worker' })
    expect((await worker.ready()).tools).toEqual(expect.arrayContaining(['bash', 'write']))
    expect((await worker.ready()).tools).not.toContain('run_code')
    expect(await worker.bash('touch ../x')).toContain('You may write only inside')
  })

  it('is told of no folder if it has only reading tools', async () => {
    const chat = await chatWith(rig, { 'a.txt': 'a' })
    const reader = rig.model.script('Only read.', [say('Read.')])
    await chat.call('delegate', { prompt: 'Only read.', agent: 'explore' })
    await chat.hears('Use delegation_read')
    expect(reader.text).toContain('You are read-only')
    expect(reader.text).not.toMatch(/own folder|describe the change/i)
  })

  it("cannot undo its own worker's merge into the workspace", async () => {
    const chat = await chatWith(rig, {})
    const worker = await hire(rig, chat)
    const child = await hire(rig, worker, 'child')
    await child.call('write', { file_path: 'a.txt', content: 'a' })
    await child.finish('Written.')
    await until('the merge', async () =>
      (await chat.call('workspace_merge', { worker: 'child' })).includes('"merged":1'),
    )
    expect(await worker.call('workspace_merge', { worker: 'child', undo: true })).toContain(
      'outside your folder',
    )
    expect(tree(chat.workspace)).toEqual({ 'a.txt': 'a' })
  })

  it('stays read-only under a read-only parent, which leaves no trace in the workspace', async () => {
    const chat = await chatWith(rig, { 'a.txt': 'a' })
    await chat.command('/permission read-only')
    const worker = await hire(rig, chat)
    expect(await worker.bash('cat a.txt; touch b.txt')).toMatch(/^a\n[^]*read-only, so you may write nowhere/)
    expect(await worker.call('write', { file_path: 'b.txt', content: 'b' })).toContain('read-only')
    expect(await worker.call('workspace_checkout', { paths: ['.'] })).toContain('[read-only]')
    expect(await worker.call('glob', { pattern: '*' })).toBe('a.txt')
    expect([readdirSync(chat.workspace), existsSync(worker.folder)]).toEqual([['a.txt'], false])
  })
})

describe.each(['a repository', 'a plain folder'])('searches in %s', (kind) => {
  it("find a worker's own files for the worker alone", async () => {
    const chat = await chatWith(rig, { 'src/a.ts': 'needle', 'src/b.ts': 'needle' })
    if (kind === 'a repository') commitAll(chat.workspace)
    const [worker, sibling] = [await hire(rig, chat), await hire(rig, chat, 'sibling')]
    await worker.bash('mv src/b.ts src/new.ts')
    const files = async (who, args = {}) =>
      (await who.call('grep', { pattern: 'needle', ...args })).match(/^.*\.ts$/gm)?.toSorted()

    for (const path of [undefined, 'src', worker.folder, chat.workspace])
      expect(await files(worker, { path })).toEqual(['src/a.ts', 'src/new.ts'])
    expect(sorted(await worker.call('glob', { pattern: 'src/*.ts' }))).toEqual(['src/a.ts', 'src/new.ts'])
    for (const other of [sibling, chat]) expect(await files(other)).toEqual(['src/a.ts', 'src/b.ts'])
  })
})

describe('the parent', () => {
  it('is not fenced, and has the merge tools but no checkout', async () => {
    const chat = await rig.chat()
    await chat.call('bash', { command: 'touch by-root', description: 'Write a file' })
    expect(existsSync(join(chat.workspace, 'by-root'))).toBe(true)
    expect(chat.requests[0].tools.filter((tool) => tool.startsWith('workspace_'))).toEqual([
      'workspace_changes',
      'workspace_merge',
    ])
  })

  it('reviews, merges, continues the worker, merges again and undoes', async () => {
    const chat = await chatWith(rig, { 'a.txt': lines(1, 2, 3), 'b.txt': 'b' })
    const worker = await hire(rig, chat, 'Fix a')
    await worker.bash('sed -i s/1/one/ a.txt && rm b.txt && echo c > c.txt')
    expect(await chat.call('workspace_merge', { worker: 'fix a' })).toContain('[still-running]')
    await dismiss(chat, worker)
    const changes = { added: ['c.txt'], changed: ['a.txt'], deleted: ['b.txt'] }
    const [summary, ...diff] = (await chat.call('workspace_changes', { worker: worker.id })).split('\n')
    expect(JSON.parse(summary)).toMatchObject({ ...changes, work: 'unmerged' })
    expect(diff.slice(0, 4)).toEqual(['=== a.txt (changed)', '@@ -1,3 +1,3 @@', '-1', '+one'])
    write(chat.workspace, { 'a.txt': lines(1, 2, 'three') })
    expect(await chat.json('workspace_merge', { worker: 'Fix a', paths: [] })).toEqual({
      merged: 3,
      check: { verdict: 'not set', note: expect.stringContaining('.muster/project.yml') },
      ...changes,
    })

    await chat.call('send_message', messageTo(worker.id, 'One more thing.'))
    await worker.bash('echo more >> c.txt')
    await dismiss(chat, worker)
    await chat.json('workspace_merge', { worker: 'Fix a' })
    expect(tree(chat.workspace)).toEqual({ 'a.txt': lines('one', 2, 'three'), 'c.txt': 'c\nmore\n' })
    for (const undone of [1, 3])
      expect(await chat.json('workspace_merge', { worker: 'Fix a', undo: true })).toMatchObject({ undone })
    expect(tree(chat.workspace)).toEqual({ 'a.txt': lines(1, 2, 'three'), 'b.txt': 'b' })
  })

  it('has a conflict resolved by the worker or by itself, and the lists follow', async () => {
    const chat = await chatWith(rig, { a: lines(1), b: lines(1) })
    const worker = await hire(rig, chat)
    await worker.bash('echo worker | tee a b')
    await dismiss(chat, worker)
    expect(await chat.command('/agents')).toContain('worker: done · unmerged')
    write(chat.workspace, { a: lines('parent'), b: lines('parent') })
    expect(await chat.call('workspace_merge', { worker: 'worker' })).toContain(
      '<<<<<<< ours\nparent\n=======\nworker\n',
    )
    expect(await chat.command('/agents')).toContain('worker: done · in conflict')

    await chat.call('send_message', messageTo(worker.id, 'Resolve a.'))
    expect(JSON.parse(await worker.call('workspace_checkout', { paths: ['a'] })).conflictMarkers).toEqual([
      'a',
    ])
    await worker.bash('echo both > a')
    await dismiss(chat, worker)
    await chat.json('workspace_merge', { worker: 'worker', resolve: { b: 'Theirs' } })
    expect(tree(chat.workspace)).toEqual({ a: lines('both'), b: lines('worker') })
    expect(await chat.command('/agents')).toContain('worker: done · merged')
  })

  it("lets a worker build on its sibling's work, and reaches a grandchild's", async () => {
    const chat = await chatWith(rig, { a: lines(1) })
    const [first, second] = [await hire(rig, chat, 'first'), await hire(rig, chat, 'second')]
    await first.bash('echo 2 >> a')
    expect(await second.call('workspace_checkout', { from: 'first' })).toContain('[still-running]')
    await dismiss(chat, first)
    await second.call('workspace_checkout', { from: 'first' })
    await second.bash('echo 3 >> a')
    const helper = await hire(rig, second, 'helper')
    await helper.bash('echo h > h')
    await second.finish('Waiting.')
    await helper.finish()
    await second.ready()
    await dismiss(chat, second)
    await chat.json('workspace_merge', { worker: 'first' })
    expect(await chat.json('workspace_merge', { worker: 'second' })).toMatchObject({
      unmergedBelow: ['helper'],
    })
    await chat.json('workspace_merge', { worker: 'helper' })
    expect(tree(chat.workspace)).toEqual({ a: lines(1, 2, 3), h: lines('h') })
  })

  it("merges nothing while it is read-only, and nothing of another conversation's worker", async () => {
    const chat = await rig.chat()
    const worker = await hire(rig, chat)
    await worker.bash('touch early')
    await chat.command('/permission read-only')
    expect(await worker.bash(`touch ${worker.folder}/late`)).toContain('read-only')
    await dismiss(chat, worker)
    expect(await chat.call('workspace_merge', { worker: 'worker' })).toContain('[read-only]')
    const other = await rig.chat({ workspace: chat.workspace })
    expect(await other.call('workspace_merge', { worker: worker.id })).toContain('[unknown-worker]')
    expect([tree(chat.workspace), tree(worker.folder)]).toEqual([{}, { early: '' }])
  })
})
