import { execFileSync } from 'node:child_process'
import { mkdirSync, readdirSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { plainSearch } from '../src/fence/lookup.ts'
import { slugOf } from '../src/fence/paths.ts'
import { FileReceipts } from '../src/fence/receipts.ts'
import { changedBetween, snapshotOf } from '../src/fence/snapshot.ts'
import { personMerges, tree, write } from './fence-kit.ts'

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
    const { hire } = await personMerges({ '_agents/fix-it-2/mine.txt': 'a person keeps this here' })
    const hired = await Promise.all(['Fix it', 'fix  IT!', 'fix/it'].map((label) => hire(label)))
    expect(hired.map(({ worker }) => worker.name)).toEqual(['fix-it', 'fix-it-3', 'fix-it-4'])
  })

  it('is invisible to git', async () => {
    const { workspace, own } = await personMerges()
    write(own, { 'new.txt': 'x' })
    execFileSync('git', ['init', '-q'], { cwd: workspace })
    expect(execFileSync('git', ['status', '--porcelain'], { cwd: workspace, encoding: 'utf8' })).toBe('')
  })

  it.each([{}, { '_agents/.gitignore': '*.log' }])(
    "leaves the project's own files in _agents visible to git, given %j",
    async (rules) => {
      const { workspace, own, hire } = await personMerges({ '_agents/rules/style.md': 'x', ...rules })
      write(own, { 'new.txt': 'x' })
      write((await hire('修复')).own, { 'new.txt': 'x' })
      execFileSync('git', ['init', '-q'], { cwd: workspace })
      const untracked = execFileSync('git', ['ls-files', '--others', '--exclude-standard'], {
        cwd: workspace,
        encoding: 'utf8',
      })
      expect(untracked.trim().split('\n')).toEqual([...Object.keys(rules), '_agents/rules/style.md'])
    },
  )

  it.each([
    ['**/test_agents.py', false],
    ['*_agents*', false],
    ['_agents/**/*.py', true],
    ['**/{src,_agents}/**', true],
  ])('is searched by the glob %j: %s', (pattern, searched) => {
    const [pass] = plainSearch('/workspace', { path: undefined, pattern })
    expect(pass.show('_agents/first/test_agents.py') !== undefined).toBe(searched)
  })

  it('is refused where _agents is a link', async () => {
    const { dir, workspace, hire } = await personMerges()
    rmSync(join(workspace, '_agents'), { recursive: true })
    mkdirSync(join(dir, 'elsewhere'))
    symlinkSync(join(dir, 'elsewhere'), join(workspace, '_agents'))
    await expect(hire('next')).rejects.toThrow(/_agents is a link/)
    expect(readdirSync(join(dir, 'elsewhere'))).toEqual([])
  })

  it('does not read as deletions once it has been cleaned away', async () => {
    const { workspace, exchange, worker } = await personMerges({ 'a.txt': 'a' })
    await exchange.checkOut(worker, ['.'])
    rmSync(join(workspace, '_agents'), { recursive: true })
    await exchange.merge(worker)
    await exchange.workers.ensureFolder(worker)
    await exchange.merge(worker)
    expect(tree(workspace)).toEqual({ 'a.txt': 'a' })
  })

  it('is found by label, id or path, by its parent alone', async () => {
    const { exchange, hire } = await personMerges()
    const { worker, own } = await hire('Fix the parser')
    for (const name of [' FIX THE  parser ', worker.id, 'fix-the-parser', '_agents/fix-the-parser/', own]) {
      expect(exchange.workers.named('root', name).id).toBe(worker.id)
    }
    await hire('first')
    expect(() => exchange.workers.named('root', 'first')).toThrow('_agents/first, _agents/first-2')
    expect(() => exchange.workers.named('root', 'nobody')).toThrow(/Yours are: _agents\/first, /)
    expect(() => exchange.workers.named('another', worker.id)).toThrow('You have no worker')
  })
})

it('a snapshot tells which workspace files changed, and leaves the ignored ones out', async () => {
  const { workspace, own } = await personMerges({ '.gitignore': 'out/', kept: '1', edited: '1', gone: '1' })
  const before = snapshotOf([workspace])
  write(workspace, { edited: '22', 'src/new': '1', 'out/built': '1' })
  write(own, { mine: '1' })
  rmSync(join(workspace, 'gone'))
  expect(changedBetween(before, snapshotOf([workspace]))).toEqual(
    ['edited', 'gone', 'src/new'].map((path) => join(workspace, path)),
  )
})

it('a receipt calls the changes unknown where the workspace could not be read', async () => {
  const { workspace, ledger, exchange, worker } = await personMerges({ '.git/info/exclude/a-folder': '' })
  const [receipts, receipt] = [new FileReceipts(ledger, exchange), {}]
  expect(() => receipts.watch(worker.id, [workspace])).toThrow('EISDIR')
  receipts.amend(receipt, worker.id, 'done', false)
  expect(receipt).toEqual({ workspaceChanged: 'unknown' })
})
