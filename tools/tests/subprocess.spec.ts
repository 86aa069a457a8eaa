import { expect, test } from 'vitest'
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
