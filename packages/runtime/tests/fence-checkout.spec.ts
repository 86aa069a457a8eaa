import { execFileSync } from 'node:child_process'
import { chmodSync, readlinkSync, rmSync, statSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { personMerges, lines, tree, write } from './fence-kit.ts'

describe('a checkout', () => {
  it('takes everything but what git ignores, with no repository at all', async () => {
    const kept = {
      '.gitignore': '\uFEFFdist/\r\n*.log\r\n',
      'src/a.ts': 'a',
      'src/.gitignore': '!keep.log',
      'src/keep.log': 'k',
    }
    const { exchange, worker, own, workspace } = await personMerges({
      ...kept,
      'dist/a.js': 'x',
      'src/b.log': 'x',
      'lib/.git/HEAD': 'x',
    })
    await exchange.checkOut(worker, ['.'])
    expect(Object.keys(tree(own)).toSorted()).toEqual(Object.keys(kept).toSorted())
    expect(exchange.changes(worker).changes).toEqual([])
    expect(tree(workspace)['dist/a.js']).toBe('x')
  })

  it('follows the repository above the workspace, and takes a file that is tracked in spite of a rule', async () => {
    const { dir, exchange, worker, own } = await personMerges({
      'a.ts': 'a',
      'out/forced.js': 'f',
      'out/b.js': 'b',
      secret: 's',
    })
    execFileSync('git', ['init', '-q'], { cwd: dir })
    write(dir, { '.gitignore': 'out/', '.git/info/exclude': '/workspace/secret' })
    execFileSync('git', ['add', '-f', 'workspace/out/forced.js'], { cwd: dir })
    await exchange.checkOut(worker, ['.'])
    expect(tree(own)).toEqual({ 'a.ts': 'a', 'out/forced.js': 'f' })
  })

  it('takes an ignored folder that is named, and paths however they are typed', async () => {
    const files = { 'dist/a.js': 'a', 'src/b c.ts': 'b', 'src/d.ts': 'd', 'doc/é.md': 'e' }
    const { exchange, worker, own, workspace } = await personMerges({ '.gitignore': 'dist', ...files })
    await exchange.checkOut(worker, [
      ' ./dist/ ',
      join(workspace, 'src/b c.ts'),
      'src\\d.ts',
      join(own, 'doc'),
    ])
    expect(tree(own)).toEqual(files)
  })

  it('keeps modes, copies a link as a link, and shares no bytes with the original', async () => {
    const { exchange, worker, own, workspace } = await personMerges({ 'run.sh': 'x' })
    chmodSync(join(workspace, 'run.sh'), 0o750)
    symlinkSync('run.sh', join(workspace, 'link'))
    await exchange.checkOut(worker, ['.'])
    expect(statSync(join(own, 'run.sh'))).toMatchObject({ mode: 0o100750, nlink: 1 })
    expect(readlinkSync(join(own, 'link'))).toBe('run.sh')
    expect(exchange.changes(worker)).toEqual({ changes: [], leftOut: [] })
  })

  it('keeps a link deleted, and says that a merge leaves the deletion out', async () => {
    const { exchange, worker, own, workspace } = await personMerges({ target: 'x' })
    symlinkSync('target', join(workspace, 'link'))
    await exchange.checkOut(worker, ['.'])
    rmSync(join(own, 'link'))
    expect(await exchange.checkOut(worker, ['.'])).toMatchObject({ keptYours: ['link'] })
    expect(await exchange.merge(worker)).toEqual({
      changes: [],
      leftOut: ['link (a link that the worker deleted)'],
    })
    expect(await exchange.checkOut(worker, ['link'])).toMatchObject({ copied: ['link'] })
    expect(exchange.changes(worker)).toEqual({ changes: [], leftOut: [] })
  })

  it("follows the parent's changes to the links that the worker left alone", async () => {
    const { exchange, worker, own, workspace } = await personMerges({ a: 'a' })
    const point = (root, link, target) => {
      rmSync(join(root, link), { force: true })
      symlinkSync(target, join(root, link))
    }
    for (const link of ['moved', 'gone', 'lib', 'mine']) point(workspace, link, 'a')
    await exchange.checkOut(worker, ['.'])
    point(own, 'mine', 'c')
    for (const link of ['moved', 'mine']) point(workspace, link, 'b')
    for (const link of ['gone', 'lib']) rmSync(join(workspace, link))
    write(workspace, { 'lib/new.ts': 'n' })
    expect(await exchange.checkOut(worker, ['.'])).toMatchObject({
      copied: ['lib/new.ts', 'moved'],
      removed: ['gone', 'lib'],
      keptYours: ['mine'],
    })
    expect(['moved', 'mine'].map((link) => readlinkSync(join(own, link)))).toEqual(['b', 'c'])
    expect(exchange.changes(worker)).toEqual({ changes: [], leftOut: ['mine (not a plain file)'] })
  })

  it("refreshes what the worker left alone, and never overwrites the worker's edits", async () => {
    const { exchange, worker, own, workspace } = await personMerges({
      edited: '1',
      deleted: '1',
      stale: '1',
      dropped: '1',
    })
    await exchange.checkOut(worker, ['.'])
    write(own, { edited: 'mine', both: 'mine' })
    rmSync(join(own, 'deleted'))
    write(workspace, { edited: '2', stale: '2', both: '2' })
    rmSync(join(workspace, 'dropped'))
    expect(await exchange.checkOut(worker, ['.'])).toMatchObject({
      copied: ['stale'],
      removed: ['dropped'],
      keptYours: ['both', 'deleted', 'edited'],
    })
    expect(tree(own)).toEqual({ edited: 'mine', both: 'mine', stale: '2' })
    await exchange.checkOut(worker, ['deleted', 'edited'])
    expect(tree(own)).toMatchObject({ deleted: '1', edited: 'mine' })
  })

  it('follows a file that has become a folder, and the reverse', async () => {
    const { exchange, worker, own, workspace } = await personMerges({ a: 'file', 'b/inner': 'nested' })
    await exchange.checkOut(worker, ['.'])
    for (const path of ['a', 'b']) rmSync(join(workspace, path), { recursive: true })
    write(workspace, { 'a/inner': 'nested', b: 'file' })
    expect((await exchange.checkOut(worker, ['.'])).keptYours).toEqual([])
    expect(tree(own)).toEqual(tree(workspace))
    expect(exchange.changes(worker).changes).toEqual([])
  })

  it('writes through no link that the worker has made', async () => {
    const { exchange, worker, own, workspace } = await personMerges({ 'src/a.ts': 'a', 'other/keep': 'k' })
    symlinkSync(join(workspace, 'other'), join(own, 'src'))
    expect((await exchange.checkOut(worker, ['src'])).keptYours).toEqual(['src/a.ts'])
    expect(tree(workspace)).toEqual({ 'src/a.ts': 'a', 'other/keep': 'k' })
  })

  it("gives a grandchild its parent's version", async () => {
    const { exchange, worker, own, hire } = await personMerges({ edited: '1', deleted: '1', untouched: '1' })
    await exchange.checkOut(worker, ['edited', 'deleted'])
    write(own, { edited: '2', added: '2' })
    rmSync(join(own, 'deleted'))
    const child = await hire('child', worker.id)
    expect((await exchange.checkOut(child.worker, ['.'])).leftOut).toEqual([])
    expect(tree(child.own)).toEqual({ edited: '2', added: '2', untouched: '1' })
  })

  it.each([
    ['../outside', /outside the workspace/],
    ['/etc/hostname', /outside the workspace/],
    ['.git/config', /never checked out/],
    ['_agents/other', /never checked out/],
    ['missing.txt', /not in the workspace/],
    ['up/workspace/a', /behind "up", which is a link/],
    ['  ', /not a path/],
    ['huge', /at most 100,000 files and 2 GiB/],
  ])('refuses %j and copies nothing', async (path, reason) => {
    const { exchange, worker, own, workspace } = await personMerges({ a: 'a', huge: '' })
    symlinkSync('..', join(workspace, 'up'))
    truncateSync(join(workspace, 'huge'), 3 * 2 ** 30)
    await expect(exchange.checkOut(worker, ['a', path])).rejects.toThrow(reason)
    expect(tree(own)).toEqual({})
  })
})

describe('the changes', () => {
  it('are read from the disk, with a diff', async () => {
    const { exchange, worker, own } = await personMerges({
      'a.txt': lines('one', 'two'),
      'b.txt': 'b\n',
      'c.sh': 'c',
    })
    await exchange.checkOut(worker, ['.'])
    write(own, { 'a.txt': lines('one', 'three'), 'new.bin': '\0' })
    rmSync(join(own, 'b.txt'))
    chmodSync(join(own, 'c.sh'), 0o755)
    expect((await exchange.review(worker)).diff).toBe(
      lines(
        '=== a.txt (changed)',
        '@@ -1,2 +1,2 @@',
        ' one',
        '-two',
        '+three',
        '=== b.txt (deleted)',
        '-b',
        '=== c.sh (changed)',
        'mode 644 to 755',
        '=== new.bin (added)',
        '(binary or too large to show)',
      ),
    )
  })

  it('name what a merge would leave out', async () => {
    const { exchange, worker, own } = await personMerges({ '.gitignore': 'node_modules', 'src/a.ts': 'a' })
    await exchange.checkOut(worker, ['src'])
    write(own, { 'node_modules/x/index.js': 'x', '_agents/first/lost.txt': 'x', '.ignore': 'mine' })
    writeFileSync(Buffer.from(join(own, 'caf\xE9'), 'latin1'), 'x')
    rmSync(join(own, 'src'), { recursive: true })
    symlinkSync('../../src', join(own, 'src'))
    expect(exchange.changes(worker)).toEqual({
      changes: [],
      leftOut: [
        '.ignore (reserved)',
        'caf\uFFFD (not a plain file)',
        'node_modules/ (git ignores what is new here)',
        'src (not a plain file)',
        '_agents/ (reserved)',
      ],
    })
  })

  it('have a bounded diff that says what it cut', async () => {
    const { exchange, worker, own } = await personMerges()
    write(own, Object.fromEntries(Array.from({ length: 50 }, (_, nth) => [`f${nth}`, 'line\n'.repeat(5000)])))
    const { diff, changes } = await exchange.review(worker)
    expect(changes).toHaveLength(50)
    expect(diff.length).toBeLessThan(15_000)
    expect(diff).toMatch(/\[cut; name this file alone[^]*\[44 more files not shown/)
  })
})
