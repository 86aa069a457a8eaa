import type { Context } from '@deepseek-ai/cordis'
import { registerTools, ROLE_PARAMETER, rowSettings, TOO_DEEP, useMuster } from '@dsh-muster/runtime'
import { fenceOf } from '@dsh-muster/runtime/fence'
import { Config, pointToTeamRooms } from './config.ts'
import { ROW, startTool } from './start.ts'
import { agentTools } from './steer.ts'

export { Config }
export const name = ROW
export const inject = ['tools']

export function apply(ctx: Context, written: Config): void {
  const config = rowSettings(ctx, ROW, Config, written, { advise: pointToTeamRooms })
  if (!config) return
  useMuster(ctx, ROW, (muster, scope) => {
    const { agents } = muster
    // An agent started with `workspace: 'own'` asks for the fence by its policy.
    fenceOf(muster).configure(ROW, config)
    scope.effect(() => fenceOf(muster).expectWorkersOf(() => true))
    const tools = [startTool(muster, config), ...agentTools(muster)]
    const names = new Set(tools.map((tool) => tool.name))
    scope.effect(() =>
      agents.addType({
        row: ROW,
        settings: config,
        slots: {
          max: config.maxBackgroundAgents,
          maxQueued: config.maxQueuedAgents,
          per: 'parent',
          countsBuiltIn: true,
        },
        resultTool: 'bg_result',
      }),
    )
    scope.effect(() =>
      muster.restrict((id, tool) => (names.has(tool) && !agents.mayDelegate(id) ? TOO_DEEP : undefined)),
    )
    scope.effect(() =>
      muster.roles.offer({ tool: 'background_agent', parameter: 'role', schema: ROLE_PARAMETER }),
    )
    registerTools(scope, tools)
  })
}
