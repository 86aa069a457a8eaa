import type { Context } from '@deepseek-ai/cordis'
import { registerCommand, registerTools, rowConfig, rowSettings, useMuster } from '@dsh-muster/runtime'
import { Bridge } from './bridge/bridge.ts'
import { roomCommand } from './command.ts'
import { type TeamSettings, teamSettings } from './settings.ts'
import { Externals } from './team/externals.ts'
import { Teams } from './team/teams.ts'
import { roomTools } from './tools.ts'
import Schema from '@deepseek-ai/schemastery'

export type Config = TeamSettings
export const Config: Schema<Config> = rowConfig(Schema.object(teamSettings))
export const name = 'team-rooms'
export const inject = ['tools']

const NO_ROOM = 'This conversation is in no team room. A person can join one with /room join.'

export function apply(ctx: Context, written: Config): void {
  const config = rowSettings(ctx, name, Config, written)
  if (!config) return
  useMuster(ctx, name, (muster, scope) => {
    const teams = new Teams(muster, config)
    const bridge = new Bridge(new Externals(muster, teams), config, muster.host.process.booted())
    const tools = roomTools(muster)
    const names = new Set(tools.map((tool) => tool.name))
    scope.effect(() => muster.agents.addType({ row: name, settings: config }))
    scope.effect(() => {
      const stopRooms = teams.start()
      bridge.start()
      // The bridge closes its cards as it stops, for which the rooms must still be on.
      return () => bridge.stop().finally(stopRooms)
    })
    const { sessions } = muster.host
    // One that has left keeps its tools, since a change to them would void the provider's cache.
    const has = (id: string, tool: string): boolean =>
      teams.isMember(id) || (sessions.isRoot(id) && sessions.wasOffered(id, tool))
    scope.effect(() =>
      muster.restrict((id, tool) => (names.has(tool) && !has(id, tool) ? NO_ROOM : undefined)),
    )
    registerTools(scope, tools)
    registerCommand(scope, roomCommand({ rooms: muster.rooms, teams, bridge }))
  })
}
