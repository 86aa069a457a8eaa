import { z } from 'zod'
import { isBefore } from '../dsh/releases.ts'
import { Caller } from '../model/caller.ts'
import { until } from '../wait.ts'
import type { LogEvent } from './api/api.ts'
import type { WebHost } from './web.ts'

const Workspace = z.object({ workspace: z.object({ workspaceId: z.string() }) })
const Created = z.object({ sessionId: z.string() })
const Executed = z.object({ result: z.object({ kind: z.string(), text: z.string().default('') }) })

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
    const { workspaceId } = Workspace.parse(await host.api.request('workspace/create', { path })).workspace
    const { sessionId } = Created.parse(
      await host.api.request('session/create', { workspaceId, agentPreset }),
    )
    return new Chat(host, sessionId, path)
  }

  async prompt(text: string): Promise<void> {
    await this.host.api.prompt(this.id, text)
  }

  /** Types a slash command and returns its output; a failure starts with "Error: ". */
  async command(line: string): Promise<string> {
    const { result } = Executed.parse(await this.host.api.command(this.id, line))
    // An answer of one line ends in a line break, so that the page can open it.
    const text = result.text.replace(/^(.*)\n$/, '$1')
    return result.kind === 'error' ? `Error: ${text}` : text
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
      const items = await this.host.api.sessions()
      return !items.some(({ sessionId, running }) => sessionId === this.id && running)
    })
  }

  /** Types /compact until it is taken. The host refuses it during the empty turn that a child's ending causes. */
  async compact(): Promise<void> {
    const answer = await until('the chat to be free for a compaction', async () => {
      const text = await this.command('/compact')
      return !text.includes('not idle') && text
    })
    if (!answer.startsWith('Compacted')) throw new Error(`/compact answered: ${answer}`)
  }

  /** The log of this conversation, or of another in the same home. */
  history(sessionId = this.id): Promise<LogEvent[]> {
    return this.host.api.history(sessionId)
  }

  /** The rows that Muster has put in the chat as finished commands. */
  async rows(): Promise<string[]> {
    const events = await this.history()
    return events.flatMap(({ type, data }) =>
      type === 'command/done' && String(data.commandId).startsWith('muster_') ? [String(data.text)] : [],
    )
  }

  /** Waits for such a row. */
  shows(text: string): Promise<string> {
    return until(`a row with "${text}"`, async () => (await this.rows()).find((row) => row.includes(text)))
  }

  /** Picks one of DeepSeek's models in the page. The host makes it the default for new conversations too. */
  async selectModel(model: string, reasoningEffort?: string): Promise<void> {
    await this.host.api.request('session/selectModel', {
      sessionId: this.id,
      provider: 'deepseek-official',
      model,
      reasoningEffort,
    })
  }

  async fork(): Promise<Chat> {
    const { sessionId } = Created.parse(await this.host.api.request('session/fork', { sessionId: this.id }))
    return new Chat(this.host, sessionId, this.workspace)
  }

  /** "Stop and archive", on the hosts that have it. */
  async archive(): Promise<void> {
    await this.host.api.request('workspace/archiveSession', {
      sessionId: this.id,
      ...(!isBefore('0.2.1') && { stopActivity: true }),
    })
  }

  async removeWorkspace(): Promise<void> {
    const { workspace } = Workspace.parse(
      await this.host.api.request('workspace/create', { path: this.workspace }),
    )
    await this.host.api.request('workspace/delete', workspace)
  }

  /** Presses Stop. */
  async cancel(): Promise<void> {
    await this.host.api.request('session/cancel', { sessionId: this.id })
  }
}
