import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ANSWER, plannerJob, TASK, teamJob } from '@dsh-muster/tools/chaos'
import { sharedRig } from '@dsh-muster/tools/vitest'
import { expect, test } from 'vitest'
import { linesOf, muster, project, run } from './helpers.ts'

const rig = await sharedRig({ packages: [] })
const told = join(rig.dir, 'told.jsonl')
rig.home.configure('muster', { 'background-agents': { notify: `cat >> '${told}'` } })

test('a Root Planner changes a project, and each way to look at the run agrees', async () => {
  rig.model.otherwise = plannerJob
  const [cwd, report] = [project(rig), join(rig.dir, 'report.html')]
  const args = [TASK, '--preset', 'Root Planner', '--check', 'node --test', '--report', report]
  const outcome = await run(rig, args, { cwd })
  expect(outcome).toMatchObject({
    outcome: 'done',
    exitCode: 0,
    reason: null,
    answer: ANSWER,
    workspace: cwd,
    changedFiles: ['notes-csv.txt', 'notes-discount.txt', 'src/cart.mjs', 'src/csv.mjs'],
    checks: [{ command: 'node --test', verdict: 'passed' }],
    unmerged: [],
    agents: [
      { name: 'discount', status: 'done', work: 'merged', tokens: 360, receipt: { toolCalls: 2 } },
      { name: 'csv', status: 'done', work: 'merged', tokens: 480, receipt: { toolCalls: 3 } },
    ],
  })
  // The root made five requests at least, and they count too.
  expect(outcome.tokens).toBeGreaterThanOrEqual(840 + 600)
  expect(outcome.cost.USD).toBeGreaterThan(0)
  expect(outcome.stderr).toContain('"csv" done, merged (480 tokens')
  expect(outcome.stderr).not.toMatch(/^muster:|^dsh:/m)
  expect(readFileSync(report, 'utf8')).toContain('discount')
  const { id } = outcome
  expect(linesOf(told)).toMatchObject([
    { event: 'ended', text: `Run ${id} is done.`, workspace: cwd, run: { id, outcome: 'done', exitCode: 0 } },
  ])

  // None of these needs a host.
  const env = { DSH_BIN: 'no-such-dsh' }
  const { stdout } = await muster(rig, ['status'], { env })
  expect(stdout).toMatch(new RegExp(`Run ${id}  done\n  ${TASK}[^]*csv +done, merged +480 tokens`))
  expect(await muster(rig, ['run', '--resume', id], { env })).toMatchObject({
    code: 0,
    stdout: `${ANSWER}\n`,
  })
  const verified = await muster(rig, ['verify', 'session', id, '--expect-preset', 'root-planner'], { env })
  expect(verified).toMatchObject({ code: 0, stdout: expect.stringContaining('discount') })
})

test('a team builds, tests and reviews a change', async () => {
  rig.model.otherwise = teamJob
  const args = ['--team', 'build-and-review', '--check', 'node --test', '-']
  const outcome = await run(rig, args, { cwd: project(rig), input: TASK })
  expect(outcome).toMatchObject({
    exitCode: 0,
    answer: ANSWER,
    changedFiles: ['notes-csv.txt', 'notes-discount.txt', 'src/cart.mjs', 'src/csv.mjs'],
    checks: [{ verdict: 'passed' }],
    agents: [
      { name: 'builder', status: 'done', work: 'merged' },
      { name: 'tester', status: 'done', work: 'merged' },
      { name: 'reviewer', status: expect.stringMatching(/done|stopped/) },
    ],
  })
})
