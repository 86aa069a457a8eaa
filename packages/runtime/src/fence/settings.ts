import Schema from '@deepseek-ai/schemastery'

export const KEEP_DAYS = 14

export interface FenceSettings {
  keepDays: number
  trustedTools: string[]
}

/** The settings of every row whose agents can have a copy of their own. */
export const fenceSettings = {
  keepDays: Schema.number()
    .min(0)
    .default(KEEP_DAYS)
    .description(
      "How long a worker's copy is kept once it is merged or discarded. Unmerged work is kept until someone discards it.",
    ),
  // It weakens the fence, so it is set in the patch file only and must never be made volatile.
  trustedTools: Schema.array(Schema.string())
    .default([])
    .description(
      'Tools of other plugins that a worker may use although the fence cannot confine them. A `*` stands for any text, as in `mcp__docs__*`.',
    ),
}
