import { type Call, type CallOutcome, STILL_RUNNING } from '../host/calls.ts'
import type { RequestOutcome } from '../host/requests.ts'
import { type Reason, wordReason } from '../phrases/reasons.ts'
import { clip, duration, listOf, money, number, plural, quoted } from '../text.ts'
import type { CheckHooks } from './checks/checks.ts'
import { type CheckEvidence, evidenceOf, type MergeVerdict, wordEvidence } from './checks/result.ts'
import { shownCommand, withCommands } from './commands.ts'
import { workedMs } from './machine/state.ts'
import type { AgentRecord, CommandLine, Tally } from './record.ts'
import { type Cost, type Prices, withUsage } from './spending/prices.ts'
import { describeCall } from './turn.ts'
import type { WorkStatus } from './work.ts'

const MAX_FILES = 200
const LAST_CALLS = 3
const DASH = '—'
const UNKNOWN = 'outcome unknown'
export const KILLED = 'killed when its turn ended'

/** What the host recorded of an agent's work, as opposed to what the agent says. */
export interface Receipt {
  check?: CheckEvidence
  /** How its last merge was checked. */
  mergeCheck?: MergeVerdict
  /** The tests that it changed or deleted, and the files that say how they are run. */
  testsChanged?: string[]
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
  for (const command of tally.commands) if (command.exit === STILL_RUNNING) command.exit = UNKNOWN
  const cutOff = tally.open.splice(0).map(({ command }) => ({ command, exit: UNKNOWN }))
  tally.calls += cutOff.length
  tally.commands = withCommands(tally.commands, cutOff)
}

/** `line` is shared with whoever learns later how a background command ended. */
export function tallyCall(tally: Tally, call: CallOutcome, line: CommandLine | undefined): void {
  tally.open = tally.open.filter(({ id }) => id !== call.id)
  tally.calls++
  for (const file of call.wrote ?? []) {
    if (tally.files.includes(file)) continue
    if (tally.files.length < MAX_FILES) tally.files.push(file)
    else tally.moreFiles++
  }
  if (line) tally.commands = withCommands(tally.commands, [line])
  if (call.denied) {
    tally.deniedCount++
    tally.denied = [...tally.denied, clip(describeCall(call), 120)].slice(-LAST_CALLS)
  }
}

/** Returns what the request takes from a budget. */
export function tallyRequest(tally: Tally, model: string, outcome: RequestOutcome, prices: Prices): number {
  if (!outcome.usage) return 0
  const { input, output, guessed = 0 } = outcome.usage
  const tokens = prices.tokens(withUsage({}, model, outcome))
  tally.usage = withUsage(tally.usage, model, outcome)
  tally.estimated += guessed
  tally.cachedShare = (tally.cachedShare ?? 0) + tokens - input - output - guessed
  return tokens
}

function tokensOf({ tally: { usage, estimated, cachedShare = 0 }, spent }: AgentRecord): string {
  const sum = (part: 'input' | 'cached' | 'output'): number =>
    Object.values(usage).reduce((total, each) => total + each[part], 0)
  const own = sum('input') + sum('output')
  const share = cachedShare > 0 ? `, which count as ${number(cachedShare)}` : ''
  const parts = [
    own > 0 &&
      `${number(own)} (${number(sum('input'))} in, ${number(sum('output'))} out; ${number(sum('cached'))} more cached${share})`,
    estimated > 0 && `about ${number(estimated)} for requests that reported none`,
    spent > own + estimated + cachedShare && `${number(spent)} with its descendants`,
  ]
  return parts.filter(Boolean).join(', ') || DASH
}

function wordCost(cost: Cost | undefined): string {
  if (!cost) return DASH
  const amounts = Object.entries(cost.amounts).map(([currency, amount]) => money(amount, currency))
  return `${cost.isEstimate ? 'about ' : ''}${amounts.join(' + ')}`
}

function receiptOf(agent: AgentRecord, prices: Prices): Receipt {
  const { status, reason, tally } = agent
  const unseen: Reason[] = []
  if (tally.moreFiles > 0) unseen.push({ code: 'more-writes', params: { count: tally.moreFiles } })
  if (tally.commands.length > 0) unseen.push({ code: 'shell-writes-unseen' })
  return {
    check: evidenceOf(agent),
    testsChanged: agent.lastCheck?.testsChanged,
    ended: reason ? `${status}: ${wordReason(reason)}` : status,
    fence: agent.unfenced ? 'not fenced' : undefined,
    toolCalls: tally.calls,
    filesWritten: [...tally.files],
    unseen,
    lastCommands: tally.commands.map(shownCommand),
    denied: tally.denied,
    deniedCount: tally.deniedCount,
    tokens: tokensOf(agent),
    time: duration(workedMs(agent, Date.now())),
    cost: wordCost(prices.cost(tally.usage)),
  }
}

/** What the fence does for agents. It knows their files better than their calls do. */
export interface FenceHooks {
  amendReceipt: (agent: AgentRecord, receipt: Receipt) => void
  workOf: (id: string) => WorkStatus | undefined
  /** Returns how many changes were dropped. */
  discard: (agent: AgentRecord) => Promise<number>
  checks: CheckHooks
  /** Returns what to tell the person. */
  clean: () => Promise<string>
}

export class Receipts {
  fence: FenceHooks | undefined
  readonly #prices: Prices

  constructor(prices: Prices) {
    this.#prices = prices
  }

  of(agent: AgentRecord): Receipt {
    const receipt = receiptOf(agent, this.#prices)
    this.fence?.amendReceipt(agent, receipt)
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
  const { check, mergeCheck, testsChanged, folder, mergesInto, fence, workspaceChanged } = receipt
  const where = folder
    ? `changed in its copy, to be merged${mergesInto ? ` into ${quoted(mergesInto)}` : ''}`
    : 'written'
  const changed = (what: NonNullable<typeof workspaceChanged>): string =>
    what === 'unknown'
      ? 'unknown, as its last call was cut off, there are too many to watch or some cannot be read'
      : (what.files.slice(0, 10).map(quoted).join(', ') || 'none') +
        (what.count > 10 ? ` and ${what.count - 10} more` : '')
  const commands = lastCommands.map(({ command, exit }) => `${quoted(command)} → ${exit}`)
  return [
    check && wordEvidence(check),
    testsChanged &&
      `Tests or their configuration that were changed or deleted: ${listOf(testsChanged.map(quoted), 10)}`,
    mergeCheck === 'skipped' && "It was merged by force, without the project's check.",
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
