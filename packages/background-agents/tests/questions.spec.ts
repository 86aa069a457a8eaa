import { call, say, sharedRig, until } from '@dsh-muster/tools/vitest'
import { expect, test } from 'vitest'
import { cast, hearsEnd, spawn, start, withSettings } from './helpers.ts'

const rig = await sharedRig(withSettings({ approvalTimeoutMs: 8000 }))
const options = [{ label: 'EU' }, { label: 'US' }]
const ask = call('ask_user_question', { questions: [{ id: 'region', question: 'Which region?', options }] })

test.concurrent("a question goes to the person in the root's chat, and the parent hears the answer too", async () => {
  const asks = await (await rig.web()).asks()
  const chat = await rig.chat()
  const agent = await start(rig, chat, 'asker', [ask, say('Done.')])
  const { request, answer } = await until('the question', () =>
    asks.find(({ session }) => session === chat.id),
  )
  expect(request.questions).toEqual([
    { id: 'region', question: 'Agent "asker" asks: Which region?', options },
  ])
  expect(await chat.sees('asker', 'waiting')).toContain('for an answer to its question')
  expect((await chat.hears('<muster-question agent="asker"')).news).toContain('Which region?\n- EU\n- US')
  await answer({ answers: [{ id: 'region', selected: ['EU'] }] })
  expect((await hearsEnd(chat, 'asker', 'done')).text).toContain('A person answered: EU')
  expect(JSON.parse(agent.requests[1].results[0])).toEqual({ answers: [{ id: 'region', selected: ['EU'] }] })
})

test.concurrent("a parent's message answers it, also where that parent is an agent", async () => {
  const chat = await rig.chat()
  const leaf = cast(rig, 'leaf', [ask, say('Leaf done.')])
  const branch = await start(rig, chat, 'branch', [spawn(leaf)])
  branch.otherwise = ({ news }) =>
    news.includes('Which region?') ? call('bg_message', { agent_id: 'leaf', message: 'Take US.' }) : say('ok')
  expect((await leaf.request(2)).news).toMatch(/See the message that follows[^]*from="parent"[^]*Take US\./)
  await hearsEnd(chat, 'branch', 'done')
})

test.concurrent('an agent that no one answers is told so, and goes on', async () => {
  const chat = await rig.chat()
  const agent = await start(rig, chat, 'asker', [ask, say('Assumed EU.')])
  expect((await hearsEnd(chat, 'asker', 'done')).text).toContain('No one answered within 8s, and it went on.')
  expect(agent.requests[1].results[0]).toContain('say in your result what you assumed')
})

test.concurrent('an agent that waits for an answer can be stopped', async () => {
  const chat = await rig.chat()
  const agent = await start(rig, chat, 'asker', [ask])
  await chat.sees('asker', 'waiting')
  expect(await chat.command('/agents stop asker')).toBe('Stopped asker.')
  await chat.sees('asker', 'stopped')
  expect(agent.requests).toHaveLength(1)
})
