import { existsSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { lines, tree, withWorker, write } from './fence-kit.ts'

const CHANGED = { code: 'changed-since' }
const CHECKED = { '.muster/project.yml': 'check: npm test\n' }

const all = ({ stamp, files }, side?) => ({
  stamp,
  files: files.map(({ path }) => ({ path, side })),
})
const only = ({ stamp }, ...paths) => ({ stamp, files: paths.map((path) => ({ path })) })

it('shows each kind of conflict, and stores nothing', async () => {
  const old = 'old\n'
  const { exchange, worker, own, workspace, home } = await withWorker({
    lines: old,
    gone: old,
    edited: old,
    whole: '\0',
  })
  write(own, {
    lines: 'theirs\n',
    gone: 'theirs\n',
    whole: '\0theirs',
    'blocked/new': '',
    there: 'same',
    marked: '<<<<<<< a\n',
  })
  rmSync(join(own, 'edited'))
  write(workspace, { lines: 'mine\n', edited: 'mine\n', whole: '\0mine', blocked: '', there: 'same' })
  rmSync(join(workspace, 'gone'))
  const stored = readdirSync(join(home, 'versions'))
  const review = await exchange.show(worker)
  expect(review.files).toMatchObject([
    { path: 'blocked/', conflict: { kind: 'whole' } },
    { path: 'blocked/new', conflict: { kind: 'blocked' } },
    { path: 'edited', conflict: { kind: 'edited', ours: { text: expect.stringContaining('+mine') } } },
    { path: 'gone', conflict: { kind: 'gone' } },
    {
      path: 'lines',
      conflict: { kind: 'lines', clashes: [{ line: 1, ours: 'mine\n', theirs: 'theirs\n' }] },
    },
    { path: 'marked', markers: 'other' },
    { path: 'there', isThere: true },
    { path: 'whole', conflict: { kind: 'whole' } },
  ])
  expect(readdirSync(join(home, 'versions'))).toEqual(stored)

  const before = tree(workspace)
  const choice = all(review, 'ours')
  choice.files[5].side = 'theirs'
  await exchange.merge(worker, { choice })
  expect(tree(workspace)).toEqual({ ...before, marked: '<<<<<<< a\n' })
  expect((await exchange.show(worker)).files).toEqual([])
})

it.each([
  ['a file gets other content', ({ own }) => write(own, { a: 'other\n' })],
  ['a file is added', ({ own }) => write(own, { c: '' })],
  ['a file is deleted', ({ own }) => rmSync(join(own, 'keep'))],
  ['our side of a conflict changes', ({ workspace }) => write(workspace, { b: 'mine, later\n' })],
  ['a new conflict arises', ({ workspace }) => write(workspace, { a: 'mine\n' })],
])('merges and discards nothing if %s, even during the check', async (_, meanwhile) => {
  const project = await withWorker({ ...CHECKED, a: 'old\n', b: 'old\n', keep: '' })
  const { exchange, worker, own, workspace } = project
  write(own, { a: 'new\n', b: 'new\n' })
  write(workspace, { b: 'mine\n' })
  const choice = all(await exchange.show(worker), 'theirs')
  let left
  const check = async (_trial, command) => {
    meanwhile(project)
    left = tree(workspace)
    return { command, verdict: 'passed' }
  }
  await expect(exchange.merge(worker, { choice, check })).rejects.toMatchObject(CHANGED)
  await expect(exchange.merge(worker, { choice })).rejects.toMatchObject(CHANGED)
  await expect(exchange.discard(worker, choice.stamp)).rejects.toMatchObject(CHANGED)
  expect(tree(workspace)).toEqual(left)
})

it('takes the chosen files whatever their names, with the folders that come and go with them', async () => {
  const { exchange, worker, own, workspace } = await withWorker({
    'x/1': '1',
    'y/1': '2',
    'y/2': '3',
    z: lines('a', 'b', 'c', 'd'),
  })
  for (const folder of ['x', 'y']) rmSync(join(own, folder), { recursive: true })
  write(own, { 'new/a\\b ': '', 'other/file': '', z: lines('A', 'b', 'c', 'd') })
  const review = await exchange.show(worker)
  write(workspace, { z: lines('a', 'b', 'c', 'D') })
  expect(await exchange.diff(worker, 'y/2')).toEqual({ text: '-3\n', isCut: false })
  await exchange.merge(worker, { choice: only(review, 'x/1', 'y/1', 'new/a\\b ', 'z') })
  expect(tree(workspace)).toEqual({ 'y/2': '3', 'new/a\\b ': '', z: lines('A', 'b', 'c', 'D') })
  expect(['x', 'other'].filter((folder) => existsSync(join(workspace, folder)))).toEqual([])
  expect((await exchange.show(worker)).files.map(({ path }) => path)).toEqual(['other/file', 'y/2'])
})

it('undoes only the merge that was shown, and keeps the later edits that were shown', async () => {
  const { exchange, worker, own, workspace } = await withWorker({ a: 'old\n', b: 'old\n' })
  const undo = ({ stamp }) => exchange.undo(worker, { stamp })
  write(own, { a: 'new\n', b: 'new\n' })
  await exchange.merge(worker)
  const first = (await exchange.show(worker)).undo
  write(own, { c: '' })
  await exchange.merge(worker)
  await expect(undo(first)).rejects.toMatchObject(CHANGED)
  await exchange.undo(worker)
  write(workspace, { b: 'later\n' })
  await expect(undo(first)).rejects.toMatchObject(CHANGED)
  const again = (await exchange.show(worker)).undo
  expect(again).toMatchObject({ changes: [{ path: 'a' }], conflicts: ['b'] })
  await undo(again)
  expect(tree(workspace)).toEqual({ a: 'old\n', b: 'later\n' })
})

it('shows and merges again what was undone after the folder had gone, but only as a whole', async () => {
  const { exchange, worker, own, workspace } = await withWorker({})
  write(own, { a: 'new\n', b: 'new\n' })
  await exchange.merge(worker)
  rmSync(own, { recursive: true })
  await exchange.undo(worker)
  const review = await exchange.show(worker)
  expect(review).toMatchObject({ isLost: true, files: [{ diff: { text: '+new\n' } }, { path: 'b' }] })
  await expect(exchange.merge(worker, { choice: only(review, 'a') })).rejects.toMatchObject({
    code: 'folder-lost',
  })
  await exchange.merge(worker, { choice: all(review) })
  expect(tree(workspace)).toEqual({ a: 'new\n', b: 'new\n' })
})

it("stops a merge that waits behind another's check, and one whose check has just passed", async () => {
  const { exchange, worker, own, workspace, hire } = await withWorker(CHECKED)
  const second = await hire('second')
  write(own, { a: '' })
  write(second.own, { b: '' })
  const stop = new AbortController()
  const { signal } = stop
  const check = async (_trial, command) => {
    const waiting = exchange.merge(second.worker, { signal })
    stop.abort(new Error('stopped'))
    await expect(waiting).rejects.toThrow('stopped')
    return { command, verdict: 'passed' }
  }
  await expect(exchange.merge(worker, { check, signal })).rejects.toThrow('stopped')
  expect(tree(workspace)).toEqual(CHECKED)
})

it('keeps the verdict of a checked merge when the rest is settled without a write', async () => {
  const { exchange, worker, own, workspace } = await withWorker({ ...CHECKED, b: 'old\n' })
  const check = async (_trial, command) => ({ command, verdict: 'passed' })
  write(own, { a: '', b: 'theirs\n' })
  write(workspace, { b: 'mine\n' })
  await exchange.merge(worker, { choice: only(await exchange.show(worker), 'a'), check })
  await exchange.merge(worker, { choice: all(await exchange.show(worker), 'ours'), check })
  expect(exchange.workers.fresh(worker).work).toMatchObject({ count: 0, mergeCheck: 'passed' })
})
