import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { isBefore, ownRig, say, until } from '@dsh-muster/tools/vitest'
import { expect, test } from 'vitest'

/** Holds the host while it closes a child, and notes what is logged for that child meanwhile. */
const SLOW_CLOSE = `
const fs = process.getBuiltinModule('node:fs')
export function apply(ctx, { late, go }) {
  const closing = new WeakSet()
  ctx.on('session/event', (session, { type }) => closing.has(session) && fs.appendFileSync(late, type + '\\n'))
  ctx.on('agent/created', ({ agent }) => {
    if (agent.session.header.origin !== 'subagent') return
    agent.ctx.effect(() => async () => {
      closing.add(agent.session)
      fs.appendFileSync(late, '')
      while (!fs.existsSync(go)) await new Promise((resolve) => setTimeout(resolve, 20))
    })
  })
}`

test('mail for an agent whose log is being closed adds nothing to that log, and is read afterwards', async ({
  skip,
}) => {
  skip(isBefore('0.2.1'), 'mail has no row of its own in these logs')
  const rig = await ownRig({ packages: ['background-agents'] })
  const [late, go] = ['late', 'go'].map((name) => join(rig.dir, name))
  await rig.install('web')
  rig.home.configure('web', {}, [rig.plugin('slow-close', SLOW_CLOSE, { late, go })])
  const chat = await rig.chat()
  const agent = rig.model.script('Answer once.', [say('Answered.')])
  await chat.json('background_agent', { label: 'a', task: 'Answer once.' })
  await until('the host to close it', () => existsSync(late))
  await chat.command('/agents send a One more thing.')
  writeFileSync(go, '')
  await agent.hears('One more thing.')
  expect(readFileSync(late, 'utf8')).toBe('')
})
