import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { expect, it } from 'vitest'
import { statusOf } from '../src/fence/work-notes.ts'
import { commitAll, git, lines, project, tree, write } from './fence-kit.ts'
import released from './ledger-format-1.sql?raw'

/** A home and a workspace as ledger format 1 left them. */
function storedByFormat1(repository = '.') {
  const all = project({ a: lines(1, 2, 3), gone: 'g', untouched: 'u', deep: 'old' })
  const { workspace, home } = all
  write(join(workspace, repository), { '.gitignore': '*.log\nhome' })
  commitAll(join(workspace, repository))
  write(workspace, {
    '_agents/.gitignore': lines('/.gitignore', '/.ignore', '/fixer/', '/child/', '/cleaned/'),
    '_agents/.ignore': lines('/.gitignore', '/.ignore', '/fixer/', '/child/', '/cleaned/'),
    '_agents/fixer/.ignore': '!*\n',
    '_agents/fixer/a': lines('one', 2, 3),
    '_agents/fixer/deep': 'new',
    '_agents/fixer/run.log': 'ignored',
    '_agents/fixer/src/added': 'new',
    '_agents/child/deep': 'new',
  })
  mkdirSync(home)
  const version = (text) => {
    const hash = createHash('sha256').update(text).digest('hex')
    write(home, { [`versions/${hash}`]: text })
    return { hash, mode: 0o644 }
  }
  using ledger = new DatabaseSync(join(home, 'ledger.sqlite'))
  ledger.exec(`${released}; DELETE FROM workers; DELETE FROM bases; DELETE FROM merges`)
  for (const [id, parent] of [
    ['fixer', 'root'],
    ['child', 'fixer'],
    ['cleaned', 'root'],
  ])
    ledger.prepare('INSERT INTO workers VALUES (?1, ?2, ?1, ?3, ?1)').run(id, parent, workspace)
  const bases = [
    ['fixer', 'a', lines(1, 2, 3)],
    ['fixer', 'gone', 'g'],
    ['fixer', 'deep', 'old'],
    ['child', 'deep', 'new'],
    ['cleaned', 'gone', 'g'],
  ]
  for (const [id, path, text] of bases)
    ledger.prepare('INSERT INTO bases VALUES (?, ?, ?, 420, NULL)').run(id, path, version(text).hash)
  const [before, after] = [version('old'), version('new')]
  const plan = {
    root: join(workspace, '_agents/fixer'),
    files: [{ path: 'deep', before: null, after }],
    workerBases: [{ path: 'deep', before, after }],
    parentBases: [{ path: 'deep', before: null, after: before }],
  }
  ledger.prepare("INSERT INTO merges VALUES (1, 'child', ?, NULL, ?)").run(workspace, JSON.stringify(plan))
  return all
}

it('moves the folders out of _agents with their unmerged work, which can be continued, undone and merged', async () => {
  const { exchange, workspace } = storedByFormat1()
  await exchange.recover()
  expect(existsSync(join(workspace, '_agents'))).toBe(false)
  const [fixer, child, cleaned] = exchange.workers.all()
  expect([fixer, child].map(statusOf)).toEqual(['unmerged', 'merged'])
  await expect(exchange.merge(cleaned)).rejects.toThrow('is gone')

  await exchange.undo(child)
  await exchange.ready(fixer)
  expect(tree(fixer.folder)).toMatchObject({
    a: lines('one', 2, 3),
    deep: 'old',
    'src/added': 'new',
    untouched: 'u',
  })
  expect(git(fixer.folder, 'status', '--porcelain')).toBe(' M a\n D gone\n?? src/')
  write(workspace, { a: lines(1, 2, 'three') })
  await exchange.merge(fixer)
  expect(tree(workspace)).toEqual({
    '.gitignore': '*.log\nhome',
    a: lines('one', 2, 'three'),
    deep: 'old',
    'src/added': 'new',
    untouched: 'u',
  })
})

it('keeps to the rules of a repository above the workspace', async () => {
  const { exchange, workspace } = storedByFormat1('..')
  await exchange.recover()
  const [fixer] = exchange.workers.all()
  expect((await exchange.merge(fixer)).leftOut).toEqual(['run.log (git ignores what is new here)'])
  expect(tree(workspace)).toEqual({ a: lines('one', 2, 3), deep: 'new', 'src/added': 'new', untouched: 'u' })
})

it("leaves a project's own files in _agents", async () => {
  const { exchange, workspace } = storedByFormat1()
  write(workspace, { '_agents/style.md': 'mine' })
  await exchange.recover()
  expect(readdirSync(join(workspace, '_agents'))).toEqual(['style.md'])
})
