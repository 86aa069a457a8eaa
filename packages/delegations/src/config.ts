import Schema from '@deepseek-ai/schemastery'
import { DEFAULTS } from '@dsh-muster/delegation-core'
import { type AgentSettings, agentSettings, milliseconds, rowConfig } from '@dsh-muster/runtime'

export const ROW = 'delegations'

export interface AgentChoice {
  persona?: string
  model?: string
  provider?: string
}

export interface Config extends Omit<AgentSettings, 'approvals' | 'approvalTimeoutMs' | 'commandWaitMs'> {
  agents: Record<string, AgentChoice>
  timeoutMs: number
  maxConcurrent: number
}

// A run never asks for approval and has no shell, so the row has no settings for those.
const {
  approvals: _approvals,
  approvalTimeoutMs: _approvalTimeoutMs,
  commandWaitMs: _commandWaitMs,
  ...brakeSettings
} = agentSettings

export const Config: Schema<Config> = rowConfig(
  Schema.object({
    agents: Schema.dict(
      Schema.object({ persona: Schema.string(), model: Schema.string(), provider: Schema.string() }),
    )
      .default({})
      .description(
        'By name: `persona`, `model` and `provider`. These add to `explore` and `general`, or change them.',
      ),
    timeoutMs: milliseconds()
      .default(DEFAULTS.timeoutMs)
      .description('A run that works for longer than this fails.'),
    maxConcurrent: Schema.natural()
      .min(1)
      .default(DEFAULTS.maxConcurrent)
      .description('How many runs of one root conversation work at once. The rest are queued.'),
    ...brakeSettings,
  }),
)
