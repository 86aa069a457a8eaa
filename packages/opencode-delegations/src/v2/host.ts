import { z } from 'zod'
import { type Agent, Host, type Message, type Notice, type Prompt, type Session } from '../host.ts'
import type { Context } from './api.ts'
import { AgentInfo, HasModel, History, SessionInfo, toRules } from './shapes.ts'

const Gone = z.object({ _tag: z.string().regex(/NotFound/) })

const unlessGone = (answer: Promise<unknown>): Promise<unknown> =>
  answer.catch((error: unknown) => {
    if (!Gone.safeParse(error).success) throw error
  })

/** OpenCode 2. */
export class HostV2 extends Host {
  readonly #context: Context

  constructor(context: Context) {
    super()
    this.#context = context
  }

  get #api(): Context {
    return this.whileOpen(this.#context)
  }

  async agents(): Promise<Agent[]> {
    return z.object({ data: z.array(AgentInfo) }).parse(await this.#api.agent.list()).data
  }

  async findSession(sessionID: string): Promise<Session | undefined> {
    return SessionInfo.optional().parse(await unlessGone(this.#api.session.get({ sessionID })))
  }

  async create({ permission, ...fields }: Partial<Session> & { title: string }): Promise<Session> {
    return SessionInfo.parse(await this.#api.session.create({ ...fields, permissions: toRules(permission) }))
  }

  async messages(sessionID: string): Promise<Message[]> {
    return History.parse((await unlessGone(this.#api.session.context({ sessionID }))) ?? [])
  }

  async choices(sessionID: string): Promise<Omit<Prompt, 'parts'>> {
    const { model } = HasModel.parse(await this.#api.session.get({ sessionID }))
    return model ? { model: { providerID: model.providerID, modelID: model.id }, variant: model.variant } : {}
  }

  async prompt(sessionID: string, { agent, model, variant, parts }: Prompt): Promise<void> {
    const { session } = this.#api
    // A session keeps its parent's model, whichever agent it is given.
    const chosen = model
      ? { id: model.modelID, providerID: model.providerID, ...(variant && { variant }) }
      : (await this.agents()).find(({ name }) => name === agent)?.model
    if (agent) await session.switchAgent({ sessionID, agent })
    if (chosen) await session.switchModel({ sessionID, model: chosen })
    await session.prompt({ sessionID, text: parts.map(({ text }) => text).join('') })
  }

  async tell(sessionID: string, notices: Notice[], wake: boolean): Promise<void> {
    for (const [nth, { id, text, onStored }] of notices.entries()) {
      const metadata = { delegationEnded: id }
      await this.add(sessionID, text, { metadata, resume: wake && nth === notices.length - 1 })
      // The session's inbox is on disk, so the notice can no longer be lost.
      onStored()
    }
  }

  /** Adds a message that the model reads at its next step. */
  async add(sessionID: string, text: string, fields: { resume: boolean; metadata?: object }): Promise<void> {
    await this.#api.session.synthetic({ sessionID, text, delivery: 'steer', ...fields })
  }

  async abort(sessionID: string): Promise<void> {
    await unlessGone(this.#api.session.interrupt({ sessionID }))
  }

  async reject(sessionID: string, requestID: string): Promise<void> {
    await unlessGone(this.#api.permission.reply({ sessionID, requestID, decision: 'reject' }))
  }

  protected log(message: string): void {
    console.error(`delegations: ${message}`)
  }
}
