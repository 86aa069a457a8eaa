import type { Context } from '@deepseek-ai/cordis'
import Schema from '@deepseek-ai/schemastery'
import {
  type AgentSettings,
  agentSettings,
  offerPreset,
  replaceTools,
  rowConfig,
  rowSettings,
  steeringTools,
  useMuster,
} from '@dsh-muster/runtime'
import {
  fenceOf,
  type FenceSettings,
  fenceSettings,
  refuseOnceOff,
  refuseUnguarded,
} from '@dsh-muster/runtime/fence'
import { isSecondWay, PRESET, RECIPE, STEERING, WORKER_TOOLS } from './preset.ts'

export const name = 'root-planner'
export const inject = ['tools']

/** The persona tells a worker from the root by these words, and a compaction can take them away. */
const ROLE = 'You are a delegated subagent: a worker, not the root.'

export interface Config extends AgentSettings, FenceSettings {
  maxDepth: number
  maxActiveSubagents: number
}

export const Config: Schema<Config> = rowConfig(
  Schema.object({
    maxDepth: Schema.natural()
      .min(1)
      .max(5)
      .default(2)
      .description('The deepest level at which a worker runs. The root is 0.'),
    maxActiveSubagents: Schema.natural()
      .min(1)
      .default(8)
      .description(
        'How many workers of one conversation work at once, at all depths together. More wait their turn.',
      ),
    ...agentSettings,
    ...fenceSettings,
  }),
)

export function apply(ctx: Context, written: Config): void {
  const config = rowSettings(ctx, name, Config, written, { staysLoaded: true })
  // Offered even if the row stays off, so that its conversations still open.
  offerPreset(ctx, RECIPE)
  refuseOnceOff(ctx, name, PRESET)
  const loaded =
    config &&
    useMuster(ctx, name, (muster, scope) => {
      const { agents, host } = muster
      const fence = fenceOf(muster)
      fence.configure(name, config)
      scope.effect(() => fence.expectGuard([PRESET]))
      scope.effect(() => fence.expectWorkersOf(({ preset }) => preset === PRESET))
      // One that can start no worker has none to list or stop.
      const isRedundant = (id: string, tool: string): boolean =>
        (isSecondWay(tool) || ([STEERING.list, STEERING.stop].includes(tool) && !agents.mayDelegate(id))) &&
        host.sessions.info(id)?.preset === PRESET
      replaceTools(
        scope,
        steeringTools(muster, STEERING),
        ({ id, preset }, tool) =>
          preset === PRESET && agents.mayDelegate(id) && agents.toolsOf(id).includes(tool),
      )
      scope.effect(() =>
        muster.briefs.add('your role', (id) => (agents.get(id)?.row === name ? ROLE : undefined)),
      )
      scope.effect(() =>
        agents.addType({
          row: name,
          settings: config,
          slots: { max: config.maxActiveSubagents, maxQueued: Infinity, per: 'root' },
          isRedundant,
          manages: ({ preset, parent = '' }) =>
            preset === PRESET
              ? { allow: [...WORKER_TOOLS, ...fence.trustedToolsOf(parent)], maxDepth: config.maxDepth }
              : undefined,
        }),
      )
    })
  if (!loaded) refuseUnguarded(ctx, name, [PRESET])
}
