import { messageOf } from '@dsh-muster/runtime/errors'
import type { PluginInput } from '@opencode-ai/plugin'
import { z } from 'zod'

// The SDK's types lag behind the server, so each answer is checked for the fields that are used here.
const Rules = z.array(z.object({ permission: z.string(), pattern: z.string(), action: z.string() }))

const Session = z.object({
  id: z.string(),
  directory: z.string(),
  parentID: z.string().optional(),
  permission: Rules.default([]),
  metadata: z.object({ delegation: z.unknown().optional() }).optional(),
  revert: z.unknown().optional(),
})

const Agent = z.object({
  name: z.string(),
  mode: z.string(),
  hidden: z.boolean().nullish(),
  model: z.unknown().optional(),
  permission: Rules,
})

export const Failure = z.object({
  name: z.string(),
  data: z.object({ message: z.string().optional() }).optional(),
})

const Message = z.object({
  info: z.object({
    role: z.string(),
    time: z.object({ completed: z.number().optional() }),
    summary: z.unknown().optional(),
    finish: z.string().optional(),
    error: Failure.optional(),
    tokens: z.object({ input: z.number(), output: z.number(), reasoning: z.number() }).optional(),
  }),
  parts: z.array(
    z.object({
      type: z.string(),
      text: z.string().optional(),
      tool: z.string().optional(),
      state: z.object({ status: z.string() }).optional(),
      metadata: z.record(z.string(), z.unknown()).optional(),
    }),
  ),
})

const Asked = z.object({
  role: z.literal('user'),
  agent: z.string(),
  model: z.object({ providerID: z.string(), modelID: z.string(), variant: z.string().optional() }),
  system: z.string().optional(),
})
const Answered = z.object({ role: z.literal('assistant'), parentID: z.string() })

export type Rule = z.infer<typeof Rules>[number]
export type Session = z.infer<typeof Session>
export type Agent = z.infer<typeof Agent>
export type Failure = z.infer<typeof Failure>
export type Message = z.infer<typeof Message>

export interface Prompt {
  agent?: string
  model?: { providerID: string; modelID: string }
  variant?: string
  system?: string
  parts: { type: 'text'; text: string; synthetic?: boolean; metadata?: Record<string, unknown> }[]
}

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

/** The calls that the plugin makes to OpenCode. */
export class Host {
  readonly #client: PluginInput['client']
  #closed = false

  constructor(client: PluginInput['client']) {
    this.#client = client
  }

  get closed(): boolean {
    return this.#closed
  }

  /** A call after this would make OpenCode load the project again, so none is made. */
  close(): void {
    this.#closed = true
  }

  get #api(): PluginInput['client'] {
    if (this.#closed) throw new Error('OpenCode has closed this project.')
    return this.#client
  }

  async agents(): Promise<Agent[]> {
    return z.array(Agent).parse(dataOf(await this.#api.app.agents()))
  }

  async findSession(id: string): Promise<Session | undefined> {
    return Session.optional().parse(unlessGone(await this.#api.session.get({ path: { id } })))
  }

  async session(id: string): Promise<Session> {
    const session = await this.findSession(id)
    if (!session) throw new Error(`The session ${id} was deleted.`)
    return session
  }

  async rootOf(id: string): Promise<Session> {
    const session = await this.session(id)
    return session.parentID ? this.rootOf(session.parentID) : session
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

  /** What the session's latest prompt chose. A prompt that leaves these out switches it to the defaults. */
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

  /** Starts a turn without waiting for it. */
  async prompt(id: string, body: Prompt): Promise<void> {
    dataOf(await this.#api.session.promptAsync({ path: { id }, body }))
  }

  /** Adds a message and starts no turn. */
  async append(id: string, body: Prompt): Promise<void> {
    dataOf(await this.#api.session.prompt({ path: { id }, body: { ...body, noReply: true } }))
  }

  async abort(id: string): Promise<void> {
    unlessGone(await this.#api.session.abort({ path: { id } }))
  }

  async reject(id: string, permissionID: string): Promise<void> {
    const request = { path: { id, permissionID }, body: { response: 'reject' as const } }
    unlessGone(await this.#api.postSessionIdPermissionsPermissionId(request))
  }

  /** Logs an error that no caller is waiting for. */
  readonly report = (error: unknown): void => {
    if (this.#closed) return
    const body = { service: 'delegations', level: 'error' as const, message: messageOf(error) }
    this.#client.app.log({ body }).catch(() => {})
  }
}
