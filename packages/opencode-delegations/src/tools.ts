import { DESCRIPTIONS, listRuns, pickAgent, readResult } from '@dsh-muster/delegation-core'
import { lenient, type Shape } from '@dsh-muster/runtime/arguments'
import { MusterError } from '@dsh-muster/runtime/errors'
import { z } from 'zod'
import type { Host } from './host.ts'
import type { Runner } from './runner.ts'

export interface ToolContext {
  sessionID: string
  agent: string
  /** Rejects unless the user's `delegate` permission allows that agent. */
  ask: (agent: string) => Promise<void>
}

export interface Tool {
  description: string
  args: z.ZodRawShape
  execute: (given: unknown, context: ToolContext) => Promise<string>
}

interface ToolSpec<Args extends z.ZodRawShape> {
  description: string
  args: Args
  run: (args: z.infer<z.ZodObject<Args>>, context: ToolContext) => Promise<object>
}

/** OpenCode shows a plugin's schema to the model, but passes on whatever the model sends. */
function tool<Args extends z.ZodRawShape>({ description, args, run }: ToolSpec<Args>): Tool {
  const schema = z.object(args)
  const shape = z.toJSONSchema(schema) as Shape
  return {
    description,
    args,
    async execute(given, context) {
      const parsed = schema.safeParse(lenient(shape, given))
      if (!parsed.success) throw new MusterError('bad-arguments', { cause: z.prettifyError(parsed.error) })
      return JSON.stringify(await run(parsed.data, context))
    },
  }
}

export function tools(host: Host, runner: Runner): Record<string, Tool> {
  /** Another OpenCode process may have died since this one started. */
  const currentArchive = async (session: string) => {
    await runner.recover()
    return runner.archiveOf(session)
  }

  return {
    delegate: tool({
      description: DESCRIPTIONS.delegate,
      args: {
        prompt: z.string().describe(DESCRIPTIONS.prompt),
        agent: z.string().describe('An agent name, such as explore or general.'),
      },
      async run({ prompt, agent: name }, context) {
        const agents = await host.agents()
        // The hidden primary agents are OpenCode's own: titles, summaries, compaction.
        const offered = agents.filter(({ hidden, mode }) => !hidden || mode !== 'primary')
        const agent = pickAgent(offered, name)
        await context.ask(agent.name)
        const parentAgent = pickAgent(agents, context.agent)
        return runner.start({ prompt, agent, parent: context.sessionID, parentAgent })
      },
    }),

    delegation_read: tool({
      description: DESCRIPTIONS.read,
      args: { id: z.string(), offset: z.number().optional().describe(DESCRIPTIONS.offset) },
      async run({ id, offset }, { sessionID }) {
        const archive = await currentArchive(sessionID)
        return readResult(archive, archive.get(id), sessionID, offset ?? 0)
      },
    }),

    delegation_list: tool({
      description: DESCRIPTIONS.list,
      args: {},
      run: async (_, { sessionID }) => listRuns((await currentArchive(sessionID)).scan()),
    }),
  }
}
