import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { connect, createServer } from 'node:net'

function addressOf(owner: string): string {
  const name = `muster-delegations-${owner}`
  if (process.platform === 'win32') return `\\\\.\\pipe\\${name}`
  return process.platform === 'linux' ? `\0${name}` : `/tmp/${name}`
}

export interface Presence {
  owner: string
  leave: () => void
}

/** Shows other OpenCode processes that this one lives, by a local socket that the system closes when it dies. */
export async function announce(): Promise<Presence> {
  const owner = randomBytes(8).toString('hex')
  const server = createServer((socket) => socket.destroy())
  await once(server.listen(addressOf(owner)).unref(), 'listening')
  return { owner, leave: () => server.close() }
}

export async function isAlive(owner: string): Promise<boolean> {
  const socket = connect(addressOf(owner))
  try {
    await once(socket, 'connect')
    return true
  } catch (error) {
    // Any other error leaves it open, and a live run must never be taken over.
    return !['ECONNREFUSED', 'ENOENT'].includes((error as NodeJS.ErrnoException).code ?? '')
  } finally {
    socket.destroy()
  }
}
