import { once } from 'node:events'
import { createServer } from 'node:net'
import { expect, onTestFinished, test } from 'vitest'
import { Subprocess } from '../src/subprocess.ts'

const node = (script) => new Subprocess([process.execPath, '-e', script], {})

test('a host that never prints its URL is ended', async () => {
  const silent = node('setInterval(() => {}, 1000)')
  await expect(silent.url(50)).rejects.toThrow('Timed out')
  expect(silent.alive).toBe(false)
})

test('a host that exits at boot says why', async () => {
  await expect(node('throw new Error("No port")').url()).rejects.toThrow(/exited.*No port/s)
})

test('a host that still boots ends with the process that started it', async () => {
  const server = createServer().listen(0, '127.0.0.1')
  onTestFinished(() => server.close())
  await once(server, 'listening')
  // The host lives as long as its connection.
  const host = `net.connect(${server.address().port}, '127.0.0.1')`
  const script = `const { Subprocess } = await import(${JSON.stringify(new URL('../src/subprocess.ts', import.meta.url))})
    process.on('SIGINT', () => process.exit())
    await new Subprocess([process.execPath, '-e', ${JSON.stringify(host)}], { detached: true }).url()`
  const starter = new Subprocess([process.execPath, '--input-type=module', '-e', script], {})
  const [socket] = await once(server, 'connection')
  onTestFinished(() => socket.destroy())
  await starter.kill('SIGINT')
  await expect.poll(() => socket.closed).toBe(true)
})
