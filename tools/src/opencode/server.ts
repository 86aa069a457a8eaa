import { createRequire } from 'node:module'
import { Subprocess } from '../subprocess.ts'

export type Major = 1 | 2

/** OpenCode 2 is installed for Linux on x64 only, since its main package brings several binaries of 250 MB. */
const BINS = { 1: 'opencode-ai/bin/opencode.exe', 2: '@opencode/cli-linux-x64/bin/opencode' }
const LOG_LEVELS = { 1: 'WARN', 2: 'warn' }

/** OpenCode 2 serves no one without it. */
const PASSWORD = 'scripted'

/** One `opencode serve` process, driven over its HTTP API. */
export class OpenCodeServer extends Subprocess {
  #url = ''

  static async boot(major: Major, cwd: string, env: Record<string, string>): Promise<OpenCodeServer> {
    const bin = createRequire(import.meta.url).resolve(BINS[major])
    const command = [bin, 'serve', '--port', '0', '--print-logs', '--log-level', LOG_LEVELS[major]]
    const server = new OpenCodeServer(command, { cwd, env: { ...env, OPENCODE_PASSWORD: PASSWORD } })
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
      headers: { 'content-type': 'application/json', authorization: `Basic ${btoa(`opencode:${PASSWORD}`)}` },
      body: body && JSON.stringify(body),
    })
    const text = await response.text()
    if (!response.ok) throw new Error(`${route} answered ${response.status}: ${text}`)
    return text ? JSON.parse(text) : undefined
  }
}
