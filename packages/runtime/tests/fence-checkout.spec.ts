import { execSync } from 'node:child_process'
import { readlinkSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { statusOf } from '../src/fence/work-notes.ts'
import { commitAll, git, lines, tree, withWorker, write } from './fence-kit.ts'

const NOTHING = { changes: [], leftOut: [] }
const pathsOf = (items) => items.map(({ path }) => path)

describe('a checkout', () => {
  it('takes an ignored path that is named, however it is typed, and globs', async () => {
    const files = {
      'dist/a.js': 'a',
      'out/b c.ts': 'b',
      'out/[id].ts': 'd',
      'doc/é.md': 'e',
      '.env.local': 'x',
    }
    const rules = { '.gitignore': 'dist\nout\ndoc\n.env*\nbuilt' }
    const { exchange, worker, own, workspace } = await withWorker({ ...rules, ...files, 'out/i.ts': 'i' })
    write(workspace, { 'src/deep/new.ts': 'n', 'src/new.md': 'n', 'src/built/new.ts': 'n' })
    const typed = [
      ' ./dist/ ',
      join(workspace, 'out/b c.ts'),
      'out\\[id].ts',
      join(own, 'doc'),
      '.env*',
      'src/**/*.ts',
    ]
    await exchange.checkOut(worker, typed)
    expect(tree(own)).toEqual({ ...rules, ...files, 'src/deep/new.ts': 'n' })
  })

  it("brings the parent's later changes, merges them with the worker's, and keeps git to the worker's own", async () => {
    const files = { both: lines(1, 2, 3), mine: '1', deleted: '1', stale: '1', dropped: '1' }
    const { exchange, worker, own, workspace, changes } = await withWorker(files, commitAll)
    write(own, { both: lines('one', 2, 3), mine: '2' })
    rmSync(join(own, 'deleted'))
    write(workspace, { both: lines(1, 2, 'three'), stale: '2', 'new/file': '2' })
    rmSync(join(workspace, 'dropped'))
    await exchange.checkOut(worker)
    expect(tree(own)).toEqual({ both: lines('one', 2, 'three'), mine: '2', stale: '2', 'new/file': '2' })
    expect(pathsOf((await changes(worker)).changes)).toEqual(['both', 'deleted', 'mine'])
    for (const { command } of exchange.workers.fresh(worker).copy.chores) execSync(command)
    expect(git(own, 'status', '--porcelain')).toBe(' M both\n D deleted\n M mine')
    expect(git(own, 'diff', '--numstat', 'both')).toBe('1\t1\tboth')
    await exchange.checkOut(worker, ['deleted', 'mine'])
    expect(tree(own)).toMatchObject({ deleted: '1', mine: '2' })
  })

  it("keeps the worker's deletions, and brings the parent's, for a glob too", async () => {
    const { exchange, worker, own, workspace } = await withWorker({
      'src/a.ts': 'a',
      'src/b.ts': 'b',
      'src/c.ts': 'c',
    })
    rmSync(join(own, 'src/a.ts'))
    rmSync(join(workspace, 'src/c.ts'))
    await exchange.checkOut(worker, ['src/*.ts'])
    expect(tree(own)).toEqual({ 'src/b.ts': 'b' })
  })

  it('is not undone with a merge before it', async () => {
    const { exchange, worker, own, workspace } = await withWorker({ a: lines(1, 2, 3) })
    write(own, { a: lines('one', 2, 3) })
    await exchange.merge(worker)
    write(workspace, { a: lines('one', 2, 'three') })
    await exchange.checkOut(worker)
    await exchange.undo(worker)
    write(workspace, { a: lines(1, 2, 3) })
    await exchange.merge(worker)
    expect(tree(workspace).a).toBe(lines('one', 2, 3))
  })

  it('marks a conflict, which ends once the worker has resolved it', async () => {
    const { exchange, worker, own, workspace } = await withWorker({ a: lines(1, 2) })
    const status = () => statusOf(exchange.workers.fresh(worker))
    write(own, { a: lines('mine', 2), b: lines('mine') })
    write(workspace, { a: lines('theirs', 2), b: lines('theirs') })
    await expect(exchange.merge(worker)).rejects.toThrow(
      'a:1\n<<<<<<< ours\ntheirs\n=======\nmine\n>>>>>>> theirs, "first"',
    )
    expect(status()).toBe('in conflict')
    expect((await exchange.checkOut(worker)).marked).toEqual(['a', 'b'])
    expect(status()).toBe('in conflict')
    expect(tree(own).a).toBe(lines('<<<<<<< yours', 'mine', '=======', 'theirs', '>>>>>>> parent', 2))
    await expect(exchange.merge(worker, { resolve: { a: 'theirs' } })).rejects.toThrow(
      'conflict markers are left in a, b',
    )
    write(own, { a: lines('both', 2), b: lines('theirs') })
    await exchange.work.refresh(worker)
    expect(status()).toBe('unmerged')
    await exchange.merge(worker)
    expect([tree(workspace), status()]).toEqual([{ a: lines('both', 2), b: lines('theirs') }, 'merged'])
  })

  it("leaves what it cannot merge, so that the parent's change is not overwritten unseen", async () => {
    const { exchange, worker, own, workspace } = await withWorker({ image: '\0' })
    write(own, { image: '\0mine' })
    write(workspace, { image: '\0theirs' })
    expect(pathsOf((await exchange.checkOut(worker)).conflicts)).toEqual(['image'])
    await expect(exchange.merge(worker)).rejects.toThrow('binary')
    rmSync(join(own, 'image'))
    await exchange.checkOut(worker, ['image'])
    expect([tree(own), await exchange.merge(worker)]).toMatchObject([{ image: '\0theirs' }, NOTHING])
  })

  it("follows the parent's changes to the links that the worker left alone", async () => {
    const point = (root, link, target) => {
      rmSync(join(root, link), { force: true })
      symlinkSync(target, join(root, link))
    }
    const { exchange, worker, own, workspace, changes } = await withWorker({ a: 'a' }, (root) => {
      for (const link of ['moved', 'gone', 'lib', 'mine', 'deleted']) point(root, link, 'a')
    })
    point(own, 'mine', 'c')
    rmSync(join(own, 'deleted'))
    for (const link of ['moved', 'mine']) point(workspace, link, 'b')
    for (const link of ['gone', 'lib']) rmSync(join(workspace, link))
    write(workspace, { 'lib/new.ts': 'n' })
    expect(pathsOf((await exchange.checkOut(worker)).conflicts)).toEqual(['mine'])
    expect(['moved', 'mine'].map((link) => readlinkSync(join(own, link)))).toEqual(['b', 'c'])
    expect(tree(own)).toEqual({ a: 'a', 'lib/new.ts': 'n' })
    expect(await changes(worker)).toEqual({
      changes: [],
      leftOut: ['mine (not a plain file)', 'deleted (a link that the worker deleted)'],
    })
  })

  it('follows a file that has become a folder, and the reverse', async () => {
    const { exchange, worker, own, workspace, changes } = await withWorker({ a: 'file', 'b/inner': 'nested' })
    for (const path of ['a', 'b']) rmSync(join(workspace, path), { recursive: true })
    write(workspace, { 'a/inner': 'nested', b: 'file' })
    expect((await exchange.checkOut(worker)).conflicts).toEqual([])
    expect([tree(own), await changes(worker)]).toEqual([tree(workspace), NOTHING])
  })

  it('writes through no link that the worker has made', async () => {
    const { exchange, worker, own, workspace } = await withWorker({ 'other/keep': 'k' })
    write(workspace, { 'src/a.ts': 'a' })
    symlinkSync(join(workspace, 'other'), join(own, 'src'))
    expect(pathsOf((await exchange.checkOut(worker, ['src'])).conflicts)).toEqual(['src', 'src/a.ts'])
    expect(tree(workspace)).toEqual({ 'src/a.ts': 'a', 'other/keep': 'k' })
  })

  it("gives a grandchild its parent's version, and an ignored file that its parent lacks", async () => {
    const { exchange, worker, own, hire, changes } = await withWorker({
      '.gitignore': '.env',
      '.env': 'e',
      edited: '1',
      deleted: '1',
    })
    write(own, { edited: '2', added: '2' })
    rmSync(join(own, 'deleted'))
    const child = await hire('child', worker.id)
    await exchange.checkOut(child.worker, ['.env'])
    expect(tree(child.own)).toEqual({ '.gitignore': '.env', '.env': 'e', edited: '2', added: '2' })
    expect(pathsOf((await changes(worker)).changes)).toEqual(['added', 'deleted', 'edited'])
  })

  it.each([
    ['../outside', /outside the workspace/],
    ['/etc/hostname', /outside the workspace/],
    ['.git/config', /never checked out/],
    ['missing.txt', /not in the workspace/],
    ['*.missing', /not in the workspace/],
    ['up/workspace/a', /behind "up", which is a link/],
    ['  ', /not a path/],
  ])('refuses %j and copies nothing', async (path, reason) => {
    const { exchange, worker, own, workspace } = await withWorker()
    write(workspace, { a: 'a' })
    symlinkSync('..', join(workspace, 'up'))
    await expect(exchange.checkOut(worker, ['a', path])).rejects.toThrow(reason)
    expect(tree(own)).toEqual({})
  })
})

describe('a checkout from a sibling', () => {
  async function builtOn() {
    const all = await withWorker({ a: lines(1, 2, 3, 4, 5), gone: 'g' })
    const second = await all.hire('second')
    write(all.own, { a: lines('one', 2, 3, 4, 5), 'new/api': lines('v1') })
    rmSync(join(all.own, 'gone'))
    write(second.own, { a: lines(1, 2, 3, 4, 'five') })
    await all.exchange.checkOutFrom(second.worker, all.worker)
    expect(tree(second.own)).toEqual({ a: lines('one', 2, 3, 4, 'five'), 'new/api': lines('v1') })
    return { ...all, second }
  }

  it.each(['lender', 'borrower'])(
    'merges cleanly with the %s first, also where one built on the other',
    async (first) => {
      const { exchange, worker, second, workspace } = await builtOn()
      const result = { a: lines('uno', 2, 3, 4, 'five'), 'new/api': lines('v2') }
      write(second.own, result)
      const order = first === 'lender' ? [worker, second.worker] : [second.worker, worker]
      await exchange.merge(order[0])
      await exchange.undo(order[0])
      for (const each of order) await exchange.merge(each)
      expect(tree(workspace)).toEqual(result)
      expect(order.map((each) => statusOf(exchange.workers.fresh(each)))).toEqual(['merged', 'merged'])
    },
  )

  it("leaves a change the sibling's if the worker takes it out again", async () => {
    const { exchange, worker, second, workspace } = await builtOn()
    write(second.own, { a: lines(1, 2, 3, 4, 'five') })
    for (const each of [second.worker, worker]) await exchange.merge(each)
    expect(tree(workspace).a).toBe(lines('one', 2, 3, 4, 'five'))
  })

  it('does so also where the worker has changed the next line', async () => {
    const { exchange, worker, second } = await builtOn()
    write(second.own, { a: lines(1, 'two', 3, 4, 5) })
    await exchange.merge(second.worker)
    expect(exchange.workers.fresh(worker).work.files).toEqual(['a'])
  })

  it('brings only what is new the second time', async () => {
    const { exchange, worker, own, second } = await builtOn()
    write(own, { a: lines('uno', 2, 3, 4, 5), gone: 'g' })
    expect((await exchange.checkOutFrom(second.worker, worker)).marked).toEqual([])
    expect(tree(second.own)).toMatchObject({ a: lines('uno', 2, 3, 4, 'five'), gone: 'g' })
  })
})
