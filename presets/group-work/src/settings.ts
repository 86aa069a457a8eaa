import Schema from '@deepseek-ai/schemastery'
import { type AgentSettings, agentSettings, milliseconds } from '@dsh-muster/runtime'
import { type FenceSettings, fenceSettings } from '@dsh-muster/runtime/fence'
import { type BusSettings, busSettings, countSetting as count } from '@dsh-muster/runtime/rooms'

export interface GroupSettings extends FenceSettings, BusSettings, AgentSettings {
  maxMembers: number
  roomTokenBudget: number
  shutdownWaitMs: number
  progressLines: boolean
  progressIntervalMs: number
  verbose: boolean
}

export const groupSettings = {
  ...busSettings,
  maxMembers: count(16, 'How many members a room may have besides its chair.'),
  roomTokenBudget: count(4_000_000, 'The tokens that all members may use before the room pauses.'),
  shutdownWaitMs: milliseconds().default(20_000).description('How long `room_close` lets members finish.'),
  progressLines: Schema.boolean()
    .default(true)
    .description("Prints members' progress on the host's console."),
  progressIntervalMs: milliseconds().default(30_000).description('The time between two such lines.'),
  verbose: Schema.boolean().default(false).description('Also prints every message and task change.'),
  ...agentSettings,
  ...fenceSettings,
}
