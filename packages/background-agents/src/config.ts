import Schema from '@deepseek-ai/schemastery'
import {
  type AgentSettings,
  agentSettings,
  type ReportSettings,
  reportSettings,
  rowConfig,
} from '@dsh-muster/runtime'
import { type FenceSettings, fenceSettings } from '@dsh-muster/runtime/fence'

/** Other plugins keep these on the row of their background agents. */
const ROOM_SETTING = /room|inbound|Retention$|^maxMessage/i

export const pointToTeamRooms = (keys: string[]): string | undefined =>
  keys.some((key) => ROOM_SETTING.test(key))
    ? 'Settings for rooms belong on the team-rooms row, of @dsh-muster/team-rooms.'
    : undefined

export interface Config extends FenceSettings, AgentSettings, ReportSettings {
  provider: string
  childProvider?: string
  childModel?: string
  maxBackgroundAgents: number
  maxQueuedAgents: number
  maxChildDepth?: number
  maxLabelChars: number
  allowedChildTools: string[]
}

export const Config: Schema<Config> = rowConfig(
  Schema.object({
    provider: Schema.string()
      .default('spawn')
      .description('The subagent provider that starts agents. It must be able to continue them.'),
    childProvider: Schema.string().description("The model provider for agents. By default, the parent's."),
    childModel: Schema.string().description(
      'The model for agents. By default, the one that the parent has now.',
    ),
    maxBackgroundAgents: Schema.natural()
      .min(1)
      .default(4)
      .description("How many children of one parent work at once, those of the host's `subagent` included."),
    maxQueuedAgents: Schema.natural().default(64).description('How many more may wait for a slot.'),
    maxChildDepth: Schema.natural()
      .min(1)
      .description('The ceiling for `max_depth`, and its default. Unset, the default is 3.'),
    maxLabelChars: Schema.natural().min(1).default(120).description('The longest label.'),
    allowedChildTools: Schema.array(Schema.string())
      .default([])
      .description('The only names that a `tool_filter` may use. Empty means any.'),
    ...reportSettings,
    ...agentSettings,
    ...fenceSettings,
  }),
)
