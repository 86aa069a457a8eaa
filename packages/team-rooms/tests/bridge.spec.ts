import { once } from 'node:events'
import { existsSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { sharedRig, until } from '@dsh-muster/tools/vitest'
import { expect, onTestFinished, test } from 'vitest'
import { team, withSettings } from './helpers.ts'

const rig = await sharedRig(withSettings())
const node = JSON.stringify(process.execPath)

const configure = (inbound) =>
  rig.home.configure('web', withSettings({ inbound, maxMessagesWithoutProgress: 4 }).rows)
const shows = (chat, text) =>
  until(text, async () => (await chat.command('/room list').catch(() => '')).includes(text))

/** Has the bridge run a command whose stdio is a socket, so that the test is the external agent. */
async function external() {
  const path = join(rig.workspace(), 'socket')
  const server = createServer().listen(path)
  onTestFinished(() => void server.close())
  const script = `${path}.cjs`
  writeFileSync(
    script,
    `const socket = require('net').connect(${JSON.stringify(path)})
     process.stdin.pipe(socket).pipe(process.stdout)
     socket.on('close', () => { console.error('Gone.'); process.exit(3) })`,
  )
  configure({ enabled: true, command: `${node} ${script}` })
  const [socket] = await once(server, 'connection')
  const answers = createInterface({ input: socket })[Symbol.asyncIterator]()
  const line = async (text) => {
    socket.write(`${text}\r\n`)
    return JSON.parse((await answers.next()).value)
  }
  return {
    socket,
    line,
    rpc: (method, params) => line(JSON.stringify({ jsonrpc: '2.0', id: 1, method, params })),
  }
}

test('the bridge needs both of its settings', async () => {
  const [, ann] = await team(rig, ['ann'])
  const marker = join(rig.dir, 'ran')
  configure({ enabled: true })
  await shows(ann, 'off, as inbound.command is not set')
  configure({ command: `touch ${marker}` })
  await until('the new settings', async () =>
    /^[^]*ann(?![^]*bridge)/.test(await ann.command('/room list').catch(() => '')),
  )
  configure({ enabled: true, command: 'no-such-program-here' })
  await shows(ann, 'dormant, as its command exited with code 127')
  configure({ enabled: true, command: `${node} no-such-bridge.mjs` })
  await shows(ann, 'Cannot find module')
  expect(existsSync(marker)).toBe(false)
})

test('the example in the package opens a card, posts and closes it', async () => {
  const [room, ann] = await team(rig, ['ann'])
  const example = join(rig.home.profileDir('web'), 'node_modules/@dsh-muster/team-rooms/examples/bridge.mjs')
  configure({ enabled: true, command: `${node} ${example} "${room}"` })
  await ann.hears('The median price is $12 a seat.')
  expect(ann.text).toMatch(/from="researcher" origin="external" to="all">\nTwo of them charge per seat/)
  await shows(ann, 'exited with code 0')
  expect(await ann.command('/room tasks')).toMatch(
    /^t1 \[completed, researcher \(external\)\].*1,200 in, 300 out/s,
  )
})

test('a batch is answered in order, with one entry for each request that is no notification', async () => {
  const [room] = await team(rig, ['ann'])
  const { socket, line } = await external()
  const params = { name: 'crew', room, traceId: 'a' }
  const request = (method, id) => ({ jsonrpc: '2.0', id, method, params })
  const batch = (...requests) => line(JSON.stringify(requests))
  socket.write(`${JSON.stringify([request('agent_started')])}\n`)
  expect(await batch(request('agent_paused', 1))).toMatchObject([{ id: 1, error: { code: -32601 } }])
  const invalid = { id: null, error: { code: -32600 } }
  expect(await batch(null, request('agent_finished', 2), [], 7)).toMatchObject([
    invalid,
    { id: 2, result: expect.anything() },
    invalid,
    invalid,
  ])
})

test('the bridge does not wait for a process out of its reach that holds its pipes', async () => {
  const [, ann] = await team(rig, ['ann'])
  const script = join(rig.workspace(), 'leave.cjs')
  writeFileSync(
    script,
    `const holder = "setInterval(() => process.stderr.write(' '), 100)"
     require('child_process').spawn(process.execPath, ['-e', holder], { detached: true, stdio: 'inherit' })
     process.exit(5)`,
  )
  configure({ enabled: true, command: `${node} ${script}` })
  await expect.poll(() => ann.command('/room list')).toContain('exited with code 5')
})

test('bad input gets its error and the bridge goes on, until its command dies', async () => {
  const [room, ann] = await team(rig, ['ann'])
  const { socket, line, rpc } = await external()
  const crew = { name: 'crew', room, traceId: 'a', usage: null }
  const code = ({ error }) => error.data?.code ?? error.code
  expect(
    [
      await line('{not json'),
      await line('null'),
      await line('[]'),
      await line(`"${'x'.repeat(2_000_000)}"`),
      await rpc('agent_paused', crew),
      await rpc('toString', crew),
      await rpc('agent_message', { name: 'crew' }),
      await rpc('agent_finished', { ...crew, status: 'fine' }),
      await rpc('agent_message', { ...crew, name: ' ANN', message: 'It is me.' }),
      await rpc('agent_message', { ...crew, room: 'nowhere', message: 'Hi' }),
      await rpc('agent_message', { ...crew, message: 'x'.repeat(4001) }),
    ].map(code),
  ).toEqual([
    -32700,
    -32600,
    -32600,
    -32600,
    -32601,
    -32601,
    -32602,
    -32602,
    'name-taken',
    'unknown-room',
    'too-long',
  ])

  socket.write(`${JSON.stringify({ jsonrpc: '2.0', method: 'agent_started', params: crew })}\n`)
  expect((await rpc('agent_started', crew)).result).toEqual({ task: 't1' })
  expect(await ann.command(`/room task claim ${room} t1`)).toContain('[external-task]')
  const held = []
  for (const traceId of ['b', 'c', 'd', 'e', 'f']) {
    await rpc('agent_started', { ...crew, traceId })
    held.push(
      (await rpc('agent_finished', { ...crew, traceId, status: traceId === 'b' ? 'error' : 'ok' })).result
        .held,
    )
  }
  expect(held).toEqual([false, false, false, false, true])

  socket.destroy()
  await shows(ann, 'dormant, as its command exited with code 3: Gone.')
  expect((await ann.command('/room tasks')).match(/(?<=^t\d \[)\w+/gm).slice(0, 3)).toEqual([
    'failed',
    'failed',
    'completed',
  ])
})

test('switching the row off ends the command, and a killed host leaves no card open', async () => {
  const [room, ann] = await team(rig, ['ann'])
  const first = await external()
  await first.rpc('agent_started', { name: 'one', room, traceId: 'a' })
  rig.home.configure('web', { 'team-rooms': false })
  await once(first.socket, 'close')

  const second = await external()
  await second.rpc('agent_started', { name: 'two', room, traceId: 'a' })
  expect(await ann.command('/room tasks')).toMatch(/t1 \[failed.*t2 \[in_progress/s)
  await ann.host.process.kill()
  configure({})
  await ann.host.restart()
  // The host may not have written Ann's log before it was killed.
  const bob = await rig.chat()
  await bob.command(`/room join ${room}`)
  expect(await bob.command('/room tasks')).toMatch(/t1 \[failed.*t2 \[failed/s)
})
