import Schema from '@deepseek-ai/schemastery'
import type { Price } from '../host/models.ts'
import { BUDGET } from '../host/settings/typed.ts'
import { MAX_TIMER_MS } from '../quantities.ts'

export const milliseconds = (): Schema<number> => Schema.natural().min(1).max(MAX_TIMER_MS)

export const hoursAgo = (hours: number): number => Date.now() - hours * 3_600_000

const amount = Schema.number().min(0)

const price: Schema<Price> = Schema.object({
  input: amount.required(),
  cached: amount.required(),
  cacheWrite: amount,
  output: amount.required(),
  currency: Schema.string().required(),
})

export interface ConversationSettings {
  unattendedBudget: string
  outageWaitHours: number
  prices: Record<string, Price>
  notify: string
}

/** The settings of every row through which a conversation can go on with no person there. */
export const conversationSettings = {
  unattendedBudget: Schema.string()
    .role(BUDGET)
    .default('10M')
    .description(
      'What a conversation with agents or a room may spend, all together, after a person last wrote: tokens, or money such as `5 USD` or `30 CNY`.',
    ),
  outageWaitHours: Schema.number()
    .min(0)
    .default(6)
    .description('How long trouble at a provider is waited out before agents are paused.'),
  prices: Schema.dict(price)
    .default({})
    .description(
      'By model: `input`, `cached`, `output` and, if it differs from `input`, `cacheWrite` per million tokens, and `currency`. These replace the list prices.',
    ),
  notify: Schema.string()
    .default('')
    .description(
      "A shell command that gets one JSON object on stdin when something needs a person, and when a conversation's work has all ended.",
    ),
}

export interface AgentSettings extends ConversationSettings {
  maxWorkingAgents: number
  commandWaitMs: number
  maxCheckAttempts: number
  checkTimeoutMs: number
  tokenBudget: number
  maxRepeatedCalls: number
  stallTimeoutMs: number
  maxUnattendedWakes: number
  resumeAfterRestart: boolean
  resumeWithinHours: number
  approvals: 'deny' | 'ask'
  approvalTimeoutMs: number
}

/** The settings of every row that starts agents. Spread them into the row's `Config`. */
export const agentSettings = {
  tokenBudget: Schema.natural()
    .min(1)
    .default(1_000_000)
    .description(
      'The tokens that an agent and its descendants may use before it is paused. Cached ones count by their price.',
    ),
  maxRepeatedCalls: Schema.natural()
    .min(2)
    .default(12)
    .description(
      'Pauses an agent after this many calls that repeat, alone or in a short cycle, with the same results.',
    ),
  stallTimeoutMs: milliseconds()
    .default(720_000)
    .description(
      'A request to which the model sends nothing for this long is made again. The second time, the agent is paused.',
    ),
  commandWaitMs: milliseconds()
    .default(900_000)
    .description(
      'How long an agent that has ended its turn waits for a command that it runs in the background.',
    ),
  maxCheckAttempts: Schema.natural()
    .min(1)
    .default(3)
    .description(
      'How often a check may fail before its agent is `failed`, or its task goes back to the chair.',
    ),
  checkTimeoutMs: milliseconds()
    .default(900_000)
    .description('A check that runs for longer is killed, and has failed.'),
  maxWorkingAgents: Schema.natural()
    .min(1)
    .default(16)
    .description(
      'How many agents of one conversation work at once, at all depths and however they were started.',
    ),
  maxUnattendedWakes: Schema.natural()
    .min(1)
    .default(50)
    .description('How often notices may wake a conversation with no word from a person.'),
  resumeAfterRestart: Schema.boolean()
    .default(true)
    .description('Carries on with working agents after the host went down.'),
  resumeWithinHours: Schema.number()
    .min(0)
    .default(24)
    .description('An agent cut off longer ago than this is not resumed.'),
  approvals: Schema.union(['deny', 'ask'] as const)
    .default('deny')
    .description(
      "Whether an agent's request for approval is denied, or goes to the person in the root conversation.",
    ),
  approvalTimeoutMs: milliseconds()
    .default(300_000)
    .description('A request that is unanswered for this long is denied.'),
  ...conversationSettings,
}

export interface ReportSettings {
  autoReport: boolean
  reportThrottleMs: number
  reportSummaryMaxChars: number
  reportDelivery: 'quiet' | 'wakeup'
  resultMaxChars: number
  autoArchive: boolean
  idleTimeoutMinutes: number
  idleSweepIntervalMs: number
}

/** How agents are shown. A row that does not offer these gets their defaults, with no progress lines. */
export const reportSettings = {
  autoReport: Schema.boolean()
    .default(true)
    .description("Sends a working agent's progress lines to its parent."),
  reportThrottleMs: Schema.natural()
    .default(15_000)
    .description('The least time between two progress lines of one agent.'),
  reportSummaryMaxChars: Schema.natural()
    .min(1)
    .max(4000)
    .default(300)
    .description('The length of a progress line. Above 2,000, also that of the answer in a notice.'),
  reportDelivery: Schema.union(['quiet', 'wakeup'] as const)
    .default('quiet')
    .description("Whether a progress line waits for the parent's next step or wakes it."),
  resultMaxChars: Schema.natural().min(1).default(4000).description('The size of one page of a result.'),
  autoArchive: Schema.boolean().default(true).description('Folds quiet agents into a count in the list.'),
  idleTimeoutMinutes: Schema.number()
    .min(0)
    .default(120)
    .description('How long an agent has been quiet when it is archived.'),
  idleSweepIntervalMs: milliseconds()
    .default(60_000)
    .description('How often archived agents are released from memory.'),
}

export type Settings = AgentSettings & ReportSettings

export const FALLBACK_SETTINGS: Settings = Schema.object({ ...agentSettings, ...reportSettings })({
  autoReport: false,
})
