import Schema from '@deepseek-ai/schemastery'
import { type ConversationSettings, conversationSettings } from '@dsh-muster/runtime'
import { type BusSettings, busSettings, countSetting as count, type Limits } from '@dsh-muster/runtime/rooms'

export interface TeamSettings extends BusSettings, Limits, ConversationSettings {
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
  ...conversationSettings,
}
