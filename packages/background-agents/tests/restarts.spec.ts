import { existsSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Chat, hang, latch, LOCKS_CONVERSATIONS, ownRig, say, until } from '@dsh-muster/tools/vitest'
import { expect, test } from 'vitest'
import { awaiting, cast, hearsEnd, look, start, startAll, withSettings } from './helpers.ts'

test('a root that a restart cuts off in its turn goes on, and an idle one is left alone', async () => {
  const rig = await ownRig(withSettings())
  const chat = await rig.chat()
  const agent = await start(rig, chat, 'a', [hang, hang, hang, hang])
  await agent.request(1)
  for (const [nth, signal] of ['SIGKILL', 'SIGTERM'].entries()) {
    await chat.idle()
    const before = chat.requests.length
    chat.otherwise = hang
    await chat.prompt(`Plan step ${nth}.`)
    await chat.request(before + 1)
    chat.otherwise = say('Planned.')
    await chat.host.restart(signal)
    expect((await chat.request(before + 2)).news).toContain('The host went down during your turn')
    await agent.request(nth + 2)
  }

  await chat.idle()
  const before = chat.requests.length
  await chat.host.restart('SIGTERM')
  await agent.request(4)
  await chat.prompt('Hello?')
  const { news } = await chat.request(before + 1)
  expect(news).toMatch(/Hello\?[^]*were resumed by themselves/)
  expect(news).not.toContain('during your turn')
})

/** Once the file `asked` exists, holds a root's next turn before its first step, with the log on disk. */
const HOLD_TURN = `
const fs = process.getBuiltinModule('node:fs')
export const inject = ['sessions']
export function apply(ctx, { asked, held }) {
  ctx.on('system-prompt/assemble', async (_assembly, { agent }, next) => {
    if (!fs.existsSync(asked) || !agent || agent.session.header.origin === 'subagent') return next()
    await ctx.sessions.flush(agent.session)
    fs.writeFileSync(held, '')
    await new Promise(() => {})
  })
}`

test("before its first step, a turn for a prompt counts as cut off, and one for a child's ending does not", async () => {
  const rig = await ownRig(withSettings())
  const [asked, held] = ['asked', 'held'].map((name) => join(rig.dir, name))
  await rig.install('web')
  rig.home.configure('web', {}, [rig.plugin('hold-turn', HOLD_TURN, { asked, held })])
  const chat = await rig.chat()
  await (await start(rig, chat, 'halted', [hang])).request(1)
  const survivor = await start(rig, chat, 'survivor', [hang, say('Back.'), hang])
  await survivor.request(1)
  async function killInTurn(begin) {
    await chat.idle()
    writeFileSync(asked, '')
    await begin()
    await until('the turn to be held', () => existsSync(held))
    for (const file of [asked, held]) rmSync(file)
    await chat.host.restart()
  }

  await killInTurn(() => chat.command('/agents stop halted'))
  await hearsEnd(chat, 'survivor', 'done')
  expect(chat.text).not.toContain('during your turn')

  await chat.command('/agents send survivor Once more.')
  await survivor.request(3)
  await killInTurn(() => chat.prompt('Plan the next step.'))
  await chat.hears('The host went down during your turn')
})

test('an agent that goes down three times running is interrupted, and a message continues it', async () => {
  const rig = await ownRig(withSettings())
  const chat = await rig.chat()
  const agent = await start(rig, chat, 'a', [hang, hang, hang, say('At last.')])
  const helpers = [1, 2, 3].map((nth) => cast(rig, `helper ${nth}`, [hang]))
  await start(
    rig,
    chat,
    'caller',
    helpers.map((helper) => awaiting(helper)),
  )
  for (const nth of [1, 2, 3]) {
    await agent.request(nth)
    await helpers[nth - 1].request(1)
    await chat.host.restart()
  }
  expect((await hearsEnd(chat, 'a', 'interrupted')).news).toContain('3 times running')
  await hearsEnd(chat, 'caller', 'interrupted')
  expect(agent.requests).toHaveLength(3)
  await chat.json('bg_message', { agent_id: 'a', message: 'Go on.' })
  await hearsEnd(chat, 'a', 'done')
})

test('Ctrl-C, an old cut-off and resumeAfterRestart: false each leave agents interrupted', async () => {
  const rig = await ownRig(withSettings())
  const chat = await rig.chat()
  const cases = [
    ['SIGINT', {}, 'Ctrl-C'],
    ['SIGKILL', { resumeWithinHours: 0.0001 }, 'more than'],
    ['SIGKILL', { resumeAfterRestart: false }, 'resumeAfterRestart is off'],
  ]
  for (const [nth, [signal, settings, reason]] of cases.entries()) {
    const agent = await start(rig, chat, `a${nth}`, [hang])
    await agent.request(1)
    await chat.idle()
    const before = chat.requests.length
    await chat.host.process.kill(signal)
    rig.home.configure('web', { 'background-agents': settings })
    await chat.host.restart()
    expect(await chat.sees(`a${nth}`, 'interrupted')).toContain(reason)
    await chat.prompt('Hello?')
    expect((await chat.request(before + 1)).news).toMatch(/Hello\?[^]*status="interrupted"/)
    expect(agent.requests).toHaveLength(1)
  }
})

test("a second host leaves the first one's agents alone", async () => {
  const rig = await ownRig(withSettings())
  const chat = await rig.chat()
  const gate = latch()
  const agent = await start(rig, chat, 'a', [gate.before(look()), say('Done.')])
  await gate.reached
  const second = await rig.anotherWeb()
  const other = await rig.chat({ host: second })
  await startAll(other, [cast(rig, 'b')])
  await hearsEnd(other, 'b', 'done')
  gate.open()
  await hearsEnd(chat, 'a', 'done')
  expect(agent.requests).toHaveLength(2)
  expect(agent.text + chat.text).not.toMatch(/went down|restarted/)

  await start(rig, chat, 'c', [hang])
  await chat.idle()
  const elsewhere = new Chat(second, chat.id, chat.workspace)
  const refusal = await elsewhere.command('/agents stop c').catch(({ message }) => message)
  expect(refusal).toMatch(LOCKS_CONVERSATIONS ? 'already owned' : 'owned-elsewhere')
  await (LOCKS_CONVERSATIONS ? chat : elsewhere).sees('c', 'running')
})

test('orderly restarts are no crash loop, and the time that an agent has worked outlasts a crash', async () => {
  const rig = await ownRig(withSettings())
  const chat = await rig.chat()
  const agent = await start(rig, chat, 'a', [hang, hang, hang, hang, say('At last.')])
  for (const nth of [1, 2, 3]) {
    await agent.request(nth)
    await chat.host.restart('SIGTERM')
  }
  await agent.request(4)
  const seconds = async () => Number(/ (\d+)s/.exec(await chat.command('/agents'))[1])
  const earlier = await seconds()
  await until('it to work for a while', async () => (await seconds()) >= earlier + 6)
  await chat.host.restart()
  await hearsEnd(chat, 'a', 'done')
  expect(await seconds()).toBeGreaterThanOrEqual(earlier + 3)
})
