import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { hang, latch, ownRig, say } from '@dsh-muster/tools/vitest'
import { expect, test } from 'vitest'
import { endings, hearsEnd, start, withSettings } from './helpers.ts'

test('a damaged or locked ledger gives errors that name the cause, and nothing is lost', async () => {
  const rig = await ownRig(withSettings())
  const { ledgerPath } = rig.home
  const rubbish = 'Not a database. '.repeat(500)
  mkdirSync(dirname(ledgerPath), { recursive: true })
  writeFileSync(ledgerPath, rubbish)
  const chat = await rig.chat()
  expect(await chat.json('bg_list')).toMatchObject({ status: 'unrecoverable', code: 'ledger-damaged' })
  expect(await chat.call('background_agent', { task: 'x' })).toContain('is damaged')
  expect(readFileSync(ledgerPath, 'utf8')).toBe(rubbish)

  rmSync(ledgerPath)
  const gate = latch()
  await start(rig, chat, 'a', [gate.before(say('Ended under the lock.'))])
  await start(rig, chat, 'b', [hang])
  await gate.reached
  expect(statSync(ledgerPath).mode & 0o777).toBe(0o600)
  using intruder = new DatabaseSync(ledgerPath, { timeout: 5000 })
  intruder.exec('BEGIN IMMEDIATE')
  gate.open()
  const stopping = chat.command('/agents stop b')
  expect(await chat.call('background_agent', { task: 'x' })).toContain('ledger-locked')
  expect(await stopping).toContain('stop-not-stored')
  intruder.exec('ROLLBACK')
  await hearsEnd(chat, 'a', 'done')
  expect((await chat.json('bg_list')).agents).toMatchObject([{ status: 'done' }, { status: 'stopped' }])
  expect(endings(chat.text, 'a')).toEqual(['done'])
})

test.runIf(process.platform === 'linux')(
  'a ledger that cannot grow refuses new work, and the host goes on',
  async () => {
    const rig = await ownRig(withSettings())
    const chat = await rig.chat()
    await start(rig, chat, 'a')
    await hearsEnd(chat, 'a', 'done')
    await chat.idle()
    const limitFiles = (bytes) =>
      execFileSync('prlimit', [`--pid=${chat.host.process.child.pid}`, `--fsize=${bytes}:`])
    limitFiles(statSync(`${rig.home.ledgerPath}-wal`).size)
    expect(await chat.call('background_agent', { task: 'x' })).toContain('disk is not full')
    limitFiles('unlimited')
    await start(rig, chat, 'b')
    await hearsEnd(chat, 'b', 'done')
    expect((await chat.json('bg_list')).agents).toHaveLength(2)
  },
)

test('a host that lacks a method of delivery fails loudly, and nothing is called delivered', async () => {
  const rig = await ownRig(withSettings())
  const chat = await rig.chat()
  await start(rig, chat, 'a')
  await hearsEnd(chat, 'a', 'done')
  const plugin = rig.plugin(
    'no-followup',
    "export const inject = ['subagents']\nexport const apply = (ctx) => { ctx.subagents.followup = ctx.subagents.sendMessage = undefined }",
  )
  rig.home.configure('web', {}, [plugin])
  await expect
    .poll(() => chat.call('background_agent', { task: 'x', max_depth: -1 }))
    .toContain('host-unsupported')
  expect(await chat.call('bg_message', { agent_id: 'a', message: 'Hello.' })).toContain('subagents.followup')
  expect(await chat.command('/agents mail a')).not.toContain('Hello.')
})
