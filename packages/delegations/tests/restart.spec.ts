import { readdirSync } from 'node:fs'
import { count, hang, ownRig, say } from '@dsh-muster/tools/vitest'
import { expect, test } from 'vitest'
import { delegate, outcome, soFar, writeAttempts } from './helpers.ts'

test('installed alone it adds at most 1,400 bytes, and after kill -9 a run goes on, still read-only', async () => {
  const rig = await ownRig({ packages: ['delegations'] })
  const chat = await rig.chat()
  const child = rig.model.script('Outlive the host', [soFar, hang, writeAttempts, say('Whole.')])
  const id = await delegate(chat, 'Outlive the host')
  const schemas = chat.requests[0].schemas.filter(({ name }) => name.startsWith('delegat'))
  expect(schemas).toHaveLength(3)
  expect(JSON.stringify(schemas.map((each) => ({ type: 'function', function: each }))).length).toBeLessThan(
    1400,
  )
  await child.request(2)
  await chat.idle()
  await chat.host.restart()

  expect(await outcome(chat, id)).toMatchObject({ status: 'done', text: 'Whole.' })
  expect(child.requests[3].results).toEqual(
    Array(4).fill(expect.stringMatching(/^Error: .*(not available|unknown tool)/)),
  )
  expect(readdirSync(chat.workspace)).toEqual([])
  expect(count(chat.text, '<task-notification>')).toBe(1)
})
