import { tmpdir } from 'node:os'
import { expect, test } from 'vitest'
import { runNotify } from '../src/notify/command.ts'
import { notificationOf } from '../src/notify/notification.ts'

const agents = [{ name: 'a\u001b[2J\u202e', status: 'done', unmerged: true }] as const
const ended = notificationOf({ conversation: 'c', workspace: null, needs: [], agents: [...agents] }, [], true)

test('its text is one line that does nothing on a terminal', () => {
  expect(ended.text).toBe('All work has ended: 1 done. Not merged: "a\\u001b[2J\\u202e".')
})

test.for([
  ['true', undefined],
  ['sleep 5 &', undefined],
  ['no-such-command', expect.stringMatching(/exited with 127: .*not found/)],
  ['sleep 60', 'the notify command did not end within 2s'],
])('%s', async ([command, fault]) => {
  const long = { ...ended, text: 'x'.repeat(1e6) }
  expect(await runNotify(command, long, tmpdir(), 2000)).toEqual(fault)
})
