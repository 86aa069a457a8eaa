import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { TASK } from '@dsh-muster/tools/chaos'
import { bash, call, hang, latch, ownRig, say, sharedRig } from '@dsh-muster/tools/vitest'
import { expect, onTestFinished, test } from 'vitest'
import { applyDelta } from '../../panel/src/delta.ts'
import { EMPTY } from '../../panel/src/protocol.ts'
import { ask } from '../../panel/tests/helpers.ts'
import { muster, project, run } from './helpers.ts'

const rig = await sharedRig({ packages: [] })

test('a team that leaves its tasks open fails, whatever its chair says', async () => {
  rig.model.otherwise = say('All is well.')
  const outcome = await run(rig, ['--team', 'build-and-review', TASK], { cwd: project(rig) })
  expect(outcome).toMatchObject({ exitCode: 1, reason: { code: 'task-open' }, answer: 'All is well.' })
  expect(outcome.unfinished.map(({ name }) => name)).toEqual(['t1', 't2', 't3'])
})

test('no one is asked, a task comes from stdin, and no text reaches the terminal as an escape', async () => {
  const outside = join(import.meta.dirname, 'not-to-be-written')
  const escalate = { sandbox_permissions: 'danger-full-access', justification: 'It is outside.' }
  rig.model.script('Ask around.', [
    call('ask_user_question', { questions: [{ id: 'a', question: 'Tabs \u001b[2J or spaces?' }] }),
    say('Spaces.'),
  ])
  const root = rig.model.script('请 tidy\nup.', [
    call('bash', { command: `touch ${outside}`, description: 'Write', ...escalate }),
    call('ask_user_question', { questions: [{ id: 'a', question: 'Which colour?' }] }),
    call('background_agent', { label: 'asker', task: 'Ask around.' }),
  ])
  root.otherwise = ({ text }) =>
    say(text.includes('Spaces.') ? 'Tidy.\u001b]0;title\u0007\n\tNext' : 'Waiting.')
  const input = Buffer.from('\ufeff请 tidy\r\nup.\r\n', 'utf16le')
  const { code, stdout, stderr } = await muster(rig, ['run', '-'], { cwd: project(rig), input })
  expect([code, stdout]).toEqual([0, 'Tidy.\\u001b]0;title\\u0007\n\tNext\n'])
  expect(existsSync(outside)).toBe(false)
  expect(root.requests[2].news).toContain('No one is there to answer')
  expect(stderr).toMatch(
    /Denied, for the root: bash.*\n.*Not answered, for the root: Which colour\?\n.*Not answered, for "asker": Tabs/,
  )
  expect(stderr).not.toContain('\u001b')
})

test('a run is paused, and not done, while an ending waits because the root is woken no more', async () => {
  rig.home.configure('muster', { 'background-agents': { maxUnattendedWakes: 1 } })
  onTestFinished(() => rig.home.configure('muster', {}))
  const root = rig.model.script('Count to two.', [
    call('background_agent', { task: 'End first.' }),
    call('background_agent', { task: 'End second.' }),
  ])
  rig.model.script('End first.', [root.afterRequest(3, say('One.'))])
  rig.model.script('End second.', [root.afterRequest(4, say('Two.'))])
  root.otherwise = ({ text }) => say(text.includes('Two.') ? 'Counted.' : 'Waiting.')
  const first = await run(rig, ['Count to two.'], { cwd: project(rig) })
  expect(first).toMatchObject({ exitCode: 3, reason: { code: 'brake' }, answer: 'Waiting.' })
  expect(await run(rig, ['--resume', first.id])).toMatchObject({ exitCode: 0, answer: 'Counted.' })
})

test('a run is done if its root reads a held ending when something else wakes it', async () => {
  rig.home.configure('muster', { 'background-agents': { maxUnattendedWakes: 1 } })
  onTestFinished(() => rig.home.configure('muster', {}))
  const root = rig.model.script('Count to three.', [
    call('background_agent', { task: 'End early.' }),
    call('background_agent', { task: 'End late.' }),
    call('subagent', { description: 'last', prompt: 'End last.', run_in_background: true }),
  ])
  rig.model.script('End early.', [root.afterRequest(4, say('One.'))])
  rig.model.script('End late.', [root.afterRequest(5, say('Two.'))])
  // DSH itself reports this child's ending, which no limit holds.
  rig.model.script('End last.', [root.afterRequest(5, bash('sleep 2')), say('Three.')])
  root.otherwise = ({ text }) => say(text.includes('Two.') ? 'Counted.' : 'Waiting.')
  const outcome = await run(rig, ['Count to three.'], { cwd: project(rig) })
  expect(outcome).toMatchObject({ exitCode: 0, answer: 'Counted.' })
})

test('what is left undone goes back to the root once, and fails the run until it is settled', async () => {
  const cwd = project(rig)
  rig.model.script('Fail at once.', [{ status: 400, text: 'Bad request' }])
  rig.model.script('Write a draft.', [bash('echo draft > draft.txt'), say('Written.')])
  const root = rig.model.script('Leave things lying.', [
    call('subagent', { description: 'broken', prompt: 'Fail at once.' }),
    call('subagent', { description: 'draft', prompt: 'Write a draft.' }),
  ])
  root.otherwise = say('All is well.')
  const first = await run(rig, ['Leave things lying.', '--preset', 'root-planner'], { cwd })
  expect(first).toMatchObject({
    exitCode: 1,
    reason: { code: 'agent-failed' },
    answer: 'All is well.',
    changedFiles: [],
    unmerged: [{ agent: 'draft', files: ['draft.txt'] }],
    unfinished: [{ name: 'broken' }, { name: 'draft' }],
  })
  expect(root.text.match(/The run would end as unfinished/g)).toHaveLength(1)

  root.will(
    call('run_dismiss', { name: 'draft', reason: 'Not now.' }),
    call('workspace_merge', { worker: 'draft' }),
    call('run_dismiss', { name: 'Broken', reason: 'The draft covers it.' }),
  )
  expect(await run(rig, ['--resume', first.id])).toMatchObject({
    exitCode: 0,
    changedFiles: ['draft.txt'],
    dismissed: [{ name: 'broken', reason: 'The draft covers it.' }],
  })
  expect(root.text).toContain('"draft" is no failed or paused agent')
})

test('a failing check goes back to the root, and fails the run when the attempts are used up', async () => {
  const root = rig.model.script('Claim success.', () => say('It passes.'))
  const args = ['Claim success.', '--check', 'cat proof.txt']
  const first = await run(rig, args, { cwd: project(rig) })
  expect(first).toMatchObject({ exitCode: 1, reason: { code: 'check-failed' } })
  expect(first.checks.map(({ verdict }) => verdict)).toEqual(['failed', 'failed', 'failed'])
  expect(root.requests).toHaveLength(3)
  expect(root.requests[1].news).toContain('No such file')

  // A resume that is refused reports the run as it is, and leaves its limits alone.
  expect(await run(rig, ['--resume', first.id, '--budget', '5 EUR'])).toMatchObject({
    exitCode: 2,
    tokens: first.tokens,
  })
  root.will(bash('echo proof > proof.txt'))
  expect(await run(rig, ['--resume', first.id])).toMatchObject({ exitCode: 0, changedFiles: ['proof.txt'] })
})

test("a job or a goal of the root's that is not over fails the run, and a resume goes on with the goal", async () => {
  const root = rig.model.script('Start and leave.', [
    call('bash', { command: 'sleep 600', description: 'Build', run_in_background: true }),
    call('create_goal', { objective: 'Write ten pages.' }),
  ])
  root.otherwise = ({ news }) =>
    news.includes('Write ten pages.') && !news.includes('"objective"') ? hang() : say('It is under way.')
  const process = await rig.muster(['run', '--json', 'Start and leave.'], { cwd: project(rig) })
  await root.request(4)
  await process.kill('SIGTERM')
  const { id, unfinished, tokens } = JSON.parse(process.stdout)
  expect(tokens).toBeGreaterThanOrEqual(360)
  expect(unfinished.map(({ kind }) => kind)).toEqual(['job-running', 'goal-open'])

  const asked = root.requests.length
  root.otherwise = say('It is under way.')
  const resumed = await run(rig, ['--resume', id, '--budget', '1000'])
  expect(resumed).toMatchObject({ exitCode: 3, unfinished: [{ kind: 'goal-open' }] })
  expect(
    root.requests.slice(asked).filter(({ news }) => news.includes('<goal_round>')).length,
  ).toBeGreaterThan(0)
})

test('bad usage and a bad set-up give 2, and name the cause', async () => {
  const cases = [
    [[], 'Give a task'],
    [['x', '--timeout', '90'], 'a time with a unit'],
    [['x', '--budget', 'lots'], 'tokens or money'],
    [['x', '--check', ' '], 'It is empty'],
    [['x', '--report', 'no/such/report.html'], 'does not exist'],
    [['--resume', 'ffffffff'], 'has no run "ffffffff"'],
    [['x', '--dsh', 'no-such-dsh'], 'DSH ("no-such-dsh") was not found'],
    [['x', '--team', 'nobody'], 'build-and-review'],
    [['x', '--preset', 'planer'], 'There is no preset "planer". Choose one of'],
  ]
  for (const [args, cause] of cases) {
    const outcome = await run(rig, args, { cwd: rig.workspace() })
    expect(outcome).toMatchObject({ exitCode: 2, reason: { text: expect.stringContaining(cause) } })
    expect(outcome.stderr).toContain(cause)
  }
  rig.home.configure('muster', { 'group-work': { unattendedBudget: '5 apples' } })
  expect(await run(rig, ['x'], { cwd: rig.workspace() })).toMatchObject({
    exitCode: 2,
    reason: { text: expect.stringContaining('group-work stays off until its settings are mended') },
  })
  rig.home.configure('muster', {})
  const keyless = await run(rig, ['x'], { cwd: rig.workspace(), env: { DEEPSEEK_API_KEY: undefined } })
  expect(keyless).toMatchObject({
    exitCode: 2,
    reason: { text: expect.stringContaining('DEEPSEEK_API_KEY') },
  })
})

test("it takes the model that was chosen in the page, and that page's panel shows it but cannot take it", async () => {
  const beside = await ownRig({ packages: ['background-agents', 'panel'] })
  const chat = await beside.chat()
  await chat.selectModel('deepseek-v4-pro')
  const gate = latch()
  beside.model.script('Look around.', [say('Looked.')])
  const root = beside.model.script('Be seen.', [
    call('background_agent', { label: 'seen', task: 'Look around.' }),
  ])
  root.otherwise = ({ text }) => (text.includes('Looked.') ? gate.before(say('Seen.'))() : say('Waiting.'))
  const process = await beside.muster(['run', 'Be seen.'], { cwd: beside.workspace() })
  await gate.reached
  const { value } = await ask(chat.host, 'watch', {})
  const [card] = Object.values(applyDelta(EMPTY, value.delta).agents)
  expect(card).toMatchObject({ name: 'seen', status: 'done' })
  expect(await ask(chat.host, 'stop', { agent: card.id })).toMatchObject({
    error: { code: 'owned-elsewhere' },
  })
  gate.open()
  expect([await process.exited, process.stdout]).toEqual([0, 'Seen.\n'])
  expect(root.requests[0].model).toBe('deepseek-v4-pro')
})
