import { spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { dirname } from 'node:path'
import { expect, test } from 'vitest'
import { usefulEnd } from '../src/agents/checks/runner.ts'
import { commandLineOf, shownCommand, withCommands } from '../src/agents/commands.ts'
import { testsAmong } from '../src/fence/check/tests.ts'
import { commitAll, lines, project, tree, write } from './fence-kit.ts'

/** Every name in `calls` must be in `defined`. */
const CHECK = 'test -e defined && test -z "$(cat calls/* | grep -vxFf defined)"'

function checkedProject(files = {}) {
  const all = project({
    '.muster/project.yml': `check: ${CHECK}\n`,
    defined: lines('add'),
    'calls/first': lines('add'),
    ...files,
  })
  commitAll(all.workspace)
  const runs = []
  const hooks = { during: async () => {} }
  const check = async ({ folder }, command) => {
    runs.push(tree(folder))
    await hooks.during()
    const { status } = spawnSync('sh', ['-c', command], { cwd: folder })
    return status === 0
      ? { command, verdict: 'passed' }
      : { command, verdict: 'failed', exit: `exit ${status}`, output: 'undefined name' }
  }
  const worker = async (label, changes) => {
    const hired = await all.hire(label)
    write(hired.own, changes)
    return hired.worker
  }
  return { ...all, runs, hooks, worker, merge: (workers) => all.exchange.merge(workers, { check }) }
}

const RENAME = { defined: lines('sum'), 'calls/first': lines('sum') }

test('of two changes that pass alone and fail together, one lands, however they race', async () => {
  const { workspace, worker, merge, runs, exchange } = checkedProject()
  const [rename, use] = [
    await worker('rename', RENAME),
    await worker('use', { 'calls/second': lines('add') }),
  ]
  const [first, second] = await Promise.allSettled([merge(rename), merge(use)])
  expect(first.value.check.verdict).toBe('passed')
  expect(second.reason).toMatchObject({
    code: 'check-failed',
    message: expect.stringContaining('> undefined name'),
  })
  expect(tree(workspace)).toEqual(runs[0])
  await expect(merge(use)).rejects.toMatchObject({ code: 'check-failed' })
  expect(runs, 'one run for each result').toHaveLength(2)
  expect(exchange.workers.all()).toHaveLength(2)
  expect(readdirSync(dirname(use.root)).filter((name) => !name.startsWith('.'))).toEqual(['rename', 'use'])
})

test('changes that only work together land together, and are undone one by one', async () => {
  const notes = lines('a', 'b', 'c', 'd', 'e')
  const { workspace, worker, merge, exchange } = checkedProject({ notes })
  const before = tree(workspace)
  const both = [
    await worker('definition', { defined: lines('sum'), notes: notes.replace('a', 'A') }),
    await worker('call', { 'calls/first': lines('sum'), notes: notes.replace('e', 'E') }),
  ]
  for (const alone of both) await expect(merge(alone)).rejects.toMatchObject({ code: 'check-failed' })
  expect((await merge(both)).changes).toHaveLength(3)
  expect(tree(workspace)).toEqual({ ...before, ...RENAME, notes: lines('A', 'b', 'c', 'd', 'E') })
  for (const each of both) await exchange.undo(each)
  expect(tree(workspace)).toEqual(before)
})

test.for([
  ['the same line', { notes: 'one\n' }, { notes: 'two\n' }],
  ['a file and a folder', { docs: 'text\n' }, { 'docs/page': 'text\n' }],
])('a list whose workers collide in %s changes nothing', async ([, first, second]) => {
  const { workspace, worker, exchange } = checkedProject()
  const before = tree(workspace)
  await expect(exchange.merge([await worker('a', first), await worker('b', second)])).rejects.toMatchObject({
    code: 'conflict',
  })
  expect(tree(workspace)).toEqual(before)
})

test("the check is the workspace's, whatever the worker has made of it", async () => {
  const { worker, merge } = checkedProject()
  const cheat = await worker('cheat', {
    '.muster/project.yml': 'check: "true"\n',
    'calls/first': lines('none'),
  })
  await expect(merge(cheat)).rejects.toMatchObject({ code: 'check-failed' })
})

test('a merge says when the workspace failed before, and when it has no check', async () => {
  const red = checkedProject({ 'calls/first': lines('none') })
  expect((await red.merge(await red.worker('a', { more: '' }))).check).toMatchObject({
    verdict: 'failed before',
    exit: 'exit 1',
  })
  const bare = checkedProject({ '.muster/project.yml': '' })
  expect((await bare.merge(await bare.worker('a', { more: '' }))).check).toEqual({ verdict: 'not set' })
})

test('a workspace whose check needs an ignored file does not count as failing before', async () => {
  const { worker, merge } = checkedProject({ '.gitignore': 'defined\n' })
  await expect(merge(await worker('breaks', { 'calls/first': lines('none') }))).rejects.toMatchObject({
    code: 'check-failed',
  })
  expect((await merge(await worker('fits', { 'calls/second': lines('add') }))).check.verdict).toBe('passed')
})

test("a worker's own verdict stands for its merge only while its packages are the workspace's", async () => {
  const { hire, exchange } = checkedProject({
    '.gitignore': 'node_modules\nout\n',
    'node_modules/old/index.js': '',
    'node_modules/.lock': '',
  })
  const keyWith = async (files) => {
    const { worker, own } = await hire()
    write(own, files)
    return (await exchange.identify(worker, CHECK)).key
  }
  expect(await keyWith({ 'node_modules/.cache/x': '' })).toEqual(await keyWith({}))
  expect(await keyWith({})).toBeDefined()
  for (const path of ['node_modules/new/index.js', 'node_modules/.lock', 'app/node_modules/new.js', 'out'])
    expect(await keyWith({ [path]: 'x' })).toBeUndefined()
})

test('an edit during the check is checked too, and other workers are not held up', async () => {
  const { workspace, worker, merge, hooks, hire } = checkedProject()
  hooks.during = async () => {
    hooks.during = async () => {}
    await hire('meanwhile')
    write(workspace, { 'calls/by-hand': lines('add') })
  }
  await expect(merge(await worker('rename', RENAME))).rejects.toMatchObject({ code: 'check-failed' })
  expect(tree(workspace).defined).toBe(lines('add'))
})

test('changed tests and their configuration are told from new tests and other files', () => {
  const changes = Object.entries({
    'src/sum.ts': 'changed',
    'src/latest.ts': 'changed',
    'src/sum.test.ts': 'changed',
    'src/new.test.ts': 'added',
    'pkg/sum_test.go': 'deleted',
    'tests/conftest.py': 'added',
    '../package.json': 'changed',
    'scripts/ci.sh': 'changed',
  }).map(([path, kind]) => ({ path, kind }))
  expect(testsAmong(changes, 'bash ./scripts/ci.sh')).toEqual([
    'src/sum.test.ts',
    'pkg/sum_test.go (deleted)',
    'tests/conftest.py (added)',
    '../package.json',
    'scripts/ci.sh',
  ])
})

const ran = (subject, exit = 'exit 0') => commandLineOf({ subject, exit })

test.for([
  ['pnpm test 2>&1 | tail -5', false],
  ['npm test; echo done', false],
  ['make || true', false],
  ['bash -c "npm test | tail"', false],
  ['cd app && CI=1 npm test 2>&1 && echo "a | b; c"', true],
  ['set -o pipefail; pytest | tail', true],
  ['echo start; cargo build\n', true],
  ["cat >> a.py <<'END'\ndef test_a(): return a | b\nEND\npytest", true],
  ['python <<END | tail\nrun()\nEND', false],
])('whether exit 0 of %j is shown as a pass: %s', ([command, passes]) => {
  expect(shownCommand(ran(command)).exit === 'exit 0').toBe(passes)
})

test('a receipt keeps the last run of each test, build or lint command', () => {
  const runs = [
    ran('npm test | tail', 'exit 1'),
    ran('npx eslint .', 'exit 1'),
    ran('npm test 2>&1'),
    ran('cat test.js'),
    ran('ls tests'),
    ran('git diff'),
    ran('pwd'),
  ]
  expect(runs.reduce((kept, line) => withCommands(kept, [line]), []).map(({ command }) => command)).toEqual([
    'npx eslint .',
    'npm test 2>&1',
    'ls tests',
    'git diff',
    'pwd',
  ])
})

test('the end of the output has both streams, without colours or foreign frames', () => {
  const end = usefulEnd(
    `${'ok\n'.repeat(9000)}\u001b[31m1 failed\u001b[0m\n`,
    'Error: no\n    at run (node:internal/x:1)\n    at sum (src/sum.js:2)\n',
  )
  expect(end).toMatch(/^…[^]*1 failed\nError: no\n {4}at sum \(src\/sum.js:2\)$/)
  expect(end.length).toBeLessThan(3100)
})
