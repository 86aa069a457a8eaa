import { lenient } from '@dsh-muster/runtime/arguments'
import { parseJson } from '@dsh-muster/runtime/json'
import * as z from 'zod'
import type { EndedCall } from './calls.ts'
import type { Letter } from './mail.ts'
import { argumentsOf } from './tools.ts'

const CheckResult = z.object({
  verdict: z.string(),
  command: z.string().optional().catch(undefined),
  exit: z.number().optional().catch(undefined),
  output: z.string().optional().catch(undefined),
})

export type CheckResult = z.infer<typeof CheckResult>

/** Muster's word on how an agent ended. */
export interface Told {
  id?: string
  name: string
  status: string
  reason?: string
  check?: CheckResult
  at: number
}

export interface Room {
  name: string
  openedAt: number
  /** The members that it opened with a folder of their own. */
  fenced: string[]
  /** Each member's status when the chair closed the room. */
  closing: Told[]
}

/** A merge or a discard that went through, or a merge that its check refused. */
export interface Merge {
  /** As they were typed. */
  workers: string[]
  refused: boolean
  check?: CheckResult
  at: number
}

const Opened = z.object({
  room: z.string(),
  members: z.array(z.object({ name: z.string(), worker: z.string().optional() })),
})
const Closed = z.object({ members: z.array(z.object({ name: z.string(), status: z.string() })) })
const Checked = z.object({ check: CheckResult })
const CheckedTask = Checked.extend({ id: z.string() })
const Workers = z.union([z.array(z.string()), z.string().transform((name) => [name])]).catch([])

/** The log has what the model sent, which the tool has read leniently. */
const MERGE_ARGUMENTS = {
  type: 'object',
  properties: { worker: { oneOf: [{ type: 'string' }, { type: 'array' }] }, undo: { type: 'boolean' } },
}

const DELEGATION_ENDED = /^Delegation (\S+): (\w+)\./
const PERSON_MERGED = /^A person (?:merged|discarded) the changes of (".*") \(/
const REFUSED_BY_CHECK = /\[check-(failed|not-started)\]\s*$/

/** What Muster's notices and tools left in one log. */
export class Traces {
  readonly told: Told[] = []
  readonly rooms: Room[] = []
  readonly merges: Merge[] = []
  readonly taskChecks: { task: string; check: CheckResult; at: number }[] = []
  /** The agents that it started with a check. `result` is that of the call, which holds the agent's id. */
  readonly checksGiven: { command: string; result: string }[] = []

  letter({ tag, attributes, body, at }: Letter): void {
    if (tag === 'task-notification') {
      const [, name, status] = DELEGATION_ENDED.exec(body) ?? []
      if (name && status) this.told.push({ name, status, at })
    }
    if (tag !== 'muster-notice') return
    const { id, agent: name, status, reason, check: verdict, command } = attributes
    if (id && status) {
      const check = verdict ? { verdict, command } : undefined
      this.told.push({ id, name: name ?? id, status, reason, check, at })
      return
    }
    const [, quoted] = PERSON_MERGED.exec(body) ?? []
    if (quoted) this.merges.push({ workers: Workers.parse(parseJson(quoted)), refused: false, at })
  }

  call(call: EndedCall, at: number): void {
    const { tool, args, text, isError } = call
    if (tool === 'workspace_merge') return this.#merge(call, at)
    if (isError) return
    switch (tool) {
      case 'background_agent':
      case 'subagent': {
        const { check } = argumentsOf(args)
        if (typeof check === 'string' && check.trim()) this.checksGiven.push({ command: check, result: text })
        break
      }
      case 'room_open': {
        const { data } = Opened.safeParse(parseJson(text))
        if (!data) break
        const fenced = data.members.filter(({ worker }) => worker).map(({ name }) => name)
        // Members may start before the call returns.
        this.rooms.push({ name: data.room, openedAt: call.calledAt, fenced, closing: [] })
        break
      }
      case 'room_close': {
        const members = Closed.safeParse(parseJson(text)).data?.members ?? []
        this.rooms.at(-1)?.closing.push(...members.map((member) => ({ ...member, at })))
        break
      }
      case 'room_task_update': {
        const { data } = CheckedTask.safeParse(parseJson(text))
        if (data) this.taskChecks.push({ task: data.id, check: data.check, at })
        break
      }
      default:
    }
  }

  #merge({ args, text, isError }: EndedCall, at: number): void {
    const { worker, undo } = argumentsOf(lenient(MERGE_ARGUMENTS, args))
    const [, refusal] = (isError && REFUSED_BY_CHECK.exec(text)) || []
    if (undo === true || (isError && !refusal)) return
    const check = refusal
      ? { verdict: refusal.replace('-', ' '), output: text }
      : Checked.safeParse(parseJson(text)).data?.check
    this.merges.push({ workers: Workers.parse(worker), refused: isError, check, at })
  }
}
