import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { call, latch, say, sharedRig, until } from '@dsh-muster/tools/vitest'
import { expect, it } from 'vitest'
import { verifyAtRest } from './chat.ts'
import { codes, runBin } from './logs.ts'

const rig = await sharedRig({ packages: ['group-work', 'background-agents', 'verify'] })
const bin = join(rig.home.profileDir('web'), 'node_modules/@dsh-muster/verify/lib/muster-verify.js')
const REFUSED = { status: 400, text: 'The model is retired.' }

const write = (path) => call('write', { file_path: path, content: path })
const complete = (id) => call('room_task_update', { id, status: 'completed' })
const verify = (chat, command, ...flags) =>
  runBin(bin, [command, ...globSync(join(rig.home.dir, 'sessions/*', chat.id)), ...flags])

/** The chat's command comes first, since it has the host write its logs. */
async function report(chat, ...flags) {
  await chat.idle()
  const said = await verifyAtRest(chat)
  const { status, stdout } = await verify(chat, 'report', '--json', ...flags)
  return { said, status, ...JSON.parse(stdout) }
}

const statuses = ({ sessions }) =>
  Object.fromEntries(sessions.slice(1).map(({ label, status }) => [label, status]))

async function open(chair, name, members) {
  for (const [member, { moves }] of Object.entries(members))
    rig.model.script(`You are ${member} in the room "${name}"`, moves).otherwise = say('IDLE')
  await chair.json('room_open', {
    name,
    goal: 'Ship the site.',
    stopWhen: 'It is live.',
    members: Object.entries(members).map(([member, { workspace }]) => ({
      name: member,
      role: member,
      workspace,
    })),
  })
}

const shows = (chair, pattern) =>
  until(`the room to show ${pattern}`, async () =>
    pattern.test(await chair.command('/agents-group-work status')),
  )

it('finds nothing to warn of in an ordinary group run', async () => {
  const chair = await rig.chat({ preset: 'group-work' })
  const tell = call('room_send', { to: 'reviewer', message: 'Please read copy.txt.' })
  await open(chair, 'site', {
    writer: { moves: [say('IDLE'), write('copy.txt'), tell, complete('t1'), say('Written.')] },
    builder: { workspace: 'own', moves: [say('IDLE'), write('index.html'), complete('t2'), say('Built.')] },
    reviewer: { workspace: 'shared', moves: [say('IDLE'), write('review.txt'), say('It reads well.')] },
  })
  await shows(chair, /(: done[^]*){3}/)
  await chair.json('room_task_create', { subject: 'Copy', owner: 'writer' })
  await chair.json('room_task_create', { subject: 'Page', owner: 'builder', depends_on: ['t1'] })
  await shows(chair, /2 of 2 tasks([^]*: done){3}/)
  const allDone = { writer: 'done', builder: 'done', reviewer: 'done' }
  expect(statuses(await report(chair))).toEqual(allDone)

  await chair.json('room_close')
  await chair.json('workspace_merge', { worker: 'builder' })
  expect(readFileSync(join(chair.workspace, 'index.html'), 'utf8')).toBe('index.html')
  const run = await report(chair, '--strict')
  expect(run).toMatchObject({ status: 0, problems: [] })
  expect(statuses(run)).toEqual(allDone)
  expect(run.writes.map(({ outside }) => outside)).toEqual([false, false, false])
  expect(run.said).toMatch(/^OK\.\n/)
  const { title } = run.sessions[0]
  expect((await verify(chair, 'session')).stdout).toContain(`\n  ${title}  `)
})

it('finds how each member ended, though the chair is not told of all', async () => {
  const chair = await rig.chat({ preset: 'group-work' })
  const gate = latch()
  await open(chair, 'trouble', {
    broken: { moves: [REFUSED] },
    mended: { moves: [REFUSED, say('Mended.')] },
    held: { moves: [gate.before(write('held.txt'))] },
  })
  await shows(chair, /broken: failed[^]*mended: failed/)
  await chair.json('room_send', { to: 'mended', message: 'Try again.' })
  await chair.hears('Mended.')
  await gate.reached
  await chair.json('room_pause')
  gate.open()
  await shows(chair, /mended: done[^]*held: paused/)
  expect(statuses(await report(chair))).toEqual({ broken: 'failed', mended: 'done', held: 'paused' })

  await chair.json('room_close')
  const run = await report(chair)
  expect(statuses(run)).toEqual({ broken: 'failed', mended: 'done', held: 'stopped' })
  expect(run.said).toMatch(/^INCOMPLETE: 2 agents not done\./)
})

it('does not say OK of a run whose only worker failed, and fails it under --strict', async () => {
  const chat = await rig.chat({ preset: 'group-work' })
  // To the host this turn is completed. Only Muster's notice tells that it gave no answer.
  rig.model.script('Think it over.', [{ reasoning: 'Hm.' }])
  await chat.call('background_agent', { task: 'Think it over.', label: 'thinker' })
  await chat.hears('status="failed"')
  expect(statuses(await report(chat))).toEqual({ thinker: 'failed' })
  expect(await verify(chat, 'session')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/"thinker".* failed: it ended with .*\nINCOMPLETE: 1 agent not done\n$/),
  })
  const { status, stdout } = await verify(chat, 'session', '--strict', '--json')
  expect([status, codes(JSON.parse(stdout))]).toEqual([1, ['error not-done']])
})
