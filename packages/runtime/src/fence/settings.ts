import Schema from '@deepseek-ai/schemastery'

export const KEEP_DAYS = 14

export interface FenceSettings {
  keepDays: number
}

/** The settings of every row whose agents can have a copy of their own. */
export const fenceSettings = {
  keepDays: Schema.number()
    .min(0)
    .default(KEEP_DAYS)
    .description(
      "How long a worker's copy is kept once it is merged or discarded. Unmerged work is kept until someone discards it.",
    ),
}
