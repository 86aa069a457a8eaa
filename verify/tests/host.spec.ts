import { globSync, linkSync, readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { bash, call, currentDsh, say, sharedRig } from '@dsh-muster/tools/vitest'
import { beforeAll, expect, it } from 'vitest'
import { codes, folderOf, runBin } from './logs.ts'

const rig = await sharedRig({ packages: ['verify'] })
const profile = rig.home.profileDir('web')
const lib = join(profile, 'node_modules/@dsh-muster/verify/lib')
const verify = (...args) => runBin(join(lib, 'muster-verify.js'), args)

async function json(...args) {
  const { status, stdout } = await verify(...args, '--json')
  return { status, ...JSON.parse(stdout) }
}

let chat, log, said

beforeAll(async () => {
  chat = await rig.chat()
  const escalate = { sandbox_permissions: 'danger-full-access', justification: 'A test' }
  rig.model.script('Look around', [
    call('write', { file_path: 'notes.txt', content: 'x' }),
    call('read', { file_path: 'absent.txt' }),
    call('bash', { command: 'true', description: 'Escalate', ...escalate }),
    bash('true'),
    say('Seen.', { usage: { input: 7, output: 3, cached: 50 } }),
  ])
  await chat.call('subagent', { description: 'scout', prompt: 'Look around', run_in_background: false })
  await chat.hears('Seen.')
  await chat.idle()
  rig.model.script('Go on', [say('Gone on.')])
  await chat.call('subagent_fork', { description: 'twin', prompt: 'Go on', run_in_background: false })
  await chat.hears('Gone on.')
  await chat.idle()
  said = await chat.command('/verify-session')
  ;[log] = globSync(join(rig.home.dir, 'sessions/*', chat.id, 'session*.jsonl.zstd'))
})

it('/verify-session reports on the conversation, with no model call', async () => {
  // The wheel of 0.1.5 asks no model for a title, and takes the first prompt.
  expect(said).toMatch(
    /^OK\.\nAgents:\n  (Scripted conversation|Request \d+ from the person\.) · standard · done · /,
  )
  expect(said).toContain('└ scout · done · 540 tokens')
  expect((await verify('session', log)).stdout).toMatch(
    /└ scout +standard +1 +deepseek\S+ +done +completed +407 +50 +83 /,
  )
  const requests = chat.requests.length
  expect(await chat.command('/verify-session Root-Planner')).toMatch(/^Error: [^]*ran preset "standard"/)
  expect(chat.requests).toHaveLength(requests)
})

it('/verify-session works in a conversation that has not begun', async () => {
  expect(await (await rig.chat()).command('/verify-session')).toContain('not-started')
})

it("reads the host's logs and its export alike, and counts a fork's own work only", async () => {
  const fromFolder = await json('session', dirname(log))
  expect(fromFolder).toMatchObject({
    status: 0,
    problems: [],
    sessions: [
      {
        id: chat.id,
        parent: null,
        depth: 0,
        preset: 'standard',
        usage: { inputTokens: 100 * chat.requests.length },
      },
      { label: 'scout', parent: chat.id, depth: 1, calls: { write: 1, read: 1, bash: 2 } },
      { label: 'twin', usage: { inputTokens: 100, outputTokens: 20 } },
    ],
  })
  expect(fromFolder.sessions[0].tools).toEqual(chat.requests[0].tools.toSorted())
  expect(fromFolder.sessions[2].calls).toEqual({})

  const url = `/api/session.export?sessionId=${chat.id}&includeDescendants=true`
  const zip = join(folderOf(), 'export.zip')
  writeFileSync(zip, await (await chat.host.connection.get(url)).bytes())
  expect(await json('session', zip)).toEqual(fromFolder)
})

it('finds the errors, denials and writes of a stock child', async () => {
  expect((await json('calls', log)).failures).toMatchObject([
    { tool: 'read', outcome: 'error' },
    { tool: 'bash', outcome: 'denied' },
  ])
  expect(await json('writes', log)).toMatchObject({
    status: 1,
    writes: [{ tool: 'write', path: join(chat.workspace, 'notes.txt'), outcome: 'ok', outside: true }],
  })
})

it('verify-session fails a run of the stock preset', async () => {
  const { status, stdout } = await runBin(join(lib, 'verify-session.js'), [log, '--json'])
  expect(status).toBe(1)
  expect(new Set(codes(JSON.parse(stdout)))).toEqual(
    new Set(['error wrong-preset', 'error background-shell']),
  )
})

it('writes one page that needs nothing else, and never into a log', async () => {
  const { status, stdout } = await verify('report', log)
  expect(status).toBe(0)
  expect(stdout.match(/class="lane"/g)).toHaveLength(6)
  expect(stdout).not.toMatch(/<script|<link|src=|url\(/)

  const link = join(rig.dir, 'report.html')
  linkSync(log, link)
  expect((await verify('report', log, '--out', log)).status).toBe(2)
  expect((await verify('report', log, '--out', link)).status).toBe(0)
  expect(readFileSync(link, 'utf8')).toMatch(/^<!doctype html>/)
  expect((await verify('session', log)).status).toBe(0)
})

it.each([
  [['--help'], 0],
  [['session'], 2],
  [['session', 'absent'], 2],
  [['session', '.', '--max-depth', 'two'], 2],
])('%j exits with %i', async (args, status) => {
  expect((await verify(...args)).status).toBe(status)
})

it('checks the installed bundle, and the profile through dsh', async () => {
  const dsh = join(
    dirname(createRequire(import.meta.resolve('@dsh-muster/tools')).resolve('@deepseek-ai/dsh/package.json')),
    'lib/bin.js',
  )
  const row = { id: 'verify-session', name: '@dsh-muster/verify', state: 'on' }
  const sound = { status: 0, rows: [row], problems: [] }
  expect(await json('patch', dirname(lib), '--home', rig.home.dir)).toMatchObject(sound)
  expect(await json('profile', profile, '--dsh', currentDsh().bin)).toMatchObject(sound)
  const stockPreset = globSync(join(dirname(dsh), '../config/**/standard/agent.cordis.yml'))[0]
  expect(await json('patch', stockPreset, '--home', rig.home.dir)).toMatchObject({ status: 0, problems: [] })
})

it('takes its command away when the row is disabled', async () => {
  rig.home.configure('web', { 'verify-session': false })
  const commands = async () =>
    JSON.stringify(await chat.host.connection.rpc('commands/list', { args: { agentId: chat.id } }))
  await expect.poll(commands).not.toContain('verify-session')
})
