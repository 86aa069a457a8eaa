import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
} from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { mergeText } from '../src/fence/merge/text-merge.ts'
import { commitAll, withWorker, lines, project, tree, write } from './fence-kit.ts'

describe('a merge', () => {
  it("joins both sides' edits, and carries additions, deletions and modes", async () => {
    const { exchange, worker, own, workspace } = await withWorker({
      a: lines(1, 2, 3, 4, 5),
      'old/b': 'b',
      run: 'r',
    })
    write(own, { a: lines('one', 2, 3, 4, 5), 'new/c': '\0\x01' })
    rmSync(join(own, 'old'), { recursive: true })
    chmodSync(join(own, 'run'), 0o755)
    write(workspace, { a: lines(1, 2, 3, 4, 'five'), run: 'edited' })
    chmodSync(join(workspace, 'a'), 0o600)
    await exchange.merge(worker)
    expect(tree(workspace)).toEqual({ a: lines('one', 2, 3, 4, 'five'), 'new/c': '\0\x01', run: 'edited' })
    expect(['a', 'run'].map((path) => statSync(join(workspace, path)).mode & 0o777)).toEqual([0o600, 0o755])
    expect(existsSync(join(workspace, 'old'))).toBe(false)
  })

  it('advances the base, so that the worker can go on', async () => {
    const { exchange, worker, own, workspace } = await withWorker({ a: lines(1, 2, 3, 4, 5) })
    write(own, { a: lines('one', 2, 3, 4, 5), b: '1' })
    write(workspace, { a: lines(1, 2, 3, 4, 'five') })
    await exchange.merge(worker)
    expect((await exchange.review(worker)).changes).toEqual([])
    write(own, { a: lines('uno', 2, 3, 4, 5), b: '2' })
    await exchange.merge(worker)
    expect(tree(workspace)).toEqual({ a: lines('uno', 2, 3, 4, 'five'), b: '2' })
  })

  it('changes nothing on a conflict and names every file; the rest can be merged by name', async () => {
    const { exchange, worker, own, workspace } = await withWorker({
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
      /5 conflicts: binary \(.*binary.*\), both \(.*both sides added it\), gone \(.*\), kept \(.*\), line \(.*near line 1\)/,
    )
    await expect(exchange.merge(worker, { paths: ['fine', 'typo'] })).rejects.toThrow(
      'no change to merge in typo',
    )
    expect(tree(workspace)).toEqual(before)
    await exchange.merge(worker, { paths: ['fine'] })
    expect(tree(workspace)).toEqual({ ...before, fine: 'mine' })
  })

  it('follows no link on either side, and writes nothing into .git', async () => {
    const { dir, exchange, worker, own, workspace } = await withWorker({})
    write(dir, { 'outside/secret': 's' })
    symlinkSync(join(dir, 'outside/secret'), join(own, 'leak'))
    write(own, { '.git/hooks/pre-commit': 'x', 'sub/.GIT/config': 'x' })
    expect(await exchange.merge(worker)).toMatchObject({ changes: [], leftOut: ['leak (not a plain file)'] })
    expect(readdirSync(workspace)).toEqual([])
    symlinkSync(join(dir, 'outside'), join(workspace, 'folder'))
    symlinkSync(join(dir, 'outside/secret'), join(workspace, 'file'))
    write(own, { 'folder/new': 'x', file: 'x' })
    await expect(exchange.merge(worker)).rejects.toThrow(
      'file (it is a link on your side), folder (it is a link on your side), folder/new ("folder" is a link',
    )
    expect(tree(join(dir, 'outside'))).toEqual({ secret: 's' })
  })

  it('turns a file into a folder and a folder into a file, and back', async () => {
    const files = { a: 'file', 'b/inner': 'nested' }
    const { exchange, worker, own, workspace } = await withWorker(files)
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
    const { exchange, worker, own, workspace, hire } = await withWorker(files)
    const child = await hire('child', worker.id)
    write(own, { mine: lines('one', 2, 3) })
    write(child.own, { mine: lines(1, 2, 'three'), other: '2' })
    rmSync(join(child.own, 'doomed'))
    const { changes } = await exchange.merge(child.worker)
    expect(changes.map(({ kind }) => kind)).toEqual(['deleted', 'changed', 'changed'])
    await exchange.undo(child.worker)
    expect((await exchange.review(worker)).changes).toEqual([{ kind: 'changed', path: 'mine' }])
    await exchange.merge(child.worker)
    expect(tree(workspace)).toEqual(files)
    await exchange.merge(worker)
    expect(tree(workspace)).toEqual({ mine: lines('one', 2, 'three'), other: '2' })
  })

  it('loses neither of two that run at once on one file', async () => {
    const { exchange, worker, own, workspace, hire } = await withWorker({ a: lines(1, 2, 3) })
    const second = await hire('second')
    write(own, { a: lines('one', 2, 3) })
    write(second.own, { a: lines(1, 2, 'three') })
    await Promise.all([exchange.merge(worker), exchange.merge(second.worker)])
    expect(tree(workspace)).toEqual({ a: lines('one', 2, 'three') })
  })

  it('takes back the files that it has written when a later one fails', async () => {
    const { exchange, worker, own, workspace } = await withWorker({
      a: '1',
      gone: '1',
    })
    write(workspace, { 'z/.muster-tmp-merge/x': 'in the way' })
    const before = tree(workspace)
    write(own, { a: '2', 'new/b': '2', 'z/last': '2' })
    rmSync(join(own, 'gone'))
    await expect(exchange.merge(worker)).rejects.toThrow('EISDIR')
    expect(tree(workspace)).toEqual(before)
    expect((await exchange.review(worker)).changes).toHaveLength(4)
  })

  it('leaves the workspace as the folder is, and undo as it was, for any edits', async () => {
    const path = fc.constantFrom('a', 'b', 'c/d', 'c/e', 'f/g/h')
    const files = fc.dictionary(path, fc.constantFrom('', 'x\n', 'x\ny', 'y\nx\n', '\0'), {
      noNullPrototype: true,
    })
    const roundTrip = fc.asyncProperty(files, files, async (before, after) => {
      const { exchange, worker, own, workspace } = await withWorker(before)
      for (const each of Object.keys(before)) rmSync(join(own, each))
      write(own, after)
      const { changes } = await exchange.merge(worker, {
        paths: ['.', ...Object.keys(before).filter((each) => !(each in after))],
      })
      expect(tree(workspace)).toEqual(after)
      if (changes.length > 0) await exchange.undo(worker)
      expect(tree(workspace)).toEqual(before)
    })
    await fc.assert(roundTrip, { seed: 1, numRuns: 15 })
  })
})

describe('what lands', () => {
  it('is byte for byte what the worker tested, where the parent has not touched the file', async () => {
    const { exchange, worker, own, workspace } = await withWorker({ 'run.sh': 'echo a\r\necho b\r\n' })
    write(own, { 'run.sh': 'echo a\necho c\n' })
    await exchange.merge(worker)
    expect(tree(workspace)).toEqual({ 'run.sh': 'echo a\necho c\n' })
  })

  it("includes empty folders and folders' modes, and undo takes those back", async () => {
    const { exchange, worker, own, workspace } = await withWorker(
      { 'keys/old': 'old', 'emptied/last': 'l' },
      (root) => chmodSync(join(root, 'keys'), 0o700),
    )
    const modes = () =>
      Object.fromEntries(
        readdirSync(workspace).map((name) => [name, statSync(join(workspace, name)).mode & 0o777]),
      )
    for (const path of ['keys/old', 'emptied/last']) rmSync(join(own, path))
    write(own, { 'keys/new': 'new', 'private/file': 'f' })
    chmodSync(join(own, 'private'), 0o700)
    mkdirSync(join(own, 'uploads'))
    await exchange.merge(worker)
    expect(modes()).toEqual({ emptied: 0o755, keys: 0o700, private: 0o700, uploads: 0o755 })
    await exchange.undo(worker)
    expect(modes()).toEqual({ emptied: 0o755, keys: 0o700 })
  })

  it('opens no private file to others', async () => {
    const { exchange, worker, own, workspace } = await withWorker({ key: '1' }, (root) =>
      chmodSync(join(root, 'key'), 0o600),
    )
    write(own, { key: '2' })
    chmodSync(join(own, 'key'), 0o755)
    await exchange.merge(worker)
    expect(statSync(join(workspace, 'key')).mode & 0o777).toBe(0o700)
  })

  it('is the chosen side where both changed the same lines, and both sides elsewhere', async () => {
    const { exchange, worker, own, workspace } = await withWorker({
      a: lines(1, 2, 3),
      b: lines(1, 2, 3),
      image: '\0',
      gone: '1',
    })
    write(own, { a: lines('w', 2, 3), b: lines('w', 2, 'w'), image: '\0w', gone: 'w' })
    write(workspace, { a: lines('p', 2, 'p'), b: lines('p', 2, 3), image: '\0p' })
    rmSync(join(workspace, 'gone'))
    await exchange.merge(worker, { resolve: { a: 'theirs', './b': 'ours', image: 'theirs', gone: 'ours' } })
    expect(tree(workspace)).toEqual({ a: lines('w', 2, 'p'), b: lines('p', 2, 'w'), image: '\0w' })
    expect((await exchange.merge(worker)).changes).toEqual([])
  })

  it('has conflict markers only if the file had them, or the parent says that they belong', async () => {
    const marked = lines('<<<<<<< a', 1, '=======', 2, '>>>>>>> b')
    const { exchange, worker, own, workspace } = await withWorker({ old: marked })
    write(own, { old: `${marked}more\n`, fixture: marked })
    await expect(exchange.merge(worker)).rejects.toThrow('markers are left in fixture.')
    await exchange.merge(worker, { resolve: { fixture: 'theirs' } })
    expect(tree(workspace)).toEqual(tree(own))
  })
})

describe('a merge needs to be told by name', () => {
  it('of a move into an ignored path', async () => {
    const { exchange, worker, own, workspace } = await withWorker({
      '.gitignore': 'build/',
      'tool.js': lines(1, 2, 3),
    })
    write(own, { 'build/tool.js': lines(1, 2, 3, 4) })
    rmSync(join(own, 'tool.js'))
    await expect(exchange.merge(worker)).rejects.toThrow('tool.js → build/tool.js')
    await exchange.merge(worker, { paths: ['.', 'tool.js', 'build/tool.js'] })
    expect(tree(workspace)).toEqual(tree(own))
  })

  it('to delete an ignored file', async () => {
    const { exchange, worker, own, workspace } = await withWorker({ '.gitignore': '*.db', 'dev.db': 'rows' })
    await exchange.checkOut(worker, ['dev.db'])
    rmSync(join(own, 'dev.db'))
    await expect(exchange.merge(worker)).rejects.toThrow('cannot bring back: dev.db')
    await exchange.merge(worker, { paths: ['.', 'dev.db'] })
    expect(tree(workspace)).toEqual({ '.gitignore': '*.db' })
  })

  it('to delete most of what the worker was given, but not to move it', async () => {
    const { exchange, worker, own, workspace } = await withWorker({
      'src/a': 'a',
      'src/b': 'b',
      'src/c': 'c',
      d: 'd',
    })
    renameSync(join(own, 'src'), join(own, 'lib'))
    await exchange.merge(worker)
    rmSync(join(own, 'lib'), { recursive: true })
    await expect(exchange.merge(worker, { paths: ['.'] })).rejects.toThrow(/delete 3 of the 4 files.*: lib\//)
    await exchange.merge(worker, { paths: ['lib'] })
    expect(readdirSync(workspace)).toEqual(['d'])
  })
})

describe('a merge fails, and says why,', () => {
  it('when the folder is lost, until the work is discarded', async () => {
    const { exchange, worker, own, workspace } = await withWorker({ a: 'a' })
    write(own, { a: 'edited' })
    await exchange.work.refresh(worker)
    rmSync(own, { recursive: true })
    for (const call of ['merge', 'review', 'ready'])
      await expect(exchange[call](worker)).rejects.toThrow(`${own} is gone`)
    await exchange.discard(worker)
    await exchange.ready(exchange.workers.fresh(worker))
    expect([tree(own), tree(workspace)]).toEqual([{ a: 'a' }, { a: 'a' }])
  })

  it('when the project is renamed, until it is back', async () => {
    const { exchange, worker, own, workspace } = await withWorker({ a: 'a' })
    write(own, { b: 'b' })
    renameSync(workspace, `${workspace}-renamed`)
    await expect(exchange.merge(worker)).rejects.toThrow('If it was moved or renamed')
    expect(existsSync(workspace)).toBe(false)
    renameSync(`${workspace}-renamed`, workspace)
    await exchange.merge(worker)
    expect(tree(workspace)).toEqual({ a: 'a', b: 'b' })
  })
})

describe('with stored versions truncated', () => {
  const truncate = (home) =>
    readdirSync(join(home, 'versions')).forEach((name) => truncateSync(join(home, 'versions', name)))

  it('a merge stores them anew, and an undo that needs one changes nothing', async () => {
    const { exchange, worker, own, workspace, home } = await withWorker({ a: 'first', b: 'second' })
    write(own, { a: 'second' })
    truncate(home)
    await exchange.merge(worker)
    expect(tree(workspace).a).toBe('second')
    truncate(home)
    await expect(exchange.undo(worker)).rejects.toThrow('a stored version of a is damaged')
    expect(tree(workspace).a).toBe('second')
  })

  it('a file that both sides changed is a conflict', async () => {
    const { exchange, worker, own, workspace, home } = await withWorker({ a: lines(1, 2, 3) })
    write(own, { a: lines('one', 2, 3) })
    write(workspace, { a: lines(1, 2, 'three') })
    truncate(home)
    await expect(exchange.merge(worker)).rejects.toThrow('started from is damaged or gone')
  })
})

describe('an undo', () => {
  it('keeps what it takes away, even when the folder has gone', async () => {
    const { exchange, worker, own, workspace } = await withWorker({ a: '1' })
    write(own, { a: '2', b: '2' })
    await exchange.merge(worker)
    write(own, { b: '3' })
    await exchange.merge(worker)
    rmSync(own, { recursive: true })
    for (const _ of [1, 2]) await exchange.undo(worker)
    expect(tree(workspace)).toEqual({ a: '1' })
    expect((await exchange.cleanUp(Infinity, () => false)).kept).toHaveLength(1)
    for (const _ of [1, 2]) await exchange.merge(worker)
    expect(tree(workspace)).toEqual({ a: '2', b: '3' })
  })

  it('goes back one merge at a time, keeps later edits, and lets the work be merged again', async () => {
    const { exchange, worker, own, workspace } = await withWorker({ a: lines(1, 2, 3), b: 'b' })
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
    const { exchange, worker, workspace, hire } = await withWorker(files)
    const child = await hire('child', worker.id)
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

  it('lets a worker take back nothing that went into the files of an agent above it', async () => {
    const { exchange, worker, own, workspace, hire } = await withWorker({})
    const child = await hire('child', worker.id)
    const last = await hire('last', child.worker.id)
    for (const [into, place] of [
      ['root', workspace],
      [worker.id, own],
    ]) {
      write(last.own, { [into]: '' })
      await exchange.merge(last.worker, { into })
      await expect(exchange.undo(last.worker, { by: child.worker.id })).rejects.toThrow('outside your folder')
      expect(tree(place)).toEqual({ [into]: '' })
    }
    await exchange.undo(last.worker, { by: worker.id })
    expect(tree(own)).toEqual({})
  })

  it('notes anew the work of the worker that took the merge, whoever undoes it', async () => {
    const { exchange, worker, hire } = await withWorker({})
    const child = await hire('child', worker.id)
    write(child.own, { a: '' })
    await exchange.merge(child.worker)
    expect(exchange.workers.fresh(worker).work.files).toEqual(['a'])
    await exchange.undo(child.worker, { by: 'root' })
    expect(exchange.workers.fresh(worker).work.files).toEqual([])
  })

  it('writes outside the directory only if that is still allowed', async () => {
    const { exchange, workspace, hire } = project({ 'app/a': '1', shared: '1' })
    commitAll(workspace)
    const { worker } = await hire('first', 'root', join(workspace, 'app'))
    write(worker.root, { 'app/a': '2', shared: '2' })
    await exchange.merge(worker, { mayLeaveDirectory: true })
    await expect(exchange.undo(worker)).rejects.toMatchObject({ code: 'outside-workspace' })
    expect(tree(workspace)).toEqual({ 'app/a': '2', shared: '2' })
    await exchange.undo(worker, { mayLeaveDirectory: true })
    expect(tree(workspace)).toEqual({ 'app/a': '1', shared: '1' })
  })

  it('refuses to destroy an edit made since', async () => {
    const { exchange, worker, own, workspace } = await withWorker({ a: '1' })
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
    ['a conversion with an edit is carried', 'a\r\nb\r\nc', 'A\r\nb\r\nc', 'a\nb\nC', 'A\nb\nC'],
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
    expect(merge(body, `a\n${body}`, `${body}b\n`)).toBeUndefined()
  })
})
