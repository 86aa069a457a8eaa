import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { z } from 'zod'
import { DshProcess, type Launch } from './process.ts'

const Answer = z.object({
  result: z.discriminatedUnion('ok', [
    z.object({ ok: z.literal(true), value: z.unknown().optional() }),
    z.object({ ok: z.literal(false), error: z.unknown() }),
  ]),
})

const Frame = z.object({
  rpcId: z.string(),
  payload: z.looseObject({ type: z.string(), sessionId: z.string().optional() }),
})

/** Something that the host pushes to browsers, such as a question for the person. */
export type Frame = z.infer<typeof Frame>

/** The web profile, driven over the API that its page uses. */
export class WebHost {
  #launch: Launch
  #process: DshProcess
  #url = ''

  private constructor(launch: Launch, args: string[]) {
    this.#launch = launch
    this.#process = new DshProcess(launch, ['--profile', 'web', ...args])
  }

  static async boot(launch: Launch, args = ['--no-open', '--port', '0']): Promise<WebHost> {
    const host = new WebHost(launch, args)
    host.#url = await host.#process.url()
    return host
  }

  get url(): string {
    return this.#url
  }

  get process(): DshProcess {
    return this.#process
  }

  /** Ends the host if it still runs, and boots it again on the same home. */
  async restart(signal: NodeJS.Signals = 'SIGKILL', { port = 0 } = {}): Promise<void> {
    await this.#process.kill(signal)
    this.#process = new DshProcess(this.#launch, ['--profile', 'web', '--no-open', '--port', String(port)])
    this.#url = await this.#process.url()
  }

  async rpc(method: string, payload: object = {}): Promise<unknown> {
    const body = { type: 'client-request', rpcId: randomUUID(), method, payload }
    const { result } = Answer.parse(await this.#post(method, body))
    if (!result.ok) throw new Error(`${method} failed: ${JSON.stringify(result.error)}`)
    return result.value
  }

  /** Listens as a browser would. The array grows until the host ends. */
  async frames(): Promise<Frame[]> {
    const frames: Frame[] = []
    const socket = new WebSocket(new URL('/api/events.mux', this.#url.replace('http', 'ws')))
    socket.addEventListener('message', ({ data }) => frames.push(Frame.parse(JSON.parse(String(data)))))
    await once(socket, 'open')
    return frames
  }

  async respond({ rpcId }: Frame, value: object): Promise<void> {
    await this.#post('respond', { type: 'client-response', rpcId, result: { ok: true, value } })
  }

  async #post(path: string, body: object): Promise<unknown> {
    const response = await fetch(new URL(`/api/${path}`, this.#url), {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    })
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`)
    return response.json()
  }
}
