// What a stored record must have for Muster to work on it. The rest is Muster's own writing, and is taken as it is.
import * as z from 'zod/mini'

const count = z.number()

export const StoredAgent = z.looseObject({
  id: z.string(),
  root: z.string(),
  parent: z.string(),
  name: z.string(),
  row: z.string(),
  managed: z.boolean(),
  policy: z.looseObject({
    allow: z.optional(z.array(z.string())),
    deny: z.optional(z.array(z.string())),
    budget: z.optional(count),
  }),
  status: z.enum(['queued', 'running', 'waiting', 'done', 'failed', 'paused', 'stopped', 'interrupted']),
  phase: z.looseObject({
    name: z.enum(['unstarted', 'in-turn', 'cut-off', 'finished', 'continued', 'ended']),
  }),
  history: z.array(z.unknown()),
  tally: z.looseObject({ calls: count }),
  depth: count,
  since: count,
  spent: count,
})
