import { homedir } from 'node:os'
import { join } from 'node:path'
import { DEFAULTS, MAX_TIMEOUT_MS, projectId } from '@dsh-muster/delegation-core'
import { MusterError } from '@dsh-muster/runtime/errors'
import type { Plugin, PluginModule } from '@opencode-ai/plugin'
import { z } from 'zod'
import { compactionHooks } from './compaction.ts'
import { HostEvent } from './events.ts'
import { Guard } from './guard.ts'
import { Host } from './host.ts'
import { Journal } from './journal.ts'
import { Notifier } from './notifier.ts'
import { announce } from './presence.ts'
import { Runner } from './runner.ts'
import { tools } from './tools.ts'

const Options = z.strictObject({
  timeoutMs: z.int().min(1).max(MAX_TIMEOUT_MS).default(DEFAULTS.timeoutMs),
  maxConcurrent: z.int().min(1).default(DEFAULTS.maxConcurrent),
})

const server: Plugin = async ({ client, directory }, given = {}) => {
  const options = Options.safeParse(given)
  if (!options.success) {
    throw new MusterError('bad-options', { cause: z.prettifyError(options.error) })
  }
  const base = join(process.env.XDG_DATA_HOME || join(homedir(), '.local/share'), 'opencode/delegations')
  const presence = await announce()
  const host = new Host(client)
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
    tool: tools(host, runner),
    'tool.execute.before': ({ sessionID, tool }) => guard.check(sessionID, tool),
    'tool.execute.after': ({ sessionID }) => notifier.flush(sessionID, { midTurn: true }),
    ...compactionHooks(host, runner),
    async event({ event }) {
      const known = HostEvent.safeParse(event)
      if (known.success) await hear(known.data).catch(host.report)
    },
    async dispose() {
      host.close()
      presence.leave()
    },
  }
}

export default { id: 'muster-delegations', server } satisfies PluginModule
