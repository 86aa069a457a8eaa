import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { killRuns } from '@dsh-muster/tools/chaos'
import { bash, call, hang, isBefore, say, sharedRig, until } from '@dsh-muster/tools/vitest'
import { expect, test } from 'vitest'
import { linesOf, muster, project, run } from './helpers.ts'

const rig = await sharedRig({ packages: [] })
const told = join(rig.dir, 'told.jsonl')
const notify = `cat >> '${told}'`
rig.home.configure('muster', { 'background-agents': { notify, maxRepeatedCalls: 3 } })

/** Holds a child once its log on disk shows the task as taken from its inbox. */
const HOLD_FIRST_STEP = `
export const apply = (ctx, { held }) => void ctx.on('agent/pre-step', async ({ agent: { session } }, next) => {
  if (session.header.origin !== 'subagent') return next()
  await ctx.get('sessions').flush(session)
  process.getBuiltinModule('node:fs').writeFileSync(held, '')
  await new Promise(() => {})
})`

const whenHeard =
  (cue) =>
  ({ text }) =>
    say(text.includes(cue) ? `It said: ${cue}` : 'Waiting.')
const statusOf = async (id) => JSON.parse((await muster(rig, ['status', id, '--json'])).stdout).runs[0]

test('the budget and a brake give 3, and a resume carries on with no step done twice', async () => {
  const cwd = project(rig)
  const worker = rig.model.script('Count up.', [
    bash('echo 1 >> count.txt', { usage: { input: 5000, output: 0 } }),
    bash('echo 2 >> count.txt'),
    ...Array.from({ length: 3 }, () => bash('true')),
    say('Counted.'),
  ])
  const root = rig.model.script('Have it counted.', [
    call('background_agent', { label: 'counter', task: 'Count up.' }),
  ])
  root.otherwise = whenHeard('Counted.')
  const first = await run(rig, ['Have it counted.', '--budget', '5k'], { cwd })
  expect(first).toMatchObject({
    outcome: 'paused',
    exitCode: 3,
    reason: { code: 'budget', text: 'the budget of 5,000 tokens is spent' },
    agents: [{ status: 'paused' }],
  })
  expect(worker.requests).toHaveLength(1)
  expect(await run(rig, ['--resume', first.id])).toMatchObject({
    exitCode: 3,
    reason: { code: 'brake', text: expect.stringContaining('repeated the same call') },
  })
  const last = await run(rig, ['--resume', first.id])
  expect(last).toMatchObject({ exitCode: 0, answer: 'It said: Counted.', changedFiles: ['count.txt'] })
  expect(last.tokens).toBe(4880 + 120 * (worker.requests.length + root.requests.length))
  expect(readFileSync(join(cwd, 'count.txt'), 'utf8')).toBe('1\n2\n')
})

test('a signal, a kill and the timeout each end the run and its host, and renew no budget', async () => {
  const cwd = project(rig)
  const worker = rig.model.script('Take long.', [bash('echo once >> once.txt')])
  worker.otherwise = hang
  const background = isBefore('0.2.1') ? { run_in_background: true } : {}
  const root = rig.model.script('Have it take long.', [
    call('subagent', { description: 'slow', prompt: 'Take long.', ...background }),
  ])
  root.otherwise = whenHeard('At last.')

  const first = await rig.muster(['run', 'Have it take long.', '--budget', '5k', '--json'], { cwd })
  await worker.request(2)
  const id = first.runId
  expect(await statusOf(id)).toMatchObject({ status: 'running', agents: [{ status: 'running' }] })
  expect(await run(rig, ['--resume', id])).toMatchObject({
    exitCode: 2,
    reason: { text: `Run ${id} is still running.` },
  })
  await first.kill('SIGTERM')
  expect(await first.exited).toBe(143)
  expect(JSON.parse(first.stdout)).toMatchObject({
    outcome: 'interrupted',
    answer: null,
    agents: [{ status: 'interrupted' }],
  })

  const second = await rig.muster(['run', '--resume', id])
  await worker.request(3)
  await second.kill()
  await until('the host to follow its command', async () => (await statusOf(id)).status !== 'running')
  expect(await statusOf(id)).toMatchObject({ status: 'interrupted', agents: [{ status: 'interrupted' }] })
  await expect.poll(() => linesOf(told).at(-1).text).toBe(`Run ${id} was killed.`)

  expect(await run(rig, ['--resume', id, '--timeout', '1s'])).toMatchObject({
    outcome: 'timed-out',
    exitCode: 3,
  })

  // Alone, this is within the budget.
  worker.otherwise = say('At last.', { usage: { input: 4900, output: 0 } })
  expect(await run(rig, ['--resume', id, '--timeout', '2m'])).toMatchObject({
    reason: { code: 'budget' },
    agents: [{ status: 'done' }],
  })
  expect(await run(rig, ['--resume', id])).toMatchObject({ exitCode: 0, answer: 'It said: At last.' })
  expect(readFileSync(join(cwd, 'once.txt'), 'utf8')).toBe('once\n')
})

test('a worker that is killed while its first step is prepared keeps its task', async () => {
  const held = join(rig.dir, 'held')
  rig.home.configure('muster', {}, [rig.plugin('hold', HOLD_FIRST_STEP, { held })])
  const worker = rig.model.script('Name the colour.', [say('Blue.')])
  const root = rig.model.script('Have it named.', [
    call('subagent', { description: 'namer', prompt: 'Name the colour.' }),
  ])
  root.otherwise = whenHeard('Blue.')
  const first = await rig.muster(['run', 'Have it named.', '--preset', 'root-planner'], { cwd: project(rig) })
  await until('the step to be held', () => existsSync(held))
  await first.crash()
  rig.home.configure('muster', { 'background-agents': { notify } })
  // No one was left to tell of it, so the next run does.
  await run(rig, ['Anything.'], { cwd: rig.workspace() })
  expect(linesOf(told).at(-1).text).toBe(`Run ${first.runId} was killed.`)
  expect(await run(rig, ['--resume', first.runId])).toMatchObject({ exitCode: 0, answer: 'It said: Blue.' })
  expect(worker.text.match(/Name the colour/g)).toHaveLength(1)
})

test('killed at a seeded moment and resumed, a run ends with the same files', async () => {
  expect(await killRuns({ kills: 1, seed: 3, job: 'planner' })).toEqual([])
})
