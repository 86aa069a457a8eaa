import { DESCRIPTIONS, listRuns, pickAgent, readResult } from '@dsh-muster/delegation-core'
import { tool, type ToolDefinition } from '@opencode-ai/plugin/tool'
import type { Host } from './host.ts'
import type { Runner } from './runner.ts'

const { schema } = tool

export function tools(host: Host, runner: Runner): Record<string, ToolDefinition> {
  /** Another OpenCode process may have died since this one started. */
  const currentArchive = async (session: string) => {
    await runner.recover()
    return runner.archiveOf(session)
  }

  return {
    delegate: tool({
      description: DESCRIPTIONS.delegate,
      args: {
        prompt: schema.string().describe(DESCRIPTIONS.prompt),
        agent: schema.string().describe('An agent name, such as explore or general.'),
      },
      async execute({ prompt, agent: name }, context) {
        const agents = await host.agents()
        // The hidden primary agents are OpenCode's own: titles, summaries, compaction.
        const offered = agents.filter(({ hidden, mode }) => !hidden || mode !== 'primary')
        const agent = pickAgent(offered, name)
        await context.ask({ permission: 'delegate', patterns: [agent.name], always: ['*'], metadata: {} })
        const parentAgent = pickAgent(agents, context.agent)
        return JSON.stringify(await runner.start({ prompt, agent, parent: context.sessionID, parentAgent }))
      },
    }),

    delegation_read: tool({
      description: DESCRIPTIONS.read,
      args: { id: schema.string(), offset: schema.number().optional().describe(DESCRIPTIONS.offset) },
      async execute({ id, offset }, { sessionID }) {
        const archive = await currentArchive(sessionID)
        return JSON.stringify(readResult(archive, archive.get(id), sessionID, offset))
      },
    }),

    delegation_list: tool({
      description: DESCRIPTIONS.list,
      args: {},
      execute: async (_, { sessionID }) => JSON.stringify(listRuns((await currentArchive(sessionID)).scan())),
    }),
  }
}
