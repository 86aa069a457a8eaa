import { createRequire } from 'node:module'
import { Subprocess } from '../subprocess.ts'

const OPENCODE_BIN = createRequire(import.meta.url).resolve('opencode-ai/bin/opencode.exe')

/** One `opencode serve` process, driven over its HTTP API. */
export class OpenCodeServer extends Subprocess {
  #url = ''

  static async boot(cwd: string, env: Record<string, string>): Promise<OpenCodeServer> {
    const command = [OPENCODE_BIN, 'serve', '--port', '0', '--print-logs', '--log-level', 'WARN']
    const server = new OpenCodeServer(command, { cwd, env })
    server.#url = await server.url()
    return server
  }

  /** Calls a route such as `GET /session`, for the project in `directory`. */
  async api(directory: string, route: string, body?: object): Promise<unknown> {
    const [method, path = ''] = route.split(' ')
    const url = new URL(path, this.#url)
    url.searchParams.set('directory', directory)
    const response = await fetch(url, {
      method,
      headers: { 'content-type': 'application/json' },
      body: body && JSON.stringify(body),
    })
    const text = await response.text()
    if (!response.ok) throw new Error(`${route} answered ${response.status}: ${text}`)
    return text ? JSON.parse(text) : undefined
  }
}
