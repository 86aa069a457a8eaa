// What the ledger stores of an agent. Apart from record.ts, so that only the store builds these schemas.
import * as z from 'zod/mini'

const Status = z.enum(['queued', 'running', 'waiting', 'done', 'failed', 'paused', 'stopped', 'interrupted'])
export type Status = z.infer<typeof Status>
export type EndStatus = Exclude<Status, 'queued' | 'running' | 'waiting'>

const names = z.optional(z.array(z.string()))

/** What binds an agent, stored so that it holds after a restart. Masks and depth bind its descendants too. */
const Policy = z.object({
  allow: names,
  deny: names,
  /** The deepest level below the root at which an agent may run. */
  maxDepth: z.optional(z.number()),
  persona: z.optional(z.string()),
  model: z.optional(z.object({ provider: z.string(), model: z.string() })),
  provider: z.optional(z.string()),
  budget: z.optional(z.number()),
  /** It and its descendants are fenced, whatever their preset. */
  ownFolder: z.optional(z.boolean()),
})
export type Policy = z.infer<typeof Policy>

const Tally = z.object({
  calls: z.number(),
  files: z.array(z.string()),
  /** Writes to files past the length of that list. */
  moreFiles: z.number(),
  commands: z.array(z.object({ command: z.string(), exit: z.string() })),
  denied: z.array(z.string()),
  deniedCount: z.number(),
  /** Calls without a result yet, so that a crash does not hide them. */
  open: z.array(z.object({ id: z.string(), command: z.string() })),
  /** By model. */
  usage: z.record(z.string(), z.object({ input: z.number(), cached: z.number(), output: z.number() })),
  /** Tokens guessed for requests that reported no usage. */
  estimated: z.number(),
})
export type Tally = z.infer<typeof Tally>

export const AgentRecord = z.object({
  id: z.string(),
  root: z.string(),
  parent: z.string(),
  depth: z.number(),
  name: z.string(),
  /** The row whose settings apply. */
  row: z.string(),
  /** False for a child of the host's own tools that Muster only lists, counts and can stop. */
  governed: z.boolean(),
  /** Its parent waits for it inside a tool call; it is never listed or continued. */
  oneShot: z.boolean(),
  policy: Policy,
  /** Where its relative paths start: its parent's directory when it was asked for, unless the parent named another. */
  directory: z.optional(z.string()),
  /** It has run outside the fence that its preset promises, since the guard was off. */
  unfenced: z.optional(z.boolean()),
  /** Whatever the row that started it needs to remember. */
  data: z.optional(z.unknown()),

  status: Status,
  reason: z.optional(z.string()),
  /** The ending that stands unless it takes another step, and whether its parent has heard it. */
  standing: z.optional(z.object({ status: Status, reason: z.optional(z.string()), told: z.boolean() })),
  /** The host may have a log of it. */
  launched: z.boolean(),
  /** It has reached a model request. */
  stepped: z.boolean(),
  /** Its stored answer dates from after it was last continued. */
  answered: z.boolean(),
  unread: z.boolean(),
  /** An ancestor other than its parent that continued it, and so hears how it ends. */
  continuedBy: z.optional(z.string()),
  crashes: z.number(),

  createdAt: z.number(),
  /** When its status last changed. */
  since: z.number(),
  activeAt: z.number(),
  /** Time spent running or waiting, up to `since`. */
  workedMs: z.number(),
  /** When it entered each of its last statuses, oldest first. */
  history: z.array(z.tuple([z.number(), Status])),
  tally: Tally,
  /** Uncached input plus output tokens, its descendants' included. */
  spent: z.number(),
})
export type AgentRecord = z.infer<typeof AgentRecord>

/** What an agent has said since its parent last heard how it ended. */
export const Said = z.object({
  reports: z.array(z.string()),
  /** Answers that would have ended its work, had a message not crossed them. */
  crossed: z.array(z.string()),
  text: z.string(),
  reasoning: z.string(),
})
export type Said = z.infer<typeof Said>
