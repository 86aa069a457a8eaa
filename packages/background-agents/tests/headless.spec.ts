import { bash, call, hang, isBefore, latch, ownRig, say, sharedRig } from '@dsh-muster/tools/vitest'
import { expect, test } from 'vitest'
import { cast, spawn, withSettings } from './helpers.ts'

const rig = await sharedRig(withSettings({ approvals: 'ask' }))

test('a run waits for its agents, answers with their results, and names those that are not done', async () => {
  const escalate = call('bash', {
    command: 'true',
    description: 'Ask',
    sandbox_permissions: 'danger-full-access',
    justification: 'Needed',
  })
  const slow = cast(rig, 'slow', [bash('sleep 1'), escalate, say('It is 42.')])
  const bad = cast(rig, 'bad', [{ status: 400, text: 'No such model' }])
  const root = rig.model.script('Find the number', [spawn(slow), spawn(bad)])
  root.otherwise = ({ text }) => say(text.includes('It is 42.') ? 'The number is 42.' : 'Waiting.')
  const run = await rig.headless('Find the number')
  expect(await run.exited).toBe(0)
  expect(run.stdout).toBe('The number is 42.\n')
  expect(run.stderr).toMatch(/^muster: agent "bad" ended as failed: .*No such model.*\n$/)
  expect(root.text).toContain('Denied (1)')
})

test("a run never resumes another run's agents", async () => {
  const orphan = cast(rig, 'orphan', [hang])
  rig.model.script('First run', [spawn(orphan)])
  const first = await rig.headless('First run')
  await orphan.request(1)
  await first.kill()
  const second = await rig.headless('Second run')
  expect(await second.exited).toBe(0)
  expect(orphan.requests).toHaveLength(1)
})

test('a run that fails says which agents it cut off', async ({ skip }) => {
  skip(!isBefore('0.2.1'), 'from 0.2.1 a run waits for its children even after its root has failed')
  const left = cast(rig, 'left', [hang])
  rig.model.script('Doomed run', [spawn(left), left.afterRequest(1, { status: 400, text: 'No' })])
  const run = await rig.headless('Doomed run')
  expect(await run.exited).toBe(1)
  expect(run.stderr).toContain('agent "left" ended as interrupted')
})

test('a run whose root fails still gives its agent the time to end', async ({ skip }) => {
  skip(isBefore('0.2.1'), 'before 0.2.1 a run ends when its root fails')
  const failed = latch()
  const left = cast(rig, 'left', [failed.before(say('Saved.'))])
  const fail = () =>
    left
      .request(1)
      .then(failed.open)
      .then(() => ({ status: 400, text: 'No' }))
  const root = rig.model.script('Failing run', [spawn(left), fail])
  root.otherwise = ({ text }) => say(text.includes('Saved.') ? 'It was saved.' : 'Waiting.')
  const run = await rig.headless('Failing run')
  await run.exited
  expect(root.text).toContain('status="done"')
  expect(run.stderr).not.toContain('interrupted')
})

test('a run whose root is woken no more still waits for its agents', async () => {
  const own = await ownRig(withSettings({ maxUnattendedWakes: 1 }))
  const root = own.model.script('Count')
  const first = cast(own, 'first', [root.afterRequest(4, say('One.'))])
  const second = cast(own, 'second', [root.afterRequest(5, say('Two.'))])
  const last = cast(own, 'last', [root.afterRequest(5, bash('sleep 3')), say('Three.')])
  root.will(...[first, second, last].map((agent) => spawn(agent)))
  const run = await own.headless('Count')
  await run.exited
  expect([root.requests.length, last.requests.length]).toEqual([5, 2])
  expect(run.stderr).toMatch(/^muster: Woken 1 time .*\n$/)
})
