import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { z } from 'zod'

const Answer = z.object({
  result: z.discriminatedUnion('ok', [
    z.object({ ok: z.literal(true), value: z.unknown().optional() }),
    z.object({ ok: z.literal(false), error: z.unknown() }),
  ]),
})

/** Talks to a web host as its page does. */
export class Connection {
  readonly #url: string
  /** From 0.1.2 the host admits only requests with the cookie that its printed URL sets. */
  readonly #headers: Record<string, string>

  private constructor(url: string, headers: Record<string, string>) {
    this.#url = url
    this.#headers = headers
  }

  static async open(url: string): Promise<Connection> {
    if (!new URL(url).search) return new Connection(url, {})
    const response = await fetch(url, { redirect: 'manual' })
    const cookies = response.headers.getSetCookie().map((cookie) => cookie.split(';')[0])
    return new Connection(url, { cookie: cookies.join('; ') })
  }

  get(path: string): Promise<Response> {
    return fetch(new URL(path, this.#url), { headers: this.#headers })
  }

  post(path: string, body: object, headers: Record<string, string> = {}): Promise<Response> {
    return fetch(new URL(path, this.#url), {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...this.#headers, ...headers },
      body: JSON.stringify(body),
    })
  }

  async rpc(method: string, payload: object): Promise<unknown> {
    const body = { type: 'client-request', rpcId: randomUUID(), method, payload }
    const response = await this.post(`/api/${method}`, body)
    if (!response.ok) throw new Error(`${method} answered ${response.status}: ${await response.text()}`)
    const { result } = Answer.parse(await response.json())
    if (!result.ok) throw new Error(`${method} failed: ${JSON.stringify(result.error)}`)
    return result.value
  }

  /** Opens a socket that stays open until the host ends. */
  async listen(path: string, onMessage: (message: unknown) => void): Promise<WebSocket> {
    const socket = new WebSocket(new URL(path, this.#url.replace('http', 'ws')), { headers: this.#headers })
    socket.addEventListener('message', ({ data }) => onMessage(JSON.parse(String(data))))
    await once(socket, 'open')
    return socket
  }
}
