import { hang, latch, say, sharedRig, sleep, until } from '@dsh-muster/tools/vitest'
import { beforeAll, expect, it } from 'vitest'
import { applyDelta } from '../src/delta.ts'
import { EMPTY } from '../src/protocol.ts'
import { ask, cast, post, start } from './helpers.ts'

const rig = await sharedRig({ packages: ['panel', 'background-agents'] })
let host
beforeAll(async () => void (host = await rig.web()))

/** Follows the feed as a page does. */
function follow(focus = {}) {
  const page = {
    snapshot: EMPTY,
    cursor: undefined,
    async next() {
      const { value } = await ask(host, 'watch', { ...focus, cursor: page.cursor })
      page.snapshot = applyDelta(value.reset ? EMPTY : page.snapshot, value.delta)
      page.cursor = value.cursor
      return value
    },
    async sees(name, status) {
      const find = () =>
        Object.values(page.snapshot.agents).find((card) => card.name === name && card.status === status)
      while (!find()) await page.next()
      return find()
    },
  }
  return page
}

it("refuses another site's page", async () => {
  const from = async (origin) => (await post(host, 'watch', {}, { origin })).status
  expect(await from('http://another-site.test')).toBe(403)
  expect(await from(new URL(host.url).origin)).toBe(200)
})

it.each([
  ['send', { agent: 'a' }, 'bad-request', 'text (invalid_type)'],
  ['stop', { agent: 'a', force: true }, 'bad-request', 'unrecognized_keys'],
  ['resume', { agent: 'a', since: 1, budget: -1 }, 'bad-request', 'budget (too_small)'],
  ['watch', null, 'bad-request', 'payload (invalid_type)'],
  ['constructor', {}, 'bad-request', 'no endpoint'],
  ['stop', { agent: 'nobody' }, 'unknown-agent', 'no such agent'],
])('refuses %s with %j', async (method, payload, code, message) => {
  expect(await ask(host, method, payload)).toMatchObject({
    error: { code, message: expect.stringContaining(message) },
  })
})

it('sends only the agent that changed, and everything to a page that it does not know', async () => {
  const chat = await rig.chat()
  const gate = latch()
  const [, moving] = await start(
    chat,
    cast(rig, 'still', [say('Done.')]),
    cast(rig, 'moving', [gate.before(say('Done.'))]),
  )
  await gate.reached
  const page = follow()
  await page.sees('still', 'done')
  await page.sees('moving', 'running')

  const next = page.next()
  gate.open()
  const { reset, delta } = await next
  expect(reset).toBe(false)
  expect(delta.agents).toEqual({ [moving]: expect.objectContaining({ name: 'moving' }) })

  page.cursor = 'from before a restart'
  expect(Object.keys((await page.next()).delta.agents)).toHaveLength(2)
})

it('follows an agent in another process, and does not show it at work once that has died', async () => {
  const page = follow()
  await page.next()
  const remote = cast(rig, 'remote', [hang, say('Taken up.')])
  rig.model.script('Run headless.', [{ calls: [{ name: remote.name, args: remote.args }] }])
  const run = await rig.headless('Run headless.')

  const { id, elsewhere } = await page.sees('remote', 'running')
  expect(elsewhere).toBe(true)
  expect((await ask(host, 'stop', { agent: id })).error.code).toBe('owned-elsewhere')

  await remote.request(1)
  await run.kill()
  const { since, ...card } = await page.sees('remote', 'interrupted')
  expect(card).toMatchObject({ elsewhere: false, next: 'resume' })
  expect(Object.values(page.snapshot.needs)).toMatchObject([
    { kind: 'interrupted', agent: { id }, stamp: since },
  ])
  expect((await ask(host, 'resume', { agent: id, since })).error).toBeUndefined()
  await page.sees('remote', 'done')
})

it('never shows an agent as interrupted that the next start takes up', async () => {
  const survivor = cast(rig, 'survivor', [hang, say('Back.')])
  const [id] = await start(await rig.chat(), survivor)
  await survivor.request(1)
  await host.restart()
  const [page, shown] = [follow(), new Set()]
  while (!shown.has('done')) {
    await page.next()
    shown.add(page.snapshot.agents[id].status)
  }
  expect([...shown]).not.toContain('interrupted')
})

it('ends its open requests and leaves the channel when its row is switched off', async () => {
  const page = follow()
  do await page.next()
  while (Object.keys(page.snapshot.working).length > 0)
  const open = ask(host, 'watch', { cursor: page.cursor })
  // By the time that a later request is answered, this one has arrived.
  await sleep(100)
  await follow().next()
  rig.home.configure('web', { 'muster-panel': false })
  await until('the channel to go', async () => !(await post(host, 'watch', {})).ok)
  expect((await open).error.code).toBe('unloaded')
})
