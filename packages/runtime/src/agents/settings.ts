import Schema from '@deepseek-ai/schemastery'

/** A longer delay overflows Node's timers, which then fire at once. */
const MAX_TIMER_MS = 2 ** 31 - 1

export const milliseconds = (): Schema<number> => Schema.natural().min(1).max(MAX_TIMER_MS)

export const hoursAgo = (hours: number): number => Date.now() - hours * 3_600_000

interface Price {
  input: number
  cached: number
  output: number
  currency: string
}

export interface AgentSettings {
  tokenBudget: number
  maxRepeatedCalls: number
  stallTimeoutMs: number
  maxUnattendedWakes: number
  resumeAfterRestart: boolean
  resumeWithinHours: number
  approvals: 'deny' | 'ask'
  approvalTimeoutMs: number
  prices: Record<string, Price>
}

/** The settings of every row that starts agents. Spread them into the row's `Config`. */
export const agentSettings = {
  tokenBudget: Schema.natural()
    .min(1)
    .default(1_000_000)
    .description(
      'Uncached input plus output tokens that an agent and its descendants may use before it is paused.',
    ),
  maxRepeatedCalls: Schema.natural()
    .min(2)
    .default(12)
    .description(
      'Pauses an agent after this many calls that repeat, alone or in a short cycle, with the same results.',
    ),
  stallTimeoutMs: milliseconds()
    .default(600_000)
    .description('Pauses an agent whose model sends nothing for this long.'),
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
  prices: Schema.dict(
    Schema.object({
      input: Schema.number().min(0).required(),
      cached: Schema.number().min(0).required(),
      output: Schema.number().min(0).required(),
      currency: Schema.string().required(),
    }),
  )
    .default({})
    .description(
      'By model: `input`, `cached` and `output` per million tokens, and `currency`. Receipts then show money.',
    ),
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
    .description('The length of a progress line, and of the start of the answer in a notice.'),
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
