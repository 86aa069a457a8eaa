import type { Plugin, ToolDefinition } from '@opencode-ai/plugin'
import { startDelegations } from '../delegations.ts'
import { HostEvent } from '../events.ts'
import type { Tool } from '../tools.ts'
import { compactionHooks } from './compaction.ts'
import { HostV1 } from './host.ts'

const definitionOf = ({ description, args, execute }: Tool): ToolDefinition => ({
  description,
  // The kit's types name an older release of zod 4.
  args: args as unknown as ToolDefinition['args'],
  execute: (given, context) =>
    execute(given, {
      ...context,
      ask: (agent) => context.ask({ permission: 'delegate', patterns: [agent], always: ['*'], metadata: {} }),
    }),
})

export const server: Plugin = async ({ client, directory }, options) => {
  const host = new HostV1(client)
  const delegations = await startDelegations(host, directory, options)
  return {
    tool: Object.fromEntries(
      Object.entries(delegations.tools).map(([name, tool]) => [name, definitionOf(tool)]),
    ),
    'tool.execute.before': ({ sessionID, tool }) => delegations.guard.check(sessionID, tool),
    'tool.execute.after': ({ sessionID }) => delegations.afterCall(sessionID),
    ...compactionHooks(host, delegations),
    async event({ event }) {
      const known = HostEvent.safeParse(event)
      if (known.success) await delegations.hear(known.data)
    },
    dispose: async () => delegations.dispose(),
  }
}
