import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { bash, call, count, hang, say, sharedRig, together, until } from '@dsh-muster/tools/vitest'
import { expect, test } from 'vitest'
import { commitAll, tree, write } from '../../../packages/workspace-guard/tests/kit.ts'
import { cast, held, IDLE, postsIn, rest, send, shows, status, update, withSettings } from './helpers.ts'

const rig = await sharedRig(
  withSettings({ progressLines: false, shutdownWaitMs: 300 }, ['background-agents']),
)

const OWN = { workspace: 'own' }
const task = (subject, owner, more = {}) => call('room_task_create', { subject, owner, ...more })
const complete = (id, result?) => update(id, 'completed', { result })
const sendBack = (id, reason) => update(id, 'pending', { reason })

/** A chair opens a room and adds its tasks in one reply. */
async function start(scripts, tasks, { extras = {}, files = {} } = {}) {
  const chair = await rig.chat({ preset: 'group-work' })
  write(chair.workspace, files)
  const members = cast(rig, scripts, extras)
  chair.will(together(call('room_open', members.plan), ...tasks), say('They are at work.'))
  await chair.prompt('Go.')
  await chair.request(2)
  return { chair, ...members }
}

// First, while the restart has no other test's rooms to take up.
test("a task's check that a crash cut off is run again, and releases what depends on it", async () => {
  const check = 'echo run >> runs; until [ -e go ]; do sleep 0.05; done'
  const { chair, b } = await start({ a: [complete('t1', 'Built.'), hang], b: [hang] }, [
    task('Build', 'a', { check }),
    task('Use', 'b', { depends_on: ['t1'] }),
  ])
  const runs = () => tree(chair.workspace).runs
  await until('the check', runs)
  await chair.idle()
  await chair.host.restart()
  await until('the second run', () => runs() === 'run\nrun\n')
  expect(b.requests).toEqual([])
  write(chair.workspace, { go: '' })
  expect((await b.request(1)).news).toMatch(
    /a completed t1 "Build", with this result: "Built."\nCheck passed/,
  )
})

test('a feature is built, tested, sent back and reviewed by a replacement, in few requests', async () => {
  const chair = await rig.chat({ preset: 'group-work' })
  write(chair.workspace, {
    '.muster/project.yml': 'check: node --test\n',
    'csv.mjs': 'export const row = (cells) => cells\n',
    'load.test.mjs': "import './csv.mjs'\n",
  })
  commitAll(chair.workspace)
  const [FIRST, MENDED] = ["cells.join(',')", `cells.map((cell) => JSON.stringify(cell)).join(',')`].map(
    (body) => `export const row = (cells) => ${body}\n`,
  )
  const TEST =
    "import assert from 'node:assert'\nimport { row } from './csv.mjs'\nassert.equal(row([1, 2]), '1,2')\n"
  const put = (file_path, content) => call('write', { file_path, content })
  const { plan, builder, tester, reviewer } = cast(
    rig,
    {
      builder: [
        call('read', { file_path: 'csv.mjs' }),
        put('csv.mjs', FIRST),
        complete('t1', 'row joins cells.'),
        IDLE,
        together(call('read', { file_path: 'csv.mjs' }), put('csv.mjs', MENDED)),
        complete('t1', 'Cells are quoted.'),
      ],
      tester: [
        put('row.test.mjs', TEST),
        complete('t2', 'One test.'),
        IDLE,
        complete('t2', 'It still passes.'),
      ],
      reviewer: [
        together(call('workspace_changes', { worker: 'builder' }), bash('node --test && cat csv.mjs')),
        sendBack('t1', 'A comma in a cell breaks the row.'),
        IDLE,
        { status: 400, text: 'Bad request' },
      ],
    },
    { builder: OWN, tester: OWN, reviewer: OWN },
  )
  const heir = rig.model.script(`You are 审阅者 in the room "${plan.name}"`, [
    bash('node --test && cat csv.mjs'),
    complete('t3'),
    say('APPROVED: commas are safe.'),
  ])
  chair.will(
    together(
      call('room_open', plan),
      task('Build', 'builder', { check: 'node --test' }),
      task('Test', 'tester', { check: 'node --test', depends_on: ['t1'] }),
      task('Review', 'reviewer', { depends_on: ['t2'] }),
    ),
    say('They are at work.'),
    call('room_member_add', { name: '审阅者', replaces: 'Reviewer' }),
    say('The reviewer is replaced.'),
    together(call('room_close'), call('workspace_merge', { worker: ['builder', 'tester'] })),
    say('Merged.'),
  )
  await chair.prompt('Add CSV rows.')
  const [report, merged] = (await chair.request(6)).results
  await chair.idle()

  expect(builder.requests[0].news).toContain('The project is tested with "node --test"')
  expect(tester.requests[0].news).toMatch(
    /builder completed t1 "Build", with this result: "row joins cells."\nCheck passed[^]*Your copy now has the work of builder: "csv.mjs"/,
  )
  expect(reviewer.requests[1].results).toEqual([
    expect.stringContaining(`+${FIRST}`),
    expect.stringContaining(FIRST),
  ])
  expect(builder.requests[4].news).toContain('reviewer sent it back: "A comma in a cell breaks the row."')
  expect(chair.requests[2].news).toMatch(/status="failed"[^]*no longer has t3/)
  expect(postsIn(chair.requests[2].news)).toEqual([
    'row joins cells.',
    'One test.',
    'Cells are quoted.',
    'It still passes.',
  ])
  expect(heir.requests[1].results[0]).toContain(MENDED)
  expect(chair.requests[4].news).toMatch(
    /APPROVED: commas are safe[^]*All tasks are completed \(3\).*not merged yet: \["builder","tester"\]/,
  )
  expect(
    JSON.parse(report)
      .members.slice(1)
      .map(({ receipt }) => receipt.filesWritten),
  ).toEqual([['csv.mjs'], ['row.test.mjs'], []])
  expect(JSON.parse(merged)).toMatchObject({ merged: 2, check: { verdict: 'passed' } })
  expect(tree(chair.workspace)).toMatchObject({ 'csv.mjs': MENDED, 'row.test.mjs': TEST })
  expect([chair, builder, tester, reviewer, heir].map(({ requests }) => requests.length)).toEqual([
    6, 7, 5, 4, 3,
  ])
  expect(await chair.command('/agents')).not.toMatch(/unmerged|conflict/)
})

test('a failing check keeps a task open, and after three attempts it falls to the chair', async () => {
  const attempts = [1, 2, 3].map((nth) => complete('t1', `Attempt ${nth}.`))
  const { chair, a, b } = await start(
    { a: [update('t1', 'in_progress', { check: 'true' }), ...attempts], b: [complete('t2')] },
    [task('Build', 'a', { check: 'echo "it is broken"; exit 4' }), task('Use', 'b', { depends_on: [1] })],
  )
  expect((await chair.hears('falls to you')).news).toMatch(/failed 3 times for a \(exit 4\):\n> it is broken/)
  expect(chair.text).toContain('Its result was: "Attempt 3."')
  expect(a.requests[1].results[0]).toContain('[chair-only]')
  expect(JSON.parse(a.requests[2].results[0])).toMatchObject({
    status: 'in_progress',
    check: { verdict: 'failed', exit: 'exit 4', output: 'it is broken' },
    next: expect.stringContaining('Attempts left: 2'),
  })
  await rest(chair)
  expect(await chair.json('room_task_update', { id: 't1', status: 'completed' })).toMatchObject({
    check: { verdict: 'failed' },
  })
  expect(b.requests).toEqual([])
  await chair.json('room_task_update', { id: 't1', status: 'completed', check: 'true' })
  await b.hears('Your task t2')
})

test('a check that cannot start goes to the chair at once', async () => {
  const { chair } = await start({ a: [complete('t1')] }, [task('Build', 'a', { check: 'no-such-program' })])
  expect((await chair.hears('falls to you')).news).toMatch(/could not start:\n> bash: .*no-such-program/)
})

test('the chair is woken with what a member says after it has completed the last task', async () => {
  const closing = held(say('REJECTED: it loses data.'))
  const { chair } = await start({ a: [complete('t1', 'Reviewed.'), closing.move] }, [task('Review', 'a')])
  await closing.reached
  await chair.idle()
  expect(chair.requests).toHaveLength(2)
  closing.open()
  expect(postsIn((await chair.hears('All tasks are completed')).news)).toEqual([
    'Reviewed.',
    'REJECTED: it loses data.',
  ])
})

test("a member's result reaches the member that added the task, and the list", async () => {
  const { chair, a } = await start(
    { a: [task('Count', 'b'), complete('t1', 'Asked b.')], b: [complete('t2'), say('There are 7.')] },
    [task('Plan', 'a')],
  )
  expect((await a.hears('There are 7.')).news).toContain('Receipt: ')
  await rest(chair)
  expect((await chair.json('room_task_list')).tasks.map(({ result }) => result)).toEqual([
    'Asked b.',
    'There are 7.',
  ])
})

test('an answer in plain text reaches the asker, from a member and from the chair', async () => {
  const { chair, a } = await start(
    { a: [send('b', 'Which port?'), IDLE, send('chair', 'May I use it?'), hang], b: [say('8080.')] },
    [task('Serve', 'a')],
  )
  chair.will(say('Yes, go on.'))
  await a.hears('8080.')
  await chair.hears('May I use it?')
  expect(chair.text).not.toContain('8080')
  await chair.idle()
  expect(readFileSync((await chair.json('room_close')).transcript, 'utf8')).toMatch(
    /\*\*chair\*\* to a[^]*Yes, go on/,
  )
})

test('after three rounds of rework the chair decides', async () => {
  const builds = ({ results }) => (results.length > 0 ? IDLE : complete('t1', 'Built.'))
  const rejects = ({ results }) =>
    results.length > 0 ? IDLE : together(update('t1', 'pending'), sendBack('t1', 'Still wrong.'))
  const { chair, a, b } = await start({ a: builds, b: rejects }, [
    task('Build', 'a'),
    task('Review', 'b', { depends_on: [1] }),
  ])
  expect((await chair.hears('falls to you')).news).toContain(
    'a has reworked it 3 times, and b says "Still wrong."',
  )
  expect(count(a.text, 'b sent it back')).toBe(3)
  expect(b.requests[1].results[0]).toContain('Say in reason')
  expect(await status(chair)).toMatch(/t1 \[pending, chair\] Build\nt2 \[pending, b, waits for t1\]/)
})

test('an empty depends_on is filler beside another change, and clears the list alone', async () => {
  const finish = call('room_task_update', { id: 2, status: 'completed', result: 'Done.', depends_on: [] })
  const { chair, b } = await start({ a: [hang], b: [finish, hang] }, [
    task('One', 'a'),
    task('Two', 'a', { depends_on: [1] }),
    task('Three', 'a', { depends_on: [1] }),
  ])
  await chair.idle()
  const { dependencies } = await chair.json('room_task_update', { id: 2, owner: 'b', depends_on: [] })
  expect(dependencies).toContain('Unchanged')
  await chair.json('room_task_update', { id: 3, owner: '', depends_on: [] })
  expect(await status(chair)).toMatch(/t2 \[pending, b, waits for t1\] Two\nt3 \[pending, a\] Three/)
  await chair.json('room_task_update', { id: 1, status: 'completed' })
  await b.request(2)
  expect(await status(chair)).toContain('2 of 3 tasks completed')
})

test('dependencies change without cycles, a task is cancelled, and the person reopens one', async () => {
  const { chair, a } = await start({ a: [hang] }, [
    task('One', 'a'),
    task('Two', 'a', { depends_on: [1] }),
    task('Three', 'a', { depends_on: [2] }),
  ])
  await chair.idle()
  expect(await chair.call('room_task_update', { id: 1, depends_on: [3] })).toContain('[cycle]')
  expect(await chair.call('room_task_update', { id: 1, blocked_by: [3] })).toContain(
    'no argument "blocked_by"',
  )
  expect(
    (await chair.json('room_task_update', { id: 2, status: 'cancelled', reason: 'Not needed.' })).next,
  ).toContain('t3 "Three"')
  await chair.json('room_task_update', { id: 3, depends_on: [1] })
  for (const id of [1, 3]) await chair.json('room_task_update', { id, status: 'completed' })
  expect(await status(chair)).toContain('2 of 2 tasks completed')
  expect(await chair.command('/agents-group-work reopen T1 It crashes.')).toMatch(
    /t1 \[pending, a\] One\nt3 \[pending, a, waits for t1\]/,
  )
  expect(await chair.command('/agents-group-work help')).toContain('reopen <task>')
  expect(a.requests).toHaveLength(1)
})

test('a member in the workspace is told where unmerged work lies, and a fenced one gets a later fix', async () => {
  const { chair, maker, viewer, user } = await start(
    {
      maker: [
        bash('echo one > made'),
        complete('t1', 'Made.'),
        IDLE,
        bash('echo two > made'),
        complete('t1', 'Mended.'),
      ],
      viewer: [hang],
      user: [send('maker', 'It should say two.'), IDLE, bash('cat made'), hang],
    },
    [
      task('Make', 'maker'),
      task('Look', 'viewer', { depends_on: [1] }),
      task('Use', 'user', { depends_on: [1] }),
    ],
    { extras: { maker: OWN, user: OWN } },
  )
  expect((await viewer.request(1)).news).toContain('The work of maker is not in the workspace yet')
  expect((await user.request(4)).results).toEqual([expect.stringContaining('two')])
  expect(maker.requests[4].news).toContain('so it is in progress again')
  expect(existsSync(join(chair.workspace, 'made'))).toBe(false)
})

test('a name means the member of the open room, and a halted member of a closed one is not run again', async () => {
  const costly = call('glob', { pattern: '*' }, { usage: { input: 1_100_000, output: 0 } })
  const { chair } = await start({ reviewer: [complete('t1'), say('APPROVED')], spender: [costly] }, [
    task('Review', 'reviewer'),
    task('Spend', 'spender'),
  ])
  await shows(chair, /reviewer: done[^]*spender: paused[^]*t2/)
  await rest(chair)
  await chair.json('room_close')
  expect(await chair.command('/agents resume spender')).toContain('[retired]')
  expect(await chair.command('/agents')).not.toContain('paused')

  const second = cast(rig, { reviewer: [hang], 测试员: [] })
  await chair.callAll(together(call('room_open', second.plan), task('Review', 'reviewer')).calls)
  await second.reviewer.request(1)
  expect(await chair.json('bg_result', { agent_id: 'reviewer' })).toMatchObject({
    status: 'running',
    text: '',
  })
  expect((await chair.json('bg_result', { agent_id: 'reviewer-earlier' })).text).toBe('APPROVED')
  expect(await chair.json('room_member_remove', { name: 'reviewer' })).toEqual({
    removed: 'reviewer',
    nowYours: ['t1 "Review"'],
  })
  expect(await chair.call('bg_message', { agent_id: 'reviewer', message: 'Go on.' })).toContain('[retired]')
  expect(second.测试员.requests).toEqual([])
})

test('a task that a fenced member hands back goes to the chair, and its next owner builds on what was made', async () => {
  const { chair, second, reviewer } = await start(
    {
      first: [bash('echo one > made'), complete('t1', 'Made.'), IDLE, sendBack('t1', 'It is beyond me.')],
      second: [bash('echo two >> made'), complete('t1', 'Mended.')],
      reviewer: [sendBack('t1', 'Too short.'), IDLE, bash('cat made'), hang],
    },
    [task('Make', 'first'), task('Review', 'reviewer', { depends_on: [1] })],
    { extras: { first: OWN, second: OWN, reviewer: OWN } },
  )
  await chair.hears('first hands t1 "Make" back to you: "It is beyond me."')
  expect(second.requests).toEqual([])
  await chair.json('room_task_update', { id: 1, owner: 'second' })
  expect((await reviewer.request(4)).results).toEqual([expect.stringMatching(/^one\ntwo\s*$/)])

  await shows(chair, /first: done[^]*second: done/)
  const tokens = async () => (await chair.json('room_debug')).tokens.used
  const before = await tokens()
  await chair.json('room_member_remove', { name: 'first' })
  expect(await tokens()).toBe(before)
  expect((await chair.json('room_close')).members[0]).toMatchObject({
    name: 'first',
    left: true,
    worker: 'first',
  })
})

test('a command starts the shipped team, and a chair one from a file, with its roles', async () => {
  const chair = await rig.chat()
  const [builder, tester] = ['builder', 'tester'].map((name) =>
    rig.model.script(`You are ${name} in the room "build-and-review"`, [hang]),
  )
  expect(await chair.command('/agents-group-work Build-and-Review： Add CSV export.')).toContain('is at work')
  expect((await builder.request(1)).news).toMatch(/Goal: Add CSV export[^]*Your task t1/)
  expect((await chair.request(1)).news).toContain('t3 [pending, reviewer, waits for t1, t2]')
  expect(tester.requests).toEqual([])

  const other = await rig.chat({ preset: 'group-work' })
  write(other.workspace, {
    '.muster/roles/scribe.md': '---\ntools: [bash]\ncheck: test -e notes\n---\nYou write tersely.\n',
    '.muster/teams/notes.yml':
      'description: Takes notes.\nmembers:\n  - role: scribe\ntasks:\n  - { id: a, subject: Note it, owner: scribe }\n',
  })
  const scribe = rig.model.script('You are scribe in the room "notes"', [
    complete('t1', 'Noted.'),
    bash('touch notes'),
    complete('t1', 'Noted.'),
  ])
  await other.json('room_open', { team: 'notes', goal: 'Note the date.' })
  await other.hears('All tasks are completed')
  expect(other.requests[0].system).toMatch(/notes.*Takes notes/)
  expect(scribe.requests[0].system).toContain('You write tersely.')
  expect(scribe.requests[0].tools).not.toContain('write')
  expect(JSON.parse(scribe.requests[1].results[0]).check).toMatchObject({
    command: 'test -e notes',
    verdict: 'failed',
  })
})
