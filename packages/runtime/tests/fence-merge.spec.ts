import { chmodSync, existsSync, mkdirSync, readdirSync, rmSync, statSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { mergeText } from '../src/fence/text-merge.ts'
import { personMerges, lines, tree, write } from './fence-kit.ts'

async function checkedOut(files) {
  const all = await personMerges(files)
  await all.exchange.checkOut(all.worker, ['.'])
  return all
}

describe('a merge', () => {
  it("joins both sides' edits, and carries additions, deletions and modes", async () => {
    const { exchange, worker, own, workspace } = await checkedOut({
      a: lines(1, 2, 3, 4, 5),
      'old/b': 'b',
      run: 'r',
    })
    write(own, { a: lines('one', 2, 3, 4, 5), 'new/c': '\0\x01' })
    rmSync(join(own, 'old/b'))
    chmodSync(join(own, 'run'), 0o755)
    write(workspace, { a: lines(1, 2, 3, 4, 'five'), run: 'edited' })
    chmodSync(join(workspace, 'a'), 0o600)
    await exchange.merge(worker)
    expect(tree(workspace)).toEqual({ a: lines('one', 2, 3, 4, 'five'), 'new/c': '\0\x01', run: 'edited' })
    expect(['a', 'run'].map((path) => statSync(join(workspace, path)).mode & 0o777)).toEqual([0o600, 0o755])
    expect(existsSync(join(workspace, 'old'))).toBe(false)
  })

  it('advances the base, so that the worker can go on', async () => {
    const { exchange, worker, own, workspace } = await checkedOut({ a: lines(1, 2, 3, 4, 5) })
    write(own, { a: lines('one', 2, 3, 4, 5), b: '1' })
    write(workspace, { a: lines(1, 2, 3, 4, 'five') })
    await exchange.merge(worker)
    expect(exchange.changes(worker).changes).toEqual([])
    write(own, { a: lines('uno', 2, 3, 4, 5), b: '2' })
    await exchange.merge(worker)
    expect(tree(workspace)).toEqual({ a: lines('uno', 2, 3, 4, 'five'), b: '2' })
  })

  it('changes nothing on a conflict and names every file; the rest can be merged by name', async () => {
    const { exchange, worker, own, workspace } = await checkedOut({
      line: '1',
      binary: '\0',
      kept: '1',
      gone: '1',
      fine: '1',
    })
    write(own, { line: 'mine', binary: '\0mine', gone: 'mine', both: 'mine', fine: 'mine' })
    rmSync(join(own, 'kept'))
    write(workspace, { line: 'yours', binary: '\0yours', kept: 'yours', both: 'yours' })
    rmSync(join(workspace, 'gone'))
    const before = tree(workspace)
    await expect(exchange.merge(worker)).rejects.toThrow(
      /5 conflicts: binary \(.*binary.*\), both \(.*no recorded base\), gone \(.*\), kept \(.*\), line \(.*near line 1\)/,
    )
    await expect(exchange.merge(worker, ['fine', 'typo'])).rejects.toThrow('no change to merge in typo')
    expect(tree(workspace)).toEqual(before)
    await exchange.merge(worker, ['fine'])
    expect(tree(workspace)).toEqual({ ...before, fine: 'mine' })
  })

  it('follows no link on either side, and writes nothing into .git', async () => {
    const { dir, exchange, worker, own, workspace } = await checkedOut({})
    write(dir, { 'outside/secret': 's' })
    symlinkSync(join(dir, 'outside/secret'), join(own, 'leak'))
    write(own, { '.git/hooks/pre-commit': 'x', 'sub/.GIT/config': 'x' })
    expect(await exchange.merge(worker)).toEqual({ changes: [], leftOut: ['leak (not a plain file)'] })
    expect(readdirSync(workspace)).toEqual(['_agents'])
    symlinkSync(join(dir, 'outside'), join(workspace, 'folder'))
    symlinkSync(join(dir, 'outside/secret'), join(workspace, 'file'))
    write(own, { 'folder/new': 'x', file: 'x' })
    await expect(exchange.merge(worker)).rejects.toThrow(
      'file (it is a link on your side), folder/new ("folder" is a link',
    )
    expect(tree(join(dir, 'outside'))).toEqual({ secret: 's' })
  })

  it('turns a file into a folder and a folder into a file, and back', async () => {
    const files = { a: 'file', 'b/inner': 'nested' }
    const { exchange, worker, own, workspace } = await checkedOut(files)
    mkdirSync(join(workspace, 'b/empty'))
    for (const path of ['a', 'b']) rmSync(join(own, path), { recursive: true })
    write(own, { 'a/inner': 'nested', b: 'file' })
    await exchange.merge(worker)
    expect(tree(workspace)).toEqual(tree(own))
    await exchange.undo(worker)
    expect(tree(workspace)).toEqual(files)
  })

  it("brings a grandchild's work into its parent's folder, and from there to the workspace", async () => {
    const files = { mine: lines(1, 2, 3), other: '1', doomed: '1' }
    const { exchange, worker, own, workspace, hire } = await personMerges(files)
    await exchange.checkOut(worker, ['mine'])
    const child = await hire('child', worker.id)
    await exchange.checkOut(child.worker, ['.'])
    write(own, { mine: lines('one', 2, 3) })
    write(child.own, { mine: lines(1, 2, 'three'), other: '2' })
    rmSync(join(child.own, 'doomed'))
    const { changes } = await exchange.merge(child.worker)
    expect(changes.map(({ kind }) => kind)).toEqual(['deleted', 'changed', 'changed'])
    await exchange.undo(child.worker)
    expect(exchange.changes(worker).changes).toEqual([{ kind: 'changed', path: 'mine' }])
    await exchange.merge(child.worker)
    expect(tree(workspace)).toEqual(files)
    await exchange.merge(worker)
    expect(tree(workspace)).toEqual({ mine: lines('one', 2, 'three'), other: '2' })
  })

  it('loses neither of two that run at once on one file', async () => {
    const { exchange, worker, own, workspace, hire } = await checkedOut({ a: lines(1, 2, 3) })
    const second = await hire('second')
    await exchange.checkOut(second.worker, ['a'])
    write(own, { a: lines('one', 2, 3) })
    write(second.own, { a: lines(1, 2, 'three') })
    await Promise.all([exchange.merge(worker), exchange.merge(second.worker)])
    expect(tree(workspace)).toEqual({ a: lines('one', 2, 'three') })
  })

  it('takes back the files that it has written when a later one fails', async () => {
    const { exchange, worker, own, workspace } = await checkedOut({
      a: '1',
      gone: '1',
      'z/.git/HEAD': 'in the way',
    })
    const before = tree(workspace)
    write(own, { a: '2', 'new/b': '2', z: '2' })
    rmSync(join(own, 'gone'))
    await expect(exchange.merge(worker)).rejects.toThrow('ENOTEMPTY')
    expect(tree(workspace)).toEqual(before)
    expect(exchange.changes(worker).changes).toHaveLength(4)
  })

  it('leaves the workspace as the folder is, and undo as it was, for any edits', async () => {
    const path = fc.constantFrom('a', 'b', 'c/d', 'c/e', 'f/g/h')
    const files = fc.dictionary(path, fc.constantFrom('', 'x\n', 'x\ny', 'y\nx\n', '\0'), {
      noNullPrototype: true,
    })
    const roundTrip = fc.asyncProperty(files, files, async (before, after) => {
      const { exchange, worker, own, workspace } = await checkedOut(before)
      for (const each of Object.keys(before)) rmSync(join(own, each))
      write(own, after)
      const { changes } = await exchange.merge(worker)
      expect(tree(workspace)).toEqual(after)
      if (changes.length > 0) await exchange.undo(worker)
      expect(tree(workspace)).toEqual(before)
    })
    await fc.assert(roundTrip, { seed: 1, numRuns: 15 })
  })
})

describe('an undo', () => {
  it('goes back one merge at a time, keeps later edits, and lets the work be merged again', async () => {
    const { exchange, worker, own, workspace } = await checkedOut({ a: lines(1, 2, 3), b: 'b' })
    write(own, { a: lines('one', 2, 3) })
    await exchange.merge(worker)
    rmSync(join(own, 'b'))
    await exchange.merge(worker)
    write(workspace, { a: lines('one', 2, 'three') })
    expect(await exchange.undo(worker)).toEqual([{ kind: 'added', path: 'b' }])
    await exchange.undo(worker)
    expect(tree(workspace)).toEqual({ a: lines(1, 2, 'three'), b: 'b' })
    await expect(exchange.undo(worker)).rejects.toThrow('No merge of first is left')
    await exchange.merge(worker)
    expect(tree(workspace)).toEqual({ a: lines('one', 2, 'three') })
  })

  it("takes back a grandchild's work that has reached the workspace, and says what it did", async () => {
    const files = { doomed: '1', other: lines(1, 2, 3) }
    const { exchange, worker, workspace, hire } = await personMerges(files)
    const child = await hire('child', worker.id)
    await exchange.checkOut(child.worker, ['.'])
    write(child.own, { other: lines('one', 2, 3) })
    rmSync(join(child.own, 'doomed'))
    await exchange.merge(child.worker)
    await exchange.merge(worker)
    expect(await exchange.undo(child.worker)).toEqual([
      { kind: 'added', path: 'doomed' },
      { kind: 'changed', path: 'other' },
    ])
    await exchange.merge(worker)
    expect(tree(workspace)).toEqual(files)
  })

  it('refuses to destroy an edit made since', async () => {
    const { exchange, worker, own, workspace } = await checkedOut({ a: '1' })
    write(own, { a: '2', b: '2' })
    await exchange.merge(worker)
    write(workspace, { b: 'edited since' })
    await expect(exchange.undo(worker)).rejects.toThrow('1 conflict: b (')
    expect(tree(workspace)).toEqual({ a: '2', b: 'edited since' })
  })
})

describe('line ends and encodings', () => {
  const merge = (...texts) => mergeText(...texts.map((text) => Buffer.from(text, 'latin1')))

  it.each([
    ['CRLF stays when the worker wrote LF', 'a\r\nb\r\n', 'a\r\nb\r\n', 'a\nB\n', 'a\r\nB\r\n'],
    ['CRLF on all sides', 'a\r\nb\r\nc', 'A\r\nb\r\nc', 'a\r\nb\r\nC', 'A\r\nb\r\nC'],
    ['a conversion by the parent stays', 'a\nb\n', 'a\r\nb\r\n', 'a\nB\n', 'a\r\nB\r\n'],
    ['a conversion and nothing else is carried', 'a\r\nb\r\n', 'a\r\nB\r\n', 'a\nb\n', 'a\nB\n'],
    ['mixed ends stay mixed', 'a\r\nb\nc\n', 'A\r\nb\nc\n', 'a\r\nb\nC\n', 'A\r\nb\nC\n'],
    [
      'bytes that are not UTF-8 survive',
      '\xE9\nb\nc\n',
      '\xE9\xE8\nb\nc\n',
      '\xE9\nb\n\xFF\n',
      '\xE9\xE8\nb\n\xFF\n',
    ],
  ])('%s', (_name, base, ours, theirs, merged) => {
    expect(merge(base, ours, theirs).merged.toString('latin1')).toBe(merged)
  })

  it('refuses at once a text that would take long to merge', () => {
    const body = '0\n'.repeat(20_000)
    expect(merge(body, `a\n${body}`, `${body}b\n`).conflict).toMatch('too long')
  })
})
