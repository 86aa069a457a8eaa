import Schema from '@deepseek-ai/schemastery'
import { type AgentSettings, agentSettings, milliseconds } from '../agents/settings.ts'
import type { Limits } from './rules.ts'

const count = (fallback: number, description: string): Schema<number> =>
  Schema.natural().min(1).default(fallback).description(description)

export interface BusSettings {
  maxMessagesWithoutProgress: number
  maxMessageChars: number
}

/** The settings of both kinds of room. */
const busSettings = {
  maxMessagesWithoutProgress: count(
    40,
    'How many posts agents may make with no post from a person and no task completed.',
  ),
  maxMessageChars: count(4000, 'The longest message or task description. A longer one is refused.').max(
    60_000,
  ),
}

export interface TeamSettings extends BusSettings, Limits {
  maxRooms: number
  maxMembersPerRoom: number
  maxRoomsPerMember: number
  injectRoomBrief: boolean
  roomOpenTimeoutMs: number
  inbound: { enabled: boolean; command?: string }
}

export const teamSettings = {
  ...busSettings,
  maxRooms: count(16, 'How many rooms there may be in one DSH home.'),
  maxMembersPerRoom: count(8, 'How many conversations may be in one room.'),
  maxRoomsPerMember: count(4, 'How many rooms one conversation may be in.'),
  busRetention: count(200, 'How many posts of a room stay readable. An older one is still delivered.'),
  timelineRetention: count(500, "How many lines of a room's timeline are kept."),
  taskRetention: count(50, 'How many finished tasks of a room are kept.'),
  injectRoomBrief: Schema.boolean().default(true).description('Tells an agent about a room when it joins.'),
  roomOpenTimeoutMs: count(15_000, 'How long to wait for a locked ledger before giving `store-unavailable`.'),
  inbound: Schema.object({
    enabled: Schema.boolean().default(false).description('Runs `command` beside the host.'),
    command: Schema.string().description(
      'A shell command that speaks JSON-RPC 2.0 on stdio, one message a line.',
    ),
  }).description('The bridge for agents from other runtimes.'),
}

/** Advice for another row that was given settings of team rooms. */
export const pointToTeamRooms = (keys: string[]): string | undefined =>
  keys.some((key) => Object.hasOwn(teamSettings, key))
    ? 'Settings for rooms belong on the team-rooms row, of @dsh-muster/team-rooms.'
    : undefined

export interface GroupSettings extends BusSettings, AgentSettings {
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
  roomTokenBudget: count(
    4_000_000,
    'Uncached input plus output tokens that all members may use before the room pauses.',
  ),
  shutdownWaitMs: milliseconds().default(20_000).description('How long `room_close` lets members finish.'),
  progressLines: Schema.boolean()
    .default(true)
    .description("Prints members' progress on the host's console."),
  progressIntervalMs: milliseconds().default(30_000).description('The time between two such lines.'),
  verbose: Schema.boolean().default(false).description('Also prints every message and task change.'),
  ...agentSettings,
}
