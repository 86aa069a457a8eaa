import { fileURLToPath } from 'node:url'
import type { Context } from '@deepseek-ai/cordis'
import {
  offerPreset,
  registerCommand,
  registerTools,
  rowConfig,
  rowSettings,
  useMuster,
} from '@dsh-muster/runtime'
import { fenceOf } from '@dsh-muster/runtime/fence'
import { chairTools } from './chair-tools.ts'
import { groupCommand } from './command.ts'
import { GROUP_ROW } from './group/group.ts'
import { Groups } from './group/groups.ts'
import { runGroups } from './group/run.ts'
import { RECIPE } from './preset.ts'
import { type GroupSettings, groupSettings } from './settings.ts'
import { sharedTools } from './shared-tools.ts'
import { codingAgent, wordingFor } from './wording.ts'
import Schema from '@deepseek-ai/schemastery'

export type Config = GroupSettings
export const Config: Schema<Config> = rowConfig(Schema.object(groupSettings))
export const name = GROUP_ROW
export const inject = ['tools']

export function apply(ctx: Context, written: Config): void {
  const config = rowSettings(ctx, name, Config, written, { staysLoaded: true })
  offerPreset(ctx, RECIPE)
  if (!config) return
  useMuster(ctx, name, (muster, scope) => {
    // A member with `workspace: 'own'` asks for the fence by its policy.
    fenceOf(muster).configure(name, config)
    const groups = new Groups(muster, config, wordingFor(muster))
    const [forAll, forChair] = [sharedTools(groups), chairTools(groups)]
    const refusal = (id: string, tool: string): string | undefined => {
      if (forChair.some((each) => each.name === tool))
        return groups.partOf(id) === 'chair' ? undefined : `Only the chair of a room has ${tool}.`
      if (!forAll.some((each) => each.name === tool)) return undefined
      // A member keeps its tools when the room closes, since a change to them would void the provider's cache.
      return groups.partOf(id) || muster.agents.get(id)?.row === name ? undefined : 'You are in no open room.'
    }
    scope.effect(() => runGroups(groups))
    scope.effect(() => muster.restrict(refusal))
    scope.effect(() => fenceOf(muster).expectWorkersOf(({ id }) => groups.partOf(id) === 'chair'))
    scope.effect(() => muster.addPersona((child) => (child.preset === name ? codingAgent(child) : undefined)))
    scope.effect(() => muster.roles.shipTeams(fileURLToPath(new URL('../teams', import.meta.url))))
    scope.effect(() => muster.roles.offer({ tool: 'room_open', parameter: 'team', names: 'teams' }))
    scope.effect(() => muster.roles.offer({ tool: 'room_open', parameter: 'role' }))
    registerTools(scope, [...forAll, ...forChair])
    registerCommand(scope, groupCommand(groups))
  })
}
