import type { Call, CallOutcome } from '../host/calls.ts'
import type { RequestOutcome } from '../host/requests.ts'
import { type Reason, wordReason } from '../phrases/reasons.ts'
import { clip, duration, listOf, number, plural, preview, quoted } from '../text.ts'
import { workedMs } from './machine/state.ts'
import type { AgentRecord, Tally } from './record.ts'
import type { AgentSettings } from './settings.ts'
import { describeCall } from './turn.ts'
import type { AgentTypes } from './types.ts'

const MAX_FILES = 200
const LAST_CALLS = 3
const DASH = '—'

/** What the host recorded of an agent's work, as opposed to what the agent says. */
export interface Receipt {
  ended: string
  toolCalls: number
  filesWritten: string[]
  /** What `filesWritten` cannot show. */
  unseen: Reason[]
  /** Where `filesWritten` lie until they are merged, if the agent is fenced. They are then read from the disk. */
  folder?: string
  /** The directory that its merge goes to, unless that is the workspace itself. */
  mergesInto?: string
  /** Set if it ran outside the fence that its preset promises. */
  fence?: 'not fenced'
  /** What anyone changed in the workspace while an agent ran whose shell could have. */
  workspaceChanged?: { count: number; files: string[] } | 'unknown'
  lastCommands: Tally['commands']
  denied: string[]
  deniedCount: number
  tokens: string
  time: string
  cost: string
}

export function openCall(tally: Tally, call: Call): void {
  tally.open.push({ id: call.id, command: describeCall(call) })
}

/** Counts the calls that a crash cut off. */
export function abandonCalls(tally: Tally): void {
  const cutOff = tally.open.splice(0).map(({ command }) => ({ command, exit: 'outcome unknown' }))
  tally.calls += cutOff.length
  tally.commands = [...tally.commands, ...cutOff].slice(-LAST_CALLS)
}

export function tallyCall(tally: Tally, call: CallOutcome): void {
  tally.open = tally.open.filter(({ id }) => id !== call.id)
  tally.calls++
  for (const file of call.wrote ?? []) {
    if (tally.files.includes(file)) continue
    if (tally.files.length < MAX_FILES) tally.files.push(file)
    else tally.moreFiles++
  }
  if (call.exit !== undefined) {
    tally.commands = [...tally.commands, { command: preview(call.subject, 100), exit: call.exit }].slice(
      -LAST_CALLS,
    )
  }
  if (call.denied) {
    tally.deniedCount++
    tally.denied = [...tally.denied, clip(describeCall(call), 120)].slice(-LAST_CALLS)
  }
}

/** Returns what the request takes from a budget. */
export function tallyRequest(tally: Tally, { model, usage, estimate }: RequestOutcome): number {
  tally.estimated += estimate
  if (!usage) return estimate
  const total = (tally.usage[model] ??= { input: 0, cached: 0, output: 0 })
  total.input += usage.input
  total.cached += usage.cached
  total.output += usage.output
  return usage.input + usage.output
}

/** Money by currency; undefined unless every request has both a usage and a price. */
export function costOf(
  { usage, estimated }: Tally,
  prices: AgentSettings['prices'],
): Record<string, number> | undefined {
  const cost: Record<string, number> = {}
  for (const [model, { input, cached, output }] of Object.entries(usage)) {
    const price = prices[model]
    if (!price) return undefined
    const amount = (input * price.input + cached * price.cached + output * price.output) / 1e6
    cost[price.currency] = (cost[price.currency] ?? 0) + amount
  }
  return estimated > 0 || Object.keys(cost).length === 0 ? undefined : cost
}

function tokensOf({ tally, spent }: AgentRecord): string {
  const used = Object.values(tally.usage)
  const sum = (part: 'input' | 'cached' | 'output'): number =>
    used.reduce((total, each) => total + each[part], 0)
  const own = sum('input') + sum('output')
  const parts =
    used.length === 0
      ? [DASH]
      : [
          `${number(own)} (${number(sum('input'))} in, ${number(sum('output'))} out; ${number(sum('cached'))} more cached)`,
        ]
  if (used.length > 0 && tally.estimated > 0) parts.push('some requests reported none')
  if (spent > own + tally.estimated) parts.push(`${number(spent)} with its descendants`)
  return parts.join(', ')
}

function receiptOf(agent: AgentRecord, prices: AgentSettings['prices']): Receipt {
  const { status, reason, tally } = agent
  const cost = Object.entries(costOf(tally, prices) ?? {}).map(
    ([currency, amount]) => `${amount.toFixed(4)} ${currency}`,
  )
  const unseen: Reason[] = []
  if (tally.moreFiles > 0) unseen.push({ code: 'more-writes', params: { count: tally.moreFiles } })
  if (tally.commands.length > 0) unseen.push({ code: 'shell-writes-unseen' })
  return {
    ended: reason ? `${status}: ${wordReason(reason)}` : status,
    fence: agent.unfenced ? 'not fenced' : undefined,
    toolCalls: tally.calls,
    filesWritten: [...tally.files],
    unseen,
    lastCommands: tally.commands,
    denied: tally.denied,
    deniedCount: tally.deniedCount,
    tokens: tokensOf(agent),
    time: duration(workedMs(agent, Date.now())),
    cost: cost.join(' + ') || DASH,
  }
}

export type ReceiptAmender = (agent: AgentRecord, receipt: Receipt) => void

export class Receipts {
  /** Set by the fence, which reads a worker's files from the disk. */
  amend: ReceiptAmender | undefined
  readonly #types: AgentTypes

  constructor(types: AgentTypes) {
    this.#types = types
  }

  of(agent: AgentRecord): Receipt {
    const receipt = receiptOf(agent, this.#types.of(agent).settings.prices)
    this.amend?.(agent, receipt)
    return receipt
  }
}

/** A receipt for a model. */
export const wordReceipt = (receipt: Receipt): Omit<Receipt, 'unseen'> & { unseen?: string } => ({
  ...receipt,
  unseen: receipt.unseen.map((each) => wordReason(each)).join('; ') || undefined,
})

const UNFENCED = 'This worker was not fenced: its guard was off, and it wrote straight into the workspace.'
const PARTLY_FENCED =
  'This worker was not fenced for part of its work. What it wrote then is in the workspace already, and is not listed here.'

/** A few bounded lines. What the agent chose, such as a path, is quoted. */
export function formatReceipt(receipt: Receipt): string {
  const { toolCalls, filesWritten, unseen, lastCommands, denied, deniedCount, tokens, time, cost } =
    wordReceipt(receipt)
  const { folder, mergesInto, fence, workspaceChanged } = receipt
  const where = folder
    ? `changed in ${quoted(folder)}, to be merged${mergesInto ? ` into ${quoted(mergesInto)}` : ''}`
    : 'written'
  const changed = (what: NonNullable<typeof workspaceChanged>): string =>
    what === 'unknown'
      ? 'unknown, as there are too many to watch or some cannot be read'
      : (what.files.slice(0, 10).map(quoted).join(', ') || 'none') +
        (what.count > 10 ? ` and ${what.count - 10} more` : '')
  const commands = lastCommands.map(({ command, exit }) => `${quoted(command)} → ${exit}`)
  return [
    `Receipt: ${plural(toolCalls, 'tool call')}; tokens ${tokens}; time ${time}; cost ${cost}`,
    fence && (folder ? PARTLY_FENCED : UNFENCED),
    `Files ${where}: ${listOf(filesWritten.map(quoted), 10) || (unseen && !folder ? 'unknown' : 'none')}${unseen ? ` (${unseen})` : ''}`,
    workspaceChanged && `Workspace files that changed while it ran, by anyone: ${changed(workspaceChanged)}`,
    commands.length > 0 && `Last commands: ${commands.join('; ')}`,
    deniedCount > 0 && `Denied (${deniedCount}): ${denied.map(quoted).join('; ')}`,
  ]
    .filter(Boolean)
    .join('\n')
}
