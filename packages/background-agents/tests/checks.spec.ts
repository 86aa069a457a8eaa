import { existsSync, readFileSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { bash, call, isBefore, say, sharedRig, sleep, until } from '@dsh-muster/tools/vitest'
import { beforeAll, expect, it } from 'vitest'
import { chatWith, standsStill, tree, write } from '../../workspace-guard/tests/kit.ts'

const rig = await sharedRig({
  packages: ['background-agents', 'root-planner'],
  rows: {
    'background-agents': { maxBackgroundAgents: 64, maxWorkingAgents: 64 },
    'root-planner': { checkTimeoutMs: 8000 },
  },
})
beforeAll(() => rig.web())

const TEST = 'sh test.sh'
const PROJECT = {
  'test.sh': 'grep -q right answer.txt || { echo "expected right"; exit 3; }\n',
  'answer.txt': 'wrong\n',
}
const WAITS = 'echo run >> runs; until [ -e go ]; do echo x >> beat; sleep 0.05; done'

function script(moves) {
  const task = `Task ${crypto.randomUUID()}.`
  return { task, actor: rig.model.script(task, moves) }
}

async function start(chat, args, moves) {
  const { task, actor } = script(moves)
  await chat.json('background_agent', { task, label: 'a', ...args })
  return actor
}

async function ending(chat, name = 'a') {
  const { news } = await chat.hears(`<muster-notice agent="${name}"`)
  await chat.idle()
  return news
}

const read = (chat, path) =>
  existsSync(join(chat.workspace, path)) ? readFileSync(join(chat.workspace, path), 'utf8') : ''

// First, while the restart has no other test's agents to resume.
it('runs a check again that a crash cut off, with no request', async () => {
  const chat = await rig.chat()
  const agent = await start(chat, { check: WAITS }, [say('Ready.')])
  await until('the check', () => read(chat, 'runs'))
  expect((await chat.json('bg_list')).agents).toMatchObject([{ status: 'waiting', reason: 'for its check' }])
  await chat.idle()
  await chat.host.restart()
  await until('the second run', () => read(chat, 'runs') === 'run\nrun\n')
  write(chat.workspace, { go: '' })
  expect(await ending(chat)).toMatch(/status="done" check="passed"[^]*Answer:\nReady\./)
  expect(agent.requests).toHaveLength(1)
})

it.for(['shared', 'own'])(
  'sends a false claim back with the output, in a workspace that is %s',
  async (workspace) => {
    const chat = await chatWith(rig, PROJECT)
    const agent = await start(chat, { check: TEST, workspace }, [
      say('All tests pass.'),
      bash('echo right > answer.txt'),
      say('Mended.'),
    ])
    const news = await ending(chat)
    expect(agent.requests[0].news).toContain(`Muster runs "${TEST}"`)
    expect(agent.requests[1].news).toMatch(/failed \(exit 3\)[^]*> expected right[^]*Attempts left: 2/)
    expect(agent.requests).toHaveLength(3)
    expect(news).toMatch(
      /status="done" check="passed" command="sh test.sh">\nCheck passed: "sh test.sh". No file has changed since./,
    )
    expect(news).not.toMatch(/All tests pass|Tests or their/)
    expect(read(chat, 'answer.txt')).toBe(workspace === 'own' ? 'wrong\n' : 'right\n')

    const { receipt } = await chat.json('bg_result', { agent_id: 'a' })
    expect(receipt.check.filesSince).toBe('unchanged')
    write(receipt.folder ?? chat.workspace, { 'answer.txt': 'wrong again\n' })
    expect((await chat.json('bg_result', { agent_id: 'a' })).receipt.check.filesSince).toBe('changed')
  },
)

it.for(['shared', 'own'])(
  'says when the work has weakened its check, in a workspace that is %s',
  async (workspace) => {
    const chat = await chatWith(rig, { ...PROJECT, 'tests/old.js': '' })
    await start(chat, { check: TEST, workspace }, [
      bash('echo true > test.sh; rm tests/old.js; touch tests/new.js'),
      say('Done.'),
    ])
    expect(await ending(chat)).toContain('changed or deleted: "test.sh", "tests/old.js (deleted)"\n')
  },
)

it('fails an agent after three attempts, and gives it three more when it is continued', async () => {
  const chat = await chatWith(rig, PROJECT)
  const agent = await start(chat, { check: TEST }, () => say('It works.'))
  expect(await ending(chat)).toMatch(
    /status="failed".*failed 3 times \(exit 3\)[^]*> expected right[^]*Partial answer/,
  )
  expect(agent.requests).toHaveLength(3)
  await chat.json('bg_message', { agent_id: 'a', message: 'Try again.' })
  await expect.poll(async () => (await chat.json('bg_list')).agents[0].status).toBe('failed')
  expect(agent.requests).toHaveLength(6)
})

it.for(['no-such-program --all', 'echo "open'])('reports at once that %s cannot start', async (check) => {
  const chat = await rig.chat()
  const agent = await start(chat, { check }, [say('Done.')])
  expect(await ending(chat)).toMatch(/status="failed".*could not start: bash: .*check="not started"/)
  expect(agent.requests).toHaveLength(1)
})

it.for([`${TEST} | tail`, `${TEST}\necho finished`, './test.sh'])(
  'counts %j as a failure that the agent can mend',
  async (check) => {
    const chat = await chatWith(rig, PROJECT)
    await start(chat, { check }, [
      say('Done.'),
      bash('echo right > answer.txt; chmod +x test.sh'),
      say('Mended.'),
    ])
    expect(await ending(chat)).toMatch(/status="done"[^]*Mended/)
  },
)

it('kills a check when its agent is stopped', async () => {
  const chat = await rig.chat()
  await start(chat, { check: WAITS }, [say('Done.')])
  await until('the check', () => read(chat, 'beat'))
  expect(await chat.json('bg_stop', { agent_id: 'a' })).toMatchObject({ status: 'stopped' })
  await standsStill(() => read(chat, 'beat').length)
  expect((await chat.json('bg_result', { agent_id: 'a' })).receipt.check.verdict).toBe('not run')
})

it('runs no more checks at once than there are cores', async ({ skip }) => {
  const cores = availableParallelism()
  skip(cores > 16, 'it would take too many agents')
  const chat = await rig.chat()
  const agents = []
  for (let nth = 0; nth <= cores; nth++)
    agents.push(await start(chat, { check: WAITS, label: `a${nth}` }, [say('Done.')]))
  await expect
    .poll(async () => (await chat.json('bg_list')).agents.every(({ reason }) => reason === 'for its check'))
    .toBe(true)
  await until('the checks', () => read(chat, 'runs').length >= 'run\n'.length * cores)
  await sleep(500)
  expect(read(chat, 'runs')).toBe('run\n'.repeat(cores))
  write(chat.workspace, { go: '' })
  await expect.poll(() => read(chat, 'runs')).toBe('run\n'.repeat(cores + 1))
})

it('gives no one a shell or a place to write that they lack', async () => {
  const chat = await rig.chat()
  expect(
    await chat.call('background_agent', { task: 'x', check: 'true', tool_filter: { deny: ['bash'] } }),
  ).toContain('[no-shell]')
  const parent = await start(chat, { tool_filter: { deny: ['bash'] } }, [
    call('background_agent', { task: 'x', check: 'touch by-check' }),
    say('Refused.'),
  ])
  await ending(chat)
  expect(parent.requests[1].results[0]).toContain('you have no shell')
  await start(chat, { label: 'fenced', workspace: 'own', check: `touch ${chat.workspace}/by-check; true` }, [
    say('Done.'),
  ])
  await ending(chat, 'fenced')
  await chat.command('/permission read-only')
  await start(chat, { label: 'reader', check: 'touch by-check' }, () => say('Done.'))
  expect(await ending(chat, 'reader')).toContain('status="failed"')
  expect(tree(chat.workspace)).toEqual({})
})

it('delivers a short answer whole, and keeps the commands that prove something', async () => {
  const chat = await chatWith(rig, PROJECT)
  const answer = `${'It works. '.repeat(190)}NOT CHECKED.`
  const moves = [
    bash(`${TEST} | tail`),
    call('bash', { description: 'No command' }),
    bash('pwd'),
    bash('ls'),
    say(answer),
  ]
  await start(chat, {}, moves)
  const news = await ending(chat)
  expect(news).toContain(`Answer:\n${answer}`)
  expect(news).toContain(
    `"sh test.sh | tail" → unknown, as only its last part reports an exit code; "" → refused, and not run; "pwd" → exit 0`,
  )
})

it("checks Root Planner's workers, each with its own command and a time limit, and then the merge", async () => {
  const chat = await chatWith(
    rig,
    { ...PROJECT, '.muster/project.yml': `check: ${TEST}\n`, 'answer.txt': 'right\n' },
    'root-planner',
  )
  const [breaker, slow] = [
    script([bash('echo wrong > answer.txt'), say('Done.')]),
    script([say('Done.'), bash('touch quick'), say('Done.')]),
  ]
  const hire = (description, { task }, check) => ({
    name: 'subagent',
    args: { description, prompt: task, check },
  })
  chat.will({
    calls: [
      hire('breaker', breaker, 'grep -q wrong answer.txt'),
      hire('slow', slow, 'test -e quick || sleep 600'),
    ],
  })
  await chat.prompt('Go.')
  expect(await ending(chat, 'breaker')).toContain('Check passed: "grep -q wrong answer.txt"')
  expect(await ending(chat, 'slow')).toContain('Check passed: "test -e quick')
  expect(slow.actor.requests[1].news).toContain('failed (timed out after 8s)')
  expect(JSON.stringify(chat.requests[0].schemas.find(({ name }) => name === 'subagent'))).toContain(
    '"check"',
  )

  expect(await chat.call('workspace_merge', { worker: ['slow', 'breaker'] })).toMatch(
    /Nothing was merged[^]*> expected right[^]*\[check-failed\]/,
  )
  expect([read(chat, 'answer.txt'), existsSync(join(chat.workspace, 'quick'))]).toEqual(['right\n', false])
  expect(await chat.json('workspace_merge', { worker: 'slow' })).toMatchObject({
    merged: 1,
    check: { verdict: 'passed', command: TEST },
  })
  expect(await chat.json('workspace_merge', { worker: 'breaker', force: true })).toMatchObject({
    check: { verdict: 'skipped' },
  })
  expect((await chat.json('bg_result', { agent_id: 'breaker' })).receipt).toMatchObject({
    mergeCheck: 'skipped',
    check: { filesSince: 'unchanged' },
  })
})

it('refuses a check on a worker that its parent would wait for', async ({ skip }) => {
  skip(!isBefore('0.2.1'), 'this host has no such call')
  const chat = await rig.chat({ preset: 'root-planner' })
  expect(
    await chat.call('subagent', { description: 'x', prompt: 'x', check: TEST, run_in_background: false }),
  ).toContain('[bad-request]')
})

it("does not run a worker's check again for a merge that gives the same files", async () => {
  // Only the second run of this command fails, since the caches are shared.
  const check = 'mkdir "$npm_config_cache.once"'
  const chat = await chatWith(rig, { '.muster/project.yml': `check: ${check}\n` })
  await start(chat, { check, workspace: 'own' }, [bash('touch new'), say('Done.')])
  await ending(chat)
  expect(await chat.json('workspace_merge', { worker: 'a' })).toMatchObject({ check: { verdict: 'passed' } })
})
