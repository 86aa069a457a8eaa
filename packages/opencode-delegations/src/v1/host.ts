import type { PluginInput } from '@opencode-ai/plugin'
import { z } from 'zod'
import { Agent, Host, Message, type Notice, type Prompt, Session } from '../host.ts'

const Asked = z.object({
  role: z.literal('user'),
  agent: z.string(),
  model: z.object({ providerID: z.string(), modelID: z.string(), variant: z.string().optional() }),
  system: z.string().optional(),
})
const Answered = z.object({ role: z.literal('assistant'), parentID: z.string() })

interface Answer {
  data?: unknown
  error?: unknown
  response: Response
}

function dataOf({ data, error, response }: Answer): unknown {
  if (response.ok) return data
  throw new Error(`OpenCode answered ${response.status}: ${JSON.stringify(error)}`)
}

const unlessGone = (answer: Answer): unknown => (answer.response.status === 404 ? undefined : dataOf(answer))

/** OpenCode 1. Its SDK's types lag behind the server, so each answer is checked. */
export class HostV1 extends Host {
  readonly #client: PluginInput['client']

  constructor(client: PluginInput['client']) {
    super()
    this.#client = client
  }

  get #api(): PluginInput['client'] {
    return this.whileOpen(this.#client)
  }

  async agents(): Promise<Agent[]> {
    return z.array(Agent).parse(dataOf(await this.#api.app.agents()))
  }

  async findSession(id: string): Promise<Session | undefined> {
    return Session.optional().parse(unlessGone(await this.#api.session.get({ path: { id } })))
  }

  async create(body: Partial<Session> & { title: string }): Promise<Session> {
    return Session.parse(dataOf(await this.#api.session.create({ body })))
  }

  async messages(id: string): Promise<Message[]> {
    return z.array(Message).parse(unlessGone(await this.#api.session.messages({ path: { id } })) ?? [])
  }

  async message(id: string, messageID: string): Promise<Message> {
    return Message.parse(await this.#message(id, messageID))
  }

  async choices(id: string): Promise<Omit<Prompt, 'parts'>> {
    const latest = dataOf(await this.#api.session.messages({ path: { id }, query: { limit: 1 } }))
    const [last] = z.array(z.object({ info: z.union([Asked, Answered]) })).parse(latest)
    if (!last) return {}
    const { agent, model, system } =
      last.info.role === 'user'
        ? last.info
        : z.object({ info: Asked }).parse(await this.#message(id, last.info.parentID)).info
    const { variant, ...name } = model
    return { agent, model: name, variant, system }
  }

  async #message(id: string, messageID: string): Promise<unknown> {
    return dataOf(await this.#api.session.message({ path: { id, messageID } }))
  }

  async prompt(id: string, body: Prompt): Promise<void> {
    dataOf(await this.#api.session.promptAsync({ path: { id }, body }))
  }

  async tell(id: string, notices: Notice[], wake: boolean): Promise<void> {
    const body: Prompt = {
      // A prompt that leaves these out switches the session to the defaults.
      ...(await this.choices(id)),
      parts: notices.map(({ id: run, text }) => ({
        type: 'text',
        text,
        synthetic: true,
        metadata: { delegationEnded: run },
      })),
    }
    if (wake) await this.prompt(id, body)
    else dataOf(await this.#api.session.prompt({ path: { id }, body: { ...body, noReply: true } }))
  }

  async abort(id: string): Promise<void> {
    unlessGone(await this.#api.session.abort({ path: { id } }))
  }

  async reject(id: string, permissionID: string): Promise<void> {
    const request = { path: { id, permissionID }, body: { response: 'reject' as const } }
    unlessGone(await this.#api.postSessionIdPermissionsPermissionId(request))
  }

  protected log(message: string): void {
    this.#client.app.log({ body: { service: 'delegations', level: 'error', message } }).catch(() => {})
  }
}
