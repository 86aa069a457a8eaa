import type { Context } from '@deepseek-ai/cordis'
import type { TurnEndReason } from '@deepseek-ai/dsh-session'
import type { Reason } from '../phrases/reasons.ts'
import { preview } from '../text.ts'
import { Topic } from '../topic.ts'
import { type Input, mailStampsOf, textOf, toInput } from './messages.ts'
import { describe, parentOf, type SessionInfo, type Sessions } from './sessions.ts'
import type {} from '@deepseek-ai/dsh-compaction'

export type TurnEnd = { kind: 'completed' } | { kind: 'cancelled' | 'failed'; reason: Reason }

export interface Reply {
  text: string
  reasoning: string
  /** The names of the tools that it calls. */
  calls: string[]
}

const CANCELLED_BY: Record<string, Reason> = {
  user: { code: 'stopped-by-person' },
  parent: { code: 'stopped-by-parent' },
  disposed: { code: 'conversation-closed' },
}

const ERROR_CHARS = 400

export function toTurnEnd(end: TurnEndReason): TurnEnd {
  const failed = (reason: Reason): TurnEnd => ({ kind: 'failed', reason })
  switch (end.kind) {
    case 'completed':
      return { kind: 'completed' }
    case 'aborted':
      return { kind: 'cancelled', reason: CANCELLED_BY[end.reason.kind] ?? { code: 'stopped-by-plugin' } }
    case 'error':
      return failed({
        code: 'turn-failed',
        params: { code: end.error.code, message: preview(end.error.message, ERROR_CHARS) },
      })
    case 'max-tokens':
      return failed({ code: 'cut-off' })
    case 'blocked':
      return failed({ code: 'turn-refused' })
    default:
      return failed({ code: 'turn-ended', params: { kind: end.kind } })
  }
}

/** On early hosts a cancel before the response headers loses `turn/end`: Node adds a stack to its cause, which the log refuses. */
function freezeCause(this: AbortSignal): void {
  if (!(this.reason instanceof Error)) Object.freeze(this.reason)
}

/** What happens to conversations in this process, in Muster's words. */
export class HostEvents {
  /** A conversation was created or resumed. */
  readonly loaded = new Topic<[session: SessionInfo]>()
  readonly unloaded = new Topic<[id: string]>()
  /** The host has let go of a child and has told its parent. */
  readonly released = new Topic<[id: string]>()
  readonly running = new Topic<[id: string]>()
  readonly idle = new Topic<[id: string]>()
  readonly inputArrived = new Topic<[id: string, input: Input]>()
  readonly replied = new Topic<[id: string, reply: Reply]>()
  /** A conversation went idle or was unloaded. `end` is how its last turn with a request ended, unless Muster cancelled it. */
  readonly settled = new Topic<[id: string, end: TurnEnd | undefined]>()
  readonly mailLogged = new Topic<[id: string, stamps: string[]]>()
  /** A one-shot child has taken its first step, in which the host stores its label. */
  readonly labelled = new Topic<[id: string, label: string]>()
  readonly compacted = new Topic<[id: string]>()

  constructor(ctx: Context, sessions: Sessions) {
    const ends = new Map<string, TurnEnd>()
    const settle = (id: string): void => {
      const end = ends.get(id)
      ends.delete(id)
      sessions.forgetCancel(id)
      this.settled.emit(id, end)
    }
    this.idle.on(settle)
    this.unloaded.on(settle)
    ctx.on('agent/created', ({ agent }) => this.loaded.emit(describe(agent)))
    ctx.on('agent/disposed', ({ agent }) => this.unloaded.emit(agent.id))
    ctx.on('subagent/end', ({ id }) => this.released.emit(id))
    ctx.on('agent/inbox/inserted', ({ agent, message }) =>
      this.inputArrived.emit(agent.id, toInput(message, parentOf(agent))),
    )
    ctx.on('agent/pre-step', ({ signal }, next) => {
      signal.addEventListener('abort', freezeCause)
      return next()
    })
    ctx.on('agent/status', ({ agent, status }) => {
      if (status === 'idle') this.idle.emit(agent.id)
      else if (status === 'running') this.running.emit(agent.id)
    })
    ctx.on('session/event', ({ id }, event) => {
      if (event.type === 'assistant/message') {
        const { content } = event.data.message
        const calls = content.flatMap((block) => (block.type === 'tool-call' ? [block.name] : []))
        this.replied.emit(id, { text: textOf(content), reasoning: textOf(content, 'reasoning'), calls })
      } else if (event.type === 'turn/end') {
        const end = toTurnEnd(event.data.reason)
        // A turn without a request, which only found no mail, says nothing about the one before.
        if (!sessions.forgetCancel(id) && (end.kind !== 'completed' || !ends.has(id))) ends.set(id, end)
      } else if (event.type === 'step/start') {
        ends.delete(id)
      } else if (event.type === 'user/message') {
        const stamps = mailStampsOf(event.data)
        if (stamps.length > 0) this.mailLogged.emit(id, stamps)
      } else if (event.type === 'subagent/descriptor' && event.data.label) {
        this.labelled.emit(id, event.data.label)
      } else if (event.type === 'compaction/end' && event.data.error === undefined) {
        this.compacted.emit(id)
      }
    })
  }
}
