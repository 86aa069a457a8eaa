import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { slugOf } from '../src/fence/files/paths.ts'
import { FileReceipts } from '../src/fence/receipts.ts'
import { changedBetween, snapshotOf } from '../src/fence/snapshot.ts'
import { project, tree, withWorker, write } from './fence-kit.ts'

describe("a worker's folder", () => {
  it.each([
    ['Fix the parser', 'fix-the-parser'],
    ['../../etc/passwd', 'etc-passwd'],
    ['C:\\Users\\me', 'c-users-me'],
    ['修复 解析器', '修复-解析器'],
    ['हिन्दी पाठ', 'हिन्दी-पाठ'],
    ['Cafe\u0301', 'café'],
    ['.git', 'git'],
    ['NUL', 'nul-worker'],
    ['🙂 ..', 'worker'],
  ])('is named after the label %j', (label, name) => {
    expect(slugOf(label)).toBe(name)
  })

  it('is one short path segment, whatever the label', async () => {
    const safe = fc.property(fc.string({ unit: 'binary', maxLength: 300, size: 'max' }), (label) => {
      expect(slugOf(label)).toMatch(/^[\p{L}\p{N}][\p{L}\p{M}\p{N}-]*$/u)
      expect(Buffer.byteLength(slugOf(label))).toBeLessThan(200)
    })
    await fc.assert(safe, { seed: 1 })
  })

  it('differs for labels that collide, and is never a folder that was there before', async () => {
    const { hire, own } = await withWorker()
    mkdirSync(join(own, '../fix-it-2'))
    const names = []
    for (const label of ['Fix it', 'fix  IT!', 'fix/it']) names.push((await hire(label)).worker.name)
    expect(names).toEqual(['fix-it', 'fix-it-3', 'fix-it-4'])
  })

  it('is found by label, id or path, by those above it alone', async () => {
    const { exchange, hire } = await withWorker()
    const { worker, own } = await hire('Fix the parser')
    for (const name of [' FIX THE  parser ', worker.id, 'fix-the-parser', `${own}/`])
      expect(exchange.workers.named('root', name).id).toBe(worker.id)
    const child = await hire('child', worker.id)
    expect(exchange.workers.named('root', 'child').id).toBe(child.worker.id)
    await hire('first')
    expect(() => exchange.workers.named('root', 'first')).toThrow('Several workers')
    expect(() => exchange.workers.named('root', 'nobody')).toThrow(/Yours are: first, /)
    expect(() => exchange.workers.named('another', worker.id)).toThrow('You have no worker')
  })
})

describe('cleaning', () => {
  const idle = () => false

  it('removes merged and discarded copies with their versions and rows, and nothing unmerged', async () => {
    const { exchange, hire, ledger, home } = project({ '.gitignore': '.env\nout', '.env': 'secret', a: 'a' })
    const [merged, discarded, unmerged, report] = [
      await hire('merged'),
      await hire('discarded'),
      await hire('unmerged'),
      await hire('report'),
    ]
    await exchange.checkOut(merged.worker, ['.env'])
    for (const { own, worker } of [merged, discarded, unmerged]) write(own, { [worker.name]: worker.name })
    write(report.own, { 'out/report.pdf': 'x' })
    await exchange.merge(merged.worker)
    expect(await exchange.discard(discarded.worker)).toBe(1)
    await expect(exchange.merge(discarded.worker)).rejects.toThrow('were discarded')

    expect(await exchange.cleanUp(Date.now() - 86_400_000, idle)).toEqual({ copies: 0, bytes: 0, kept: [] })
    expect(await exchange.cleanUp(Infinity, () => true)).toMatchObject({ copies: 0 })
    const { copies, kept } = await exchange.cleanUp(Infinity, idle)
    expect([copies, kept.map(({ name }) => name)]).toEqual([2, ['report', 'unmerged']])
    expect([merged, discarded, unmerged].map(({ own }) => existsSync(own))).toEqual([false, false, true])
    expect(new Set(Object.values(tree(join(home, 'versions'))))).toEqual(new Set(['.env\nout', 'a']))

    for (const { worker } of [unmerged, report]) await exchange.discard(worker)
    await exchange.cleanUp(Infinity, idle)
    expect(['work', 'versions'].flatMap((folder) => readdirSync(join(home, folder)))).toEqual([])
    expect(['workers', 'bases', 'merges'].flatMap((table) => ledger.all(`SELECT * FROM ${table}`))).toEqual(
      [],
    )
  })

  it("keeps a merged worker whose own worker's changes are unmerged, and these can be reached", async () => {
    const { exchange, worker, hire, workspace } = await withWorker({ a: 'a' })
    const child = await hire('child', worker.id)
    write(child.own, { a: 'edited' })
    expect(await exchange.cleanUp(Infinity, idle)).toMatchObject({ copies: 0 })
    expect(exchange.work.unmergedBelow(worker.id)).toEqual(['child'])
    await exchange.merge(child.worker, { into: 'root' })
    expect(tree(workspace)).toEqual({ a: 'edited' })
    expect(await exchange.cleanUp(Infinity, idle)).toMatchObject({ copies: 2 })
  })
})

it('a snapshot tells which workspace files changed, and leaves the ignored ones out', async () => {
  const { workspace, home } = project({ '.gitignore': 'out/', kept: '1', edited: '1', gone: '1' })
  const before = await snapshotOf([workspace], home)
  write(workspace, { edited: '22', 'src/new': '1', 'out/built': '1' })
  rmSync(join(workspace, 'gone'))
  expect(await changedBetween(before, await snapshotOf([workspace], home))).toEqual(
    ['edited', 'gone', 'src/new'].map((path) => join(workspace, path)),
  )
})

it('a receipt says what it could not see of a call that has not ended', async () => {
  const { workspace, ledger, exchange, worker, own } = await withWorker()
  const receipts = new FileReceipts(ledger, exchange)
  const receipt = () => {
    const facts = {}
    receipts.amend(facts, worker.id, { key: 'stopped', wasFenced: true })
    return facts
  }
  await receipts.watch(worker.id, [workspace])
  await receipts.around(worker.id, async () => {
    write(own, { late: 'x' })
    expect(receipt()).toMatchObject({ workspaceChanged: 'unknown', unseen: [{ code: 'last-call-unseen' }] })
  })
  expect(receipt()).toMatchObject({ workspaceChanged: { count: 0 }, filesWritten: ['late'], unseen: [] })
})
