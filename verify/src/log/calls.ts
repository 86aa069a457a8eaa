import { wasDenied } from '@dsh-muster/runtime/denials'
import { isShellName, reportedPath, writeTargets } from './tools.ts'

/** `unknown`: the log holds no result, or the host went down during the call. */
export type Outcome = 'ok' | 'error' | 'denied' | 'unknown'

export type Tally = Record<'calls' | Outcome, number>

export interface Failure {
  tool: string
  outcome: Outcome
  message: string
}

export interface Write {
  tool: string
  path: string | null
  outcome: Outcome
}

export interface Result {
  text: string
  isError: boolean
  code?: string
}

interface Call {
  tool: string
  args: unknown
  calledAt: number
}

export type EndedCall = Call & Result

interface OpenCall extends Call {
  tally: Tally
  writes: Write[]
  approvalRefused: boolean
}

export const FAILURES_KEPT = 20
const MESSAGE_CHARS = 200

/** A copy, because a slice would keep the whole of a long result in memory. */
const detached = (text: string): string => structuredClone(text)

export function excerpt(text: string): string {
  const line = text.slice(0, MESSAGE_CHARS).replaceAll(/\s+/g, ' ').trim().toWellFormed()
  return detached(text.length > MESSAGE_CHARS ? `${line}…` : line)
}

/** Pairs one agent's tool calls with their results. */
export class CallLog {
  readonly tallies = new Map<string, Tally>()
  /** The first few; the tallies count them all. */
  readonly failures: Failure[] = []
  readonly writes: Write[] = []
  readonly #keepWrites: boolean
  readonly #open = new Map<string, OpenCall>()
  readonly #awaitingApproval = new Map<string, OpenCall | undefined>()

  constructor(keepWrites: boolean) {
    this.#keepWrites = keepWrites
  }

  call(id: string, tool: string, args: unknown, calledAt: number): void {
    const tally = this.tallies.get(tool) ?? { calls: 0, ok: 0, error: 0, denied: 0, unknown: 0 }
    this.tallies.set(tool, tally)
    tally.calls++
    tally.unknown++
    const targets = this.#keepWrites ? writeTargets(tool, args) : []
    const writes = targets.map((path): Write => ({ tool, path: path && detached(path), outcome: 'unknown' }))
    for (const write of writes) this.writes.push(write)
    this.#open.set(id, { tool, args, calledAt, tally, writes, approvalRefused: false })
  }

  asked(approvalId: string, callId = ''): void {
    this.#awaitingApproval.set(approvalId, this.#open.get(callId))
  }

  decided(approvalId: string, outcome: string): void {
    const call = this.#awaitingApproval.get(approvalId)
    this.#awaitingApproval.delete(approvalId)
    if (call) call.approvalRefused = !outcome.startsWith('allowed')
  }

  result(id: string, result: Result): EndedCall | undefined {
    const call = this.#open.get(id)
    if (!call) return undefined
    this.#open.delete(id)
    const outcome = outcomeOf(call, result)
    call.tally.unknown--
    call.tally[outcome]++
    for (const write of call.writes) {
      write.outcome = outcome
      if (call.writes.length === 1) {
        const reported = reportedPath(result.text)
        if (reported) write.path = detached(reported)
      }
    }
    if (outcome !== 'ok' && this.failures.length < FAILURES_KEPT) {
      this.failures.push({ tool: call.tool, outcome, message: excerpt(result.text) })
    }
    return { tool: call.tool, args: call.args, calledAt: call.calledAt, ...result }
  }
}

function outcomeOf({ tool, approvalRefused }: OpenCall, { text, isError, code }: Result): Outcome {
  if (code === 'TOOL_OUTCOME_UNKNOWN') return 'unknown'
  if (wasDenied({ isShell: isShellName(tool), isError, code, text, wasRefused: approvalRefused }))
    return 'denied'
  return isError ? 'error' : 'ok'
}
