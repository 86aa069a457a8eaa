import { homedir } from 'node:os'
import { join } from 'node:path'
import { brief, DEFAULTS, projectId } from '@dsh-muster/delegation-core'
import { MusterError } from '@dsh-muster/runtime/errors'
import { frame, MAX_TIMER_MS } from '@dsh-muster/runtime/text'
import { z } from 'zod'
import type { HostEvent } from './events.ts'
import { Guard } from './guard.ts'
import type { Host } from './host.ts'
import { Journal } from './journal.ts'
import { Notifier } from './notifier.ts'
import { announce } from './presence.ts'
import { Runner } from './runner.ts'
import { type Tool, tools } from './tools.ts'

const Options = z.strictObject({
  timeoutMs: z.int().min(1).max(MAX_TIMER_MS).default(DEFAULTS.timeoutMs),
  maxConcurrent: z.int().min(1).default(DEFAULTS.maxConcurrent),
})

/** The plugin in one project. v1/ and v2/ tie it to their release's hooks. */
export interface Delegations {
  tools: Record<string, Tool>
  guard: Guard
  afterCall: (session: string) => Promise<void>
  hear: (event: HostEvent) => Promise<void>
  /** What a session must still know of its runs after a compaction. */
  briefFor: (session: string) => Promise<string | undefined>
  dispose: () => void
}

export async function startDelegations(
  host: Host,
  directory: string,
  given: unknown = {},
): Promise<Delegations> {
  const options = Options.safeParse(given)
  if (!options.success) {
    throw new MusterError('bad-options', { cause: z.prettifyError(options.error) })
  }
  const base = join(process.env.XDG_DATA_HOME || join(homedir(), '.local/share'), 'opencode/delegations')
  const presence = await announce()
  const guard = new Guard(host)
  const notifier = new Notifier(host)
  const journal = new Journal(join(base, projectId(directory), '.pending'), presence.owner)
  const runner = new Runner(host, journal, notifier, { base, ...options.data })

  async function hear(event: HostEvent): Promise<void> {
    runner.hear(event)
    const { type, properties } = event
    const session = properties.sessionID
    if (type === 'message.part.updated') notifier.told(properties.part.metadata.delegationEnded)
    else if (type === 'session.status') await notifier.statusChanged(session, properties.status.type)
    // OpenCode asks about a repeated call whatever the session's rules say.
    else if (type === 'permission.asked' && (await guard.covers(session)))
      await host.reject(session, properties.id)
  }

  // Not awaited: OpenCode answers no call until its plugins have loaded.
  runner.recover().catch(host.report)

  return {
    tools: tools(host, runner),
    guard,
    afterCall: (session) => notifier.flush(session, { midTurn: true }),
    hear: (event) => hear(event).catch(host.report),
    async briefFor(session) {
      const text = brief((await runner.archiveOf(session)).scan().runs, session)
      return text && frame('muster-brief', {}, text)
    },
    dispose() {
      host.close()
      presence.leave()
    },
  }
}
