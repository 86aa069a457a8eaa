import { z } from 'zod'
import { Caller } from '../model/caller.ts'
import { until } from '../wait.ts'
import type { WebHost } from './web.ts'

const Workspace = z.object({ workspace: z.object({ workspaceId: z.string() }) })
const Created = z.object({ sessionId: z.string() })
const Sessions = z.object({ items: z.array(z.object({ sessionId: z.string(), running: z.boolean() })) })
const Executed = z.object({ result: z.object({ kind: z.string(), text: z.string().default('') }) })
const History = z.object({
  events: z.array(
    z.object({ event: z.object({ type: z.string(), data: z.record(z.string(), z.unknown()) }) }),
  ),
})

export type LogEvent = z.infer<typeof History>['events'][number]['event']

/** A root conversation in the web host: the person's side, and (as an actor) the model's. */
export class Chat extends Caller {
  readonly host: WebHost
  readonly id: string
  readonly workspace: string

  constructor(host: WebHost, id: string, workspace: string) {
    super('the chat')
    this.host = host
    this.id = id
    this.workspace = workspace
  }

  static async open(host: WebHost, path: string, agentPreset?: string): Promise<Chat> {
    const { workspaceId } = Workspace.parse(await host.rpc('workspace.create', { path })).workspace
    const { sessionId } = Created.parse(await host.rpc('session.create', { workspaceId, agentPreset }))
    return new Chat(host, sessionId, path)
  }

  async prompt(text: string): Promise<void> {
    await this.host.rpc('session.prompt', {
      sessionId: this.id,
      mode: 'queue',
      content: [{ type: 'text', text }],
    })
  }

  /** Types a slash command and returns its output; a failure starts with "Error: ". */
  async command(line: string): Promise<string> {
    const args = { agentId: this.id, line, images: [] }
    const { result } = Executed.parse(await this.host.rpc('commands/execute', { args }))
    return result.kind === 'error' ? `Error: ${result.text}` : result.text
  }

  /** Waits until `/agents` shows the agent in that status, and returns its line. */
  async sees(name: string, status: string): Promise<string> {
    let shown = ''
    return until(`${name} to be ${status}`, async () => {
      shown = await this.command('/agents')
      return shown.split('\n').find((line) => line.startsWith(`${name}: ${status} `))
    }).catch((cause: Error) => {
      throw new Error(`${cause.message}. /agents shows:\n${shown}\n${this.host.process.stderr}`)
    })
  }

  async idle(): Promise<void> {
    await until('the chat to be idle', async () => {
      const { items } = Sessions.parse(await this.host.rpc('session.list'))
      return !items.some(({ sessionId, running }) => sessionId === this.id && running)
    })
  }

  /** The log of this conversation, or of another in the same home. */
  async history(sessionId = this.id): Promise<LogEvent[]> {
    const { events } = History.parse(
      await this.host.rpc('session.history', { sessionId, maxMessages: 100_000 }),
    )
    return events.map(({ event }) => event)
  }
}
