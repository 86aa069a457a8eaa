import { messageOf } from '@dsh-muster/runtime/errors'
import { z } from 'zod'

// The shapes are OpenCode 1's, cut to the fields that are used here. v2/ translates into them.
const Rules = z.array(z.object({ permission: z.string(), pattern: z.string(), action: z.string() }))

export const Session = z.object({
  id: z.string(),
  directory: z.string(),
  parentID: z.string().optional(),
  permission: Rules.default([]),
  metadata: z.object({ delegation: z.unknown().optional() }).optional(),
  revert: z.unknown().optional(),
})

export const Agent = z.object({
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

export const Message = z.object({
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

export interface Notice {
  /** The run that has ended. */
  id: string
  text: string
  /** For a release that knows at once that the notice is safe. Any other says so with an event. */
  onStored: () => void
}

/** The calls that the plugin makes to OpenCode, whichever release that is. */
export abstract class Host {
  #closed = false

  get closed(): boolean {
    return this.#closed
  }

  close(): void {
    this.#closed = true
  }

  /** A call after `close` would make OpenCode load the project again, so none is made. */
  protected whileOpen<Api>(api: Api): Api {
    if (this.#closed) throw new Error('OpenCode has closed this project.')
    return api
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

  /** Logs an error that no caller is waiting for. */
  readonly report = (error: unknown): void => {
    if (!this.#closed) this.log(messageOf(error))
  }

  abstract agents(): Promise<Agent[]>
  abstract findSession(id: string): Promise<Session | undefined>
  abstract create(fields: Partial<Session> & { title: string }): Promise<Session>
  abstract messages(id: string): Promise<Message[]>
  /** What the session's latest prompt chose. */
  abstract choices(id: string): Promise<Omit<Prompt, 'parts'>>
  /** Starts a turn without waiting for it. */
  abstract prompt(id: string, prompt: Prompt): Promise<void>
  /** Adds the notices to a session, and starts a turn only to `wake` it. */
  abstract tell(id: string, notices: Notice[], wake: boolean): Promise<void>
  abstract abort(id: string): Promise<void>
  abstract reject(id: string, permissionID: string): Promise<void>
  protected abstract log(message: string): void
}
