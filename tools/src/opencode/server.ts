import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { createRequire } from 'node:module'
import { until } from '../wait.ts'

const OPENCODE_BIN = createRequire(import.meta.url).resolve('opencode-ai/bin/opencode.exe')

/** One `opencode serve` process, driven over its HTTP API. */
export class OpenCodeServer {
  output = ''
  #url = ''
  readonly #child: ChildProcess
  readonly #exited: Promise<unknown>

  private constructor(cwd: string, env: Record<string, string>) {
    this.#child = spawn(OPENCODE_BIN, ['serve', '--port', '0', '--print-logs', '--log-level', 'WARN'], {
      cwd,
      env,
      stdio: ['ignore', 'pipe', 'pipe'],
    })
    for (const stream of [this.#child.stdout, this.#child.stderr]) {
      stream?.setEncoding('utf8').on('data', (chunk: string) => (this.output += chunk))
    }
    this.#exited = once(this.#child, 'exit')
  }

  static async boot(cwd: string, env: Record<string, string>): Promise<OpenCodeServer> {
    const server = new OpenCodeServer(cwd, env)
    server.#url = await until('OpenCode to listen', () => {
      if (server.#child.exitCode !== null) throw new Error(`OpenCode exited:\n${server.output}`)
      return /listening on (http:\S+)\s/.exec(server.output)?.[1]
    })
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

  async kill(): Promise<void> {
    this.#child.kill('SIGKILL')
    await this.#exited
  }
}
