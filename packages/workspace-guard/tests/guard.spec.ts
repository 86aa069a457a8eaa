import { existsSync, readdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import { CODE_PRESET, hostLimits, isBefore, messageTo, Puppet, sharedRig } from '@dsh-muster/tools/vitest'
import { beforeAll, describe, expect, it } from 'vitest'
import { chatWith, dismiss, hire, hireInForeground, lines, tree, write } from './kit.ts'

const rig = await sharedRig({ packages: ['workspace-guard'], rows: hostLimits({ maxDepth: 3 }) })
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
    expect(workers.map(({ folder }) => folder)).toEqual(
      names.map((name) => join(chat.workspace, '_agents', name)),
    )
    for (const worker of workers)
      await worker.call('write', { file_path: 'same.txt', content: basename(worker.folder) })
    expect(workers.map(({ folder }) => tree(folder)['same.txt'])).toEqual(names)
    expect(tree(chat.workspace)).toEqual({ 'same.txt': 'root' })
  })

  it('reads its own copy where it has one, and is told to check out what it has not', async () => {
    const chat = await chatWith(rig, { 'src/a.txt': 'original' })
    const worker = await hire(rig, chat)
    const edit = { file_path: 'src/a.txt', old_string: 'original', new_string: 'edited' }
    expect(await worker.call('read', { file_path: 'src/a.txt' })).toContain('original')
    expect(await worker.call('edit', edit)).toMatch(/was not written.*workspace_checkout/)
    await worker.call('workspace_checkout', { paths: ['src'] })
    await worker.call('read', { file_path: 'src/a.txt' })
    await worker.call('edit', edit)
    expect(await worker.call('read', { file_path: 'src/a.txt' })).toContain('edited')
    expect(await worker.call('read', { file_path: join(chat.workspace, 'src/a.txt') })).toContain('original')
    await worker.call('write', { file_path: '_agents/worker/b.txt', content: 'b' })
    expect(tree(worker.folder)).toEqual({ 'src/a.txt': 'edited', 'b.txt': 'b' })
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
    expect(await worker.bash('touch ../../x', wider)).toMatch(/^Error/)
    expect(await worker.bash('touch x', { run_in_background: true })).toMatch(/^Error/)
    expect(await worker.call('write', { file_path: '../../x', content: 'x', ...wider })).toContain(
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
    expect(await worker.bash('touch ../../x')).toContain('You may write only inside')
  })

  it('stays read-only under a read-only parent, which leaves no trace in the workspace', async () => {
    const chat = await chatWith(rig, { 'a.txt': 'a' })
    await chat.command('/permission read-only')
    const worker = await hire(rig, chat)
    expect(await worker.bash('cat a.txt; touch b.txt')).toMatch(/^a\n[^]*read-only, so you may write nowhere/)
    expect(await worker.call('write', { file_path: 'b.txt', content: 'b' })).toContain('read-only')
    expect(await worker.call('workspace_checkout', { paths: ['.'] })).toContain('[read-only]')
    expect(await worker.call('glob', { pattern: '*' })).toBe(join(chat.workspace, 'a.txt'))
    expect(readdirSync(chat.workspace)).toEqual(['a.txt'])
  })
})

describe.each(['a repository', 'a plain folder'])('searches in %s', (kind) => {
  it("find a worker's own files for the worker, and for others only by name", async () => {
    const chat = await chatWith(rig, { 'src/a.ts': 'needle', 'src/b.ts': 'needle' })
    if (kind === 'a repository')
      await chat.call('bash', { command: 'git init -q', description: 'Make a repository' })
    const [worker, sibling] = [await hire(rig, chat), await hire(rig, chat, 'sibling')]
    await worker.call('workspace_checkout', { paths: ['src/a.ts'] })
    write(worker.folder, { 'src/new.ts': 'needle' })
    const files = async (who, args = {}) =>
      (await who.call('grep', { pattern: 'needle', ...args })).match(/^.*\.ts$/gm)?.toSorted()
    const [a, b] = ['src/a.ts', 'src/b.ts'].map((path) => join(chat.workspace, path))
    const named = ['_agents/worker/src/a.ts', '_agents/worker/src/new.ts']

    expect(await files(worker)).toEqual([b, 'src/a.ts', 'src/new.ts'])
    expect(sorted(await worker.call('glob', { pattern: 'src/*.ts' }))).toEqual([b, 'src/a.ts', 'src/new.ts'])
    expect(await files(worker, { path: worker.folder })).toEqual(['src/a.ts', 'src/new.ts'])
    expect(await files(worker, { path: '../..' })).toEqual([a, b])
    expect(await files(sibling, { path: 'src' })).toEqual([a, b])
    expect(await files(chat, { include: '*' })).toEqual(['src/a.ts', 'src/b.ts'])
    expect(sorted(await chat.call('glob', { pattern: '*.ts' }))).toEqual(['src/a.ts', 'src/b.ts'])
    for (const path of ['_agents', '_agents/worker']) expect(await files(chat, { path })).toEqual(named)
    expect(sorted(await chat.call('glob', { pattern: '_agents/**/*.ts' }))).toEqual(named)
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
    await worker.call('workspace_checkout', { paths: ['.'] })
    await worker.bash('sed -i s/1/one/ a.txt && rm b.txt && echo c > c.txt')
    expect(await chat.call('workspace_merge', { worker: 'fix a' })).toContain('[still-running]')
    await dismiss(chat, worker)
    const changes = { added: ['c.txt'], changed: ['a.txt'], deleted: ['b.txt'] }
    expect(await chat.json('workspace_changes', { worker: worker.id })).toMatchObject({
      ...changes,
      diff: expect.stringContaining('-1\n+one'),
    })
    write(chat.workspace, { 'a.txt': lines(1, 2, 'three') })
    expect(await chat.json('workspace_merge', { worker: 'Fix a', paths: [] })).toEqual({
      merged: 3,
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
