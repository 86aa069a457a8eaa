import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { call, latch, say, sharedRig, until } from '@dsh-muster/tools/vitest'
import { expect, test } from 'vitest'
import { start, withSettings } from './helpers.ts'

// It runs in the home. Files there make it hang or fail.
const notify =
  'if [ -e hang ]; then touch hangs; cat > /dev/null; while [ -e hang ]; do sleep 0.1; done; elif [ -e fail ]; then echo No route >&2; exit 7; else cat >> told; fi'
const rig = await sharedRig(withSettings({ notify, maxRepeatedCalls: 2 }))
const inHome = (name) => join(rig.home.dir, name)

const toldOf = (id) =>
  (existsSync(inHome('told')) ? readFileSync(inHome('told'), 'utf8') : '')
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line))
    .filter(({ conversation }) => id === undefined || conversation === id)
const nth = (chat, count) => until(`notification ${count}`, () => toldOf(chat.id)[count - 1])

test('a burst is one notification, a question another, and the end of all work the last', async () => {
  const asks = await (await rig.web()).asks()
  const chat = await rig.chat()
  const [loop, ask] = [latch(), latch()]
  // It starts no process, so the two pauses come together on a busy machine too.
  const read = call('read', { file_path: 'missing.txt' })
  const hostile = '$(touch run) `touch run`'
  for (const name of [hostile, 'second'])
    await (await start(rig, chat, name, [read, loop.before(read)])).request(2)
  const question = call('ask_user_question', { questions: [{ id: 'a', question: 'Which region?' }] })
  await start(rig, chat, 'asker', [ask.before(question), say('Done.')])

  loop.open()
  const burst = await nth(chat, 1)
  expect(burst).toMatchObject({
    event: 'needs-person',
    workspace: chat.workspace,
    needs: [{ kind: 'brake' }, { kind: 'brake' }],
  })
  expect(burst.text).toContain(`Agent "${hostile}" is paused, because it repeated the same call`)
  ask.open()
  expect(await nth(chat, 2)).toMatchObject({
    event: 'needs-person',
    text: 'Agent "asker" asks: Which region?',
  })
  const { answer } = await until('the question', () => asks.find(({ session }) => session === chat.id))
  await answer({ answers: [{ id: 'a', selected: [], custom: 'EU' }] })
  expect(await nth(chat, 3)).toMatchObject({ event: 'ended', text: 'All work has ended: 2 paused, 1 done.' })
  expect(existsSync(inHome('run'))).toBe(false)
})

test('a command that fails is reported, and one that a crash cuts off is run again', async () => {
  writeFileSync(inHome('fail'), '')
  const chat = await rig.chat()
  await start(rig, chat, 'first', [say('Done.')])
  await chat.shows('Not sent: the notify command exited with 7: No route')
  expect(chat.host.process.stderr).toContain('muster: the notify command exited with 7: No route')
  rmSync(inHome('fail'))

  const before = toldOf().length
  writeFileSync(inHome('hang'), '')
  await start(rig, chat, 'second', [say('Done.')])
  await until('the command to hang', () => existsSync(inHome('hangs')))
  await chat.host.process.kill()
  rmSync(inHome('hang'))
  await chat.host.restart()
  expect(await nth(chat, 1)).toMatchObject({ event: 'ended', text: 'All work has ended: 2 done.' })
  // What had been told before the crash is not told again.
  expect(toldOf()).toHaveLength(before + 1)
})

test('a headless run tells of its end', async () => {
  rig.model.script('Count.', [say('Three.')])
  const root = rig.model.script('Have it counted.', [call('background_agent', { task: 'Count.' })])
  expect(await (await rig.headless('Have it counted.')).exited).toBe(0)
  expect(await nth({ id: root.requests[0].session }, 1)).toMatchObject({
    event: 'ended',
    agents: [{ status: 'done' }],
  })
})
