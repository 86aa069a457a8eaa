import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { optional, unbound } from './context.ts'

/** Later hosts let a conversation move away from the folder in its header. */
interface WorkingDirectory {
  get: (session: Agent['session']) => string
  ensure: (agent: Agent, signal?: AbortSignal) => Promise<string>
}

const serviceOf = (ctx: Context): WorkingDirectory | undefined => optional(ctx, 'workingDirectory')

/** Where the agent's relative paths start. */
export const directoryOf = (ctx: Context, { session }: Agent): string | undefined =>
  serviceOf(ctx)?.get(session) ?? session.header.cwd

/** The host calls that folder the agent's working directory, which is untrue of a worker. Returns what undoes this. */
export function callItWorkspace(ctx: Context, agent: Agent): () => void {
  if (!serviceOf(ctx)) return () => {}
  // The host puts a context back that is taken out of a prompt, but an agent's own takes its place.
  const context = {
    name: 'working-directory:current',
    order: 0,
    required: true,
    interpolate: false,
    text: () => `The workspace is ${JSON.stringify(directoryOf(ctx, agent))}.`,
  }
  return agent.ctx.systemPrompt.context(context)
}

/** Returns a maker of stand-ins, which the host's tools take for the same agent in another folder. */
export function standIns(ctx: Context): (agent: Agent, cwd: string) => Agent {
  const folders = new WeakMap<Agent, string>()
  ctx.inject(['workingDirectory'], (scope) => {
    const service = unbound(serviceOf(scope) as WorkingDirectory)
    const { ensure } = service
    scope.effect(() => {
      service.ensure = async function (this: WorkingDirectory, agent, signal) {
        return folders.get(agent) ?? ensure.call(this, agent, signal)
      }
      return () => void (service.ensure = ensure)
    })
  })
  return (agent, cwd) => {
    const session: unknown = Object.create(agent.session, {
      header: { value: { ...agent.session.header, cwd } },
    })
    const standIn = Object.create(agent, { session: { value: session } }) as Agent
    folders.set(standIn, cwd)
    return standIn
  }
}
