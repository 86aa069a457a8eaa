import { z } from 'zod'
import { type Delegations, startDelegations } from '../delegations.ts'
import type { Context } from './api.ts'
import { HostV2 } from './host.ts'
import { Event, translate } from './shapes.ts'

async function addTools(
  { tool, permission }: Context,
  { tools, guard, afterCall }: Delegations,
): Promise<void> {
  await tool.transform((editor) => {
    for (const [name, { description, args, execute }] of Object.entries(tools))
      editor.add({
        name,
        description,
        input: z.toJSONSchema(z.object(args), { io: 'input' }),
        // Else the model could call it only from a script.
        options: { codemode: false },
        async execute(given, { sessionID, agent, messageID, id }) {
          const source = { type: 'tool', messageID, id }
          const ask = async (wanted: string): Promise<void> => {
            await permission.assert({
              sessionID,
              agent,
              source,
              action: 'delegate',
              resources: [wanted],
              save: ['*'],
            })
          }
          return { content: await execute(given, { sessionID, agent, ask }) }
        },
      })
  })
  await tool.hook('execute.before', (call) => guard.check(call.sessionID, call.tool))
  await tool.hook('execute.after', ({ sessionID }) => afterCall(sessionID))
}

export async function setup(context: Context): Promise<() => void> {
  const host = new HostV2(context)
  const delegations = await startDelegations(host, context.location.directory, context.options)
  await addTools(context, delegations)

  async function hear(event: z.infer<typeof Event>): Promise<void> {
    const { sessionID } = event.data
    const brief = event.type === 'session.compaction.ended' && (await delegations.briefFor(sessionID))
    if (brief) await host.add(sessionID, brief, { resume: false })
    await Promise.all(translate(event).map(delegations.hear))
  }

  const ended = new AbortController()
  async function listen(): Promise<void> {
    for await (const event of context.event.subscribe({ signal: ended.signal })) {
      const known = Event.safeParse(event)
      if (known.success) hear(known.data).catch(host.report)
    }
  }
  listen().catch(host.report)

  return () => {
    delegations.dispose()
    ended.abort()
  }
}
