import type { Context } from '@deepseek-ai/cordis'
import { brief } from '@dsh-muster/delegation-core'
import { registerTools, rowSettings, TOO_DEEP, useMuster } from '@dsh-muster/runtime'
import { agentTypeOf } from './agent-type.ts'
import { agentParameter } from './agents.ts'
import { Config, ROW } from './config.ts'
import { Deadlines } from './deadlines.ts'
import { Results } from './results.ts'
import { delegateTool, listTool, readTool } from './tools.ts'

export { Config }
export const name = ROW
export const inject = ['tools']

export function apply(ctx: Context, written: Config): void {
  const config = rowSettings(ctx, ROW, Config, written)
  if (!config) return
  useMuster(ctx, ROW, (muster, scope) => {
    const { agents, briefs, host } = muster
    const results = new Results(muster)
    const deadlines = new Deadlines(agents, config.timeoutMs)

    scope.effect(() => () => deadlines.dispose())
    scope.effect(() =>
      agents.events.on((event) => {
        if (event.type !== 'status' || event.agent.row !== ROW) return
        deadlines.follow(event.agent)
        results.save(event.agent)
      }),
    )
    // A change of settings loads the row again while runs are at work.
    for (const agent of agents.held.flatMap(({ active }) => active)) {
      if (agent.row === ROW) deadlines.follow(agent)
    }
    scope.effect(() => agents.addType(agentTypeOf(muster, results, config)))
    scope.effect(() =>
      briefs.add(ROW, (id) => {
        const session = host.sessions.info(id)
        return session && brief(results.locate(session).archive.scan().runs, id)
      }),
    )
    scope.effect(() =>
      muster.restrict((id, tool) => (tool === 'delegate' && !agents.mayDelegate(id) ? TOO_DEEP : undefined)),
    )
    const schema = agentParameter(config.agents, 'or a role')
    scope.effect(() => muster.roles.offer({ tool: 'delegate', parameter: 'agent', schema }))
    registerTools(scope, [
      delegateTool(muster, results, config),
      readTool(muster, results),
      listTool(results),
    ])
  })
}
