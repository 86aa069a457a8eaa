import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-compaction'
import type { TurnEndReason } from '@deepseek-ai/dsh-session'
import { Topic } from '../topic.ts'
import { type Input, mailStampsOf, textOf, toInput } from './messages.ts'
import { describe, parentOf, type SessionInfo } from './sessions.ts'

export type TurnEnd = { kind: 'completed' } | { kind: 'cancelled' | 'failed' | 'cut-off'; why: string }

export interface Reply {
  text: string
  reasoning: string
  /** The names of the tools that it calls. */
  calls: string[]
}

const CANCELLED_BY: Record<string, string> = {
  user: 'stopped by a person',
  parent: 'stopped by its parent',
  disposed: 'its conversation was closed',
}

export function toTurnEnd(reason: TurnEndReason): TurnEnd {
  switch (reason.kind) {
    case 'completed':
      return { kind: 'completed' }
    case 'aborted':
      return { kind: 'cancelled', why: CANCELLED_BY[reason.reason.kind] ?? 'stopped by another plugin' }
    case 'error':
      return { kind: 'failed', why: `${reason.error.code}: ${reason.error.message}` }
    case 'max-tokens':
      return { kind: 'cut-off', why: "the reply was cut off at the model's length limit" }
    case 'blocked':
      return { kind: 'failed', why: 'another plugin refused its step' }
    default:
      return { kind: 'failed', why: `its turn ended as "${reason.kind}"` }
  }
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
  readonly turnEnded = new Topic<[id: string, end: TurnEnd]>()
  readonly mailLogged = new Topic<[id: string, stamps: string[]]>()
  /** A one-shot child has taken its first step, in which the host stores its label. */
  readonly labelled = new Topic<[id: string, label: string]>()
  readonly compacted = new Topic<[id: string]>()

  constructor(ctx: Context) {
    ctx.on('agent/created', ({ agent }) => this.loaded.emit(describe(agent)))
    ctx.on('agent/disposed', ({ agent }) => this.unloaded.emit(agent.id))
    ctx.on('subagent/end', ({ id }) => this.released.emit(id))
    ctx.on('agent/inbox/inserted', ({ agent, message }) =>
      this.inputArrived.emit(agent.id, toInput(message, parentOf(agent))),
    )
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
        this.turnEnded.emit(id, toTurnEnd(event.data.reason))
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
