import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
} from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { blamedBy, changedBy } from '../src/fence/copy/dependencies.ts'
import { commitAll, git, lines, project, tree, withWorker, write } from './fence-kit.ts'

const NOTHING = { changes: [], leftOut: [] }

describe('a copy', () => {
  it('lies outside the project, and has everything but what git ignores, with no repository at all', async () => {
    const kept = {
      '.gitignore': '\uFEFFdist/\r\n*.log\r\n',
      'src/a.ts': 'a',
      'src/.gitignore': '!keep.log',
      'src/keep.log': 'k',
    }
    const files = { ...kept, 'dist/a.js': 'x', 'src/b.log': 'x', 'src/.git/HEAD': 'x' }
    const { changes, worker, own, workspace, home } = await withWorker(files)
    expect(own).toMatch(new RegExp(`^${home}/work/workspace-\\w+/first$`))
    expect(statSync(join(home, 'work')).mode & 0o777).toBe(0o700)
    expect(tree(own)).toEqual(kept)
    expect(await changes(worker)).toEqual(NOTHING)
    expect(readdirSync(workspace)).toEqual(['.gitignore', 'dist', 'src'])
  })

  it('keeps modes, copies a link as a link, and shares no bytes with the original', async () => {
    const { changes, worker, own } = await withWorker({ 'keys/run.sh': 'x' }, (workspace) => {
      chmodSync(join(workspace, 'keys/run.sh'), 0o750)
      chmodSync(join(workspace, 'keys'), 0o700)
      symlinkSync('keys/run.sh', join(workspace, 'link'))
    })
    expect(statSync(join(own, 'keys/run.sh'))).toMatchObject({ mode: 0o100750, nlink: 1 })
    expect(statSync(join(own, 'keys')).mode & 0o777).toBe(0o700)
    expect(readlinkSync(join(own, 'link'))).toBe('keys/run.sh')
    expect(await changes(worker)).toEqual(NOTHING)
  })

  it('is empty past the size limit, and then takes what is named', async () => {
    const files = { '.gitignore': '*.log', 'src/a.ts': 'a', 'data/huge': '', 'node_modules/p/index.js': 'p' }
    const { exchange, worker, own } = await withWorker(files, (workspace) =>
      truncateSync(join(workspace, 'data/huge'), 3 * 2 ** 30),
    )
    expect(tree(own)).toEqual({})
    await expect(exchange.checkOut(worker, ['.'])).rejects.toThrow('at most 100,000 files and 2 GiB')
    await exchange.checkOut(worker, ['src'])
    expect(tree(own)).toEqual({ 'src/a.ts': 'a' })
    expect(readFileSync(join(own, 'node_modules/p/index.js'), 'utf8')).toBe('p')
    write(own, { 'src/run.log': 'x' })
    expect((await exchange.merge(worker)).changes).toEqual([])
  })

  it('has what project.yml includes, which a merge leaves out unless it is named', async () => {
    const { exchange, worker, own, workspace } = await withWorker({
      '.gitignore': '.env*\n*.db',
      '.muster/project.yml':
        '\uFEFFSetup: npm run build\r\nInclude:\r\n  - .env*\r\n  - dev.db\r\n  - absent\r\n',
      '.env.local': 'KEY=1',
      'dev.db': 'rows',
      'other.db': 'rows',
    })
    expect(Object.keys(tree(own))).toEqual(['.env.local', '.gitignore', '.muster/project.yml', 'dev.db'])
    expect(worker.copy.chores).toEqual([{ command: 'npm run build', directory: '' }])
    write(own, { 'dev.db': 'rows of a test' })
    expect((await exchange.merge(worker)).leftOut).toEqual([
      'dev.db (project.yml brought it, and git ignores it)',
    ])
    expect(tree(workspace)['dev.db']).toBe('rows')
    await exchange.merge(worker, { paths: ['dev.db'] })
    expect(tree(workspace)['dev.db']).toBe('rows of a test')
  })

  it.each([
    ['setpu: make', 'only `check` and `setup`'],
    ['setup: [', 'project.yml cannot be used'],
    ['include: ../secret', 'outside the workspace'],
  ])('is refused where project.yml says %j', async (text, cause) => {
    await expect(withWorker({ '.muster/project.yml': text })).rejects.toThrow(cause)
  })

  it("leaves out Muster's own folder where the project holds that", async () => {
    const { dir, hire } = project({ a: 'a' })
    expect(tree((await hire('first', 'root', dir)).own)).toEqual({ 'workspace/a': 'a' })
  })
})

describe("a copy's repository", () => {
  const gitFiles = (workspace) => tree(join(workspace, '.git'))

  it('has the history, starts clean on top of uncommitted work, and leaves the original as it is', async () => {
    const { workspace, home, hire, changes } = project({
      '.gitignore': 'out/',
      a: lines(1),
      b: 'b',
      gone: 'g',
      'out/forced': 'f',
    })
    git(workspace, 'init', '-q', '-b', 'main')
    git(workspace, 'add', '-f', 'out/forced')
    commitAll(workspace)
    git(workspace, 'tag', 'v1')
    write(workspace, {
      a: lines(2),
      fresh: 'new',
      'out/built': 'x',
      secret: 's',
      '.git/info/exclude': 'secret',
    })
    rmSync(join(workspace, 'gone'))
    const before = gitFiles(workspace)
    const { worker, own } = await hire()
    expect(tree(own)).toEqual({ '.gitignore': 'out/', a: lines(2), b: 'b', fresh: 'new', 'out/forced': 'f' })
    expect(git(own, 'status', '--porcelain', '--branch')).toBe('## main')
    expect(git(own, 'log', '--format=%s%d')).toBe('Where this worker started (HEAD -> main)\nFirst (tag: v1)')
    // Only what the repository lacks is stored.
    expect(readdirSync(join(home, 'versions'))).toHaveLength(2)

    write(own, { a: lines(3) })
    write(own, { 'fix.patch': `${git(own, 'diff')}\n` })
    git(own, 'stash', '-q')
    expect(tree(own).a).toBe(lines(2))
    git(own, 'apply', '--index', 'fix.patch')
    rmSync(join(own, 'fix.patch'))
    git(own, 'commit', '-qm', 'Three')
    expect((await changes(worker)).changes).toEqual([{ kind: 'changed', path: 'a' }])
    expect(gitFiles(workspace)).toEqual(before)
  })

  it("takes a base from the project's objects for a three-way merge", async () => {
    const { exchange, worker, own, workspace, home } = await withWorker({ a: lines(1, 2, 3) }, commitAll)
    expect([existsSync(join(home, 'versions')), git(own, 'log', '--format=%s')]).toEqual([false, 'First'])
    write(own, { a: lines('one', 2, 3) })
    write(workspace, { a: lines(1, 2, 'three') })
    await exchange.merge(worker)
    expect(tree(workspace)).toEqual({ a: lines('one', 2, 'three') })
  })

  it('has the very bytes of the project, whatever git would convert', async () => {
    const files = {
      '.gitattributes': 'lf text eol=crlf\ncrlf text eol=crlf\nid ident',
      lf: 'a\n',
      crlf: 'a\r\n',
      id: '$Id$',
    }
    const { own } = await withWorker(files, commitAll)
    expect([tree(own), git(own, 'status', '--porcelain')]).toEqual([files, ''])
  })

  it('runs no filter, which could be a script that a worker has edited', async () => {
    const { dir, workspace, hire } = project({
      '.gitattributes': 'secret filter=crypt',
      'crypt.sh': 'tr a-z A-Z',
      secret: 'plain',
    })
    git(workspace, 'init', '-q')
    git(workspace, 'config', 'filter.crypt.clean', 'sh crypt.sh')
    git(workspace, 'config', 'filter.crypt.required', 'true')
    commitAll(workspace)
    const { worker, own } = await hire()
    write(own, { 'crypt.sh': `touch ${dir}/ran` })
    const child = await hire('child', worker.id)
    expect([
      tree(child.own).secret,
      git(child.own, 'status', '--porcelain'),
      existsSync(join(dir, 'ran')),
    ]).toEqual(['plain', '', false])
  })

  it('is kept, and named, while it has work in its stash or on another branch', async () => {
    const { exchange, worker, own, changes } = await withWorker({ a: '1' }, commitAll)
    git(own, 'checkout', '-qb', 'side')
    write(own, { a: '2' })
    git(own, 'commit', '-qam', 'Two')
    expect((await changes(worker)).leftOut).toEqual([])
    git(own, 'checkout', '-q', 'main')
    write(own, { a: '3' })
    git(own, 'stash', '-q')
    expect((await changes(worker)).leftOut.join()).toMatch(/^the git stash .*the git branch side /)
    expect((await exchange.cleanUp(Infinity, () => false)).copies).toBe(0)
  })

  it('is made for a worktree, and for a repository with no commit', async () => {
    const { dir, workspace, hire } = project({ a: 'a' })
    git(workspace, 'init', '-q')
    expect(git((await hire()).own, 'status', '--porcelain')).toBe('')
    commitAll(workspace)
    git(workspace, 'worktree', 'add', '-q', '-b', 'side', join(dir, 'side'))
    const { own } = await hire('second', 'root', join(dir, 'side'))
    write(own, { a: 'edited' })
    expect(git(own, 'status', '--porcelain', '--branch')).toBe('## side\n M a')
  })

  it('is made for each submodule, whose changes are merged like any other', async () => {
    const { dir, workspace, hire, exchange } = project({ a: 'a' })
    write(dir, { 'library/code': lines(1, 2, 3), 'library/other': 'o' })
    commitAll(join(dir, 'library'), 'Of the library')
    commitAll(workspace)
    git(workspace, 'submodule', 'add', '-q', '../library', 'vendor/library')
    git(workspace, 'commit', '-qm', 'Second')
    write(workspace, { 'vendor/library/other': 'uncommitted' })
    const { worker, own } = await hire()
    expect(git(own, 'status', '--porcelain')).toBe('')
    expect(git(join(own, 'vendor/library'), 'log', '--format=%s')).toBe(
      'Where this worker started\nOf the library',
    )
    write(own, { 'vendor/library/code': lines('one', 2, 3) })
    expect(git(own, 'status', '--porcelain')).toBe(' M vendor/library')
    write(workspace, { 'vendor/library/code': lines(1, 2, 'three') })
    await exchange.merge(worker)
    expect(tree(join(workspace, 'vendor/library'))).toEqual({
      code: lines('one', 2, 'three'),
      other: 'uncommitted',
    })
  })

  it('is whole for a worker in a folder of it, whose merge leaves that folder only where that is allowed', async () => {
    const { workspace, hire, exchange } = project({ 'pkg/a': 'a', 'shared/b': 'b' })
    commitAll(workspace)
    const { worker, own } = await hire('first', 'root', join(workspace, 'pkg'))
    write(own, { a: 'edited', '../shared/b': 'edited' })
    await expect(exchange.merge(worker)).rejects.toThrow('may write: ../shared/b.')
    expect((await exchange.merge(worker, { paths: ['.'] })).changes).toEqual([{ kind: 'changed', path: 'a' }])
    expect(tree(workspace)).toEqual({ 'pkg/a': 'edited', 'shared/b': 'b' })
    await exchange.merge(worker, { mayLeaveDirectory: true })
    expect(tree(workspace)['shared/b']).toBe('edited')
  })
})

describe('installed packages', () => {
  const installed = async () => {
    const all = project({
      'packages/own/index.js': 'own',
      'node_modules/@scope/p/index.js': 'p',
      'node_modules/.cache/x': 'x',
    })
    symlinkSync('../packages/own', join(all.workspace, 'node_modules/own'))
    write(all.workspace, {
      '.venv/pyvenv.cfg': '',
      '.venv/lib/python3.12/site-packages/own.pth': `${all.workspace}/src\n${all.workspace}-other/src\n`,
    })
    return { ...all, ...(await all.hire()) }
  }

  it("are links, lead to the copy's own code, and are no change", async () => {
    const { workspace, worker, own, changes } = await installed()
    expect(realpathSync(join(own, 'node_modules/@scope/p'))).toBe(join(workspace, 'node_modules/@scope/p'))
    expect(realpathSync(join(own, 'node_modules/own'))).toBe(join(own, 'packages/own'))
    expect(tree(own)['.venv/lib/python3.12/site-packages/own.pth']).toBe(
      `${own}/src\n${workspace}-other/src\n`,
    )
    expect(await changes(worker)).toEqual(NOTHING)
  })

  it("become the worker's own when it names them, and lead to a grandchild's code", async () => {
    const { workspace, worker, own, exchange, hire, changes } = await installed()
    const child = await hire('child', worker.id)
    expect(realpathSync(join(child.own, 'node_modules/own'))).toBe(join(child.own, 'packages/own'))
    for (const each of [{ worker, own }, child]) {
      expect((await exchange.checkOut(each.worker, ['node_modules'])).takenOver).toEqual(['node_modules'])
      write(each.own, { 'node_modules/@scope/p/index.js': 'patched' })
      expect(await changes(each.worker)).toEqual(NOTHING)
    }
    expect(tree(workspace)['node_modules/@scope/p/index.js']).toBe('p')
  })

  it.each([
    ['npm install left-pad', ['node_modules']],
    ['cd a && pnpm --filter b add c', ['node_modules']],
    ['yarn', ['node_modules']],
    ['.venv/bin/python -m pip install x', ['.venv']],
    ['uv sync', ['.venv']],
    ['npm test && npm run install:docs', []],
    ['yarn test', []],
  ])('are about to be changed by %j: %j', (command, changed) => {
    expect(changedBy(command, ['node_modules', '.venv'])).toEqual(changed)
  })

  it('are blamed for a refusal that names them, and not for a stack trace', () => {
    expect(blamedBy("EROFS: read-only file system, open '/p/node_modules/x/y'", ['node_modules'])).toEqual([
      'node_modules',
    ])
    expect(blamedBy('Permission denied: /etc/x\n  at /p/node_modules/x/y.js:1', ['node_modules'])).toEqual([])
  })
})
