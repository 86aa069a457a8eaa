import { randomUUID } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import type { CommandId } from '@deepseek-ai/dsh-commands'
import type { Session } from '@deepseek-ai/dsh-session'
import { detach } from '../console.ts'
import { ownEvents } from './logs.ts'
import { OWN_KINDS_FORMAT } from './messages.ts'
import type { Sessions } from './sessions.ts'

const ROW = /^muster_[^_]+_(.+)$/

export function showRow(session: Session, text: string, key = ''): void {
  const commandId = `muster_${randomUUID()}_${key}` as CommandId
  session.append('command/run', { commandId, name: 'Muster', source: { kind: 'user' } })
  session.append('command/done', { commandId, kind: 'success', text })
}

/**
 * Rows in a conversation's chat that only a person reads. Each is logged as a finished command: the page of every
 * release shows one with no code of Muster's, every log format takes it, and it never reaches the model.
 */
export class Chat {
  readonly #sessions: Sessions
  readonly #afterTurn = new Map<string, (() => void)[]>()

  constructor(ctx: Context, sessions: Sessions) {
    this.#sessions = sessions
    ctx.on('session/event', ({ id }, { type }) => {
      const waiting = type === 'turn/end' && this.#afterTurn.get(id)
      if (!waiting) return
      this.#afterTurn.delete(id)
      for (const work of waiting) this.soon(work)
    })
    ctx.on('agent/disposed', ({ agent }) => void this.#afterTurn.delete(agent.id))
  }

  /** Whether the page hides what a plugin tells this conversation's model. Earlier pages give it a row. */
  hidesMail(id: string): boolean {
    return (this.#sessions.agent(id)?.session.header.version ?? 0) >= OWN_KINDS_FORMAT
  }

  /** The first line is the row, and the rest opens under it. `key` lets `shownKeys` find it. */
  show(id: string, text: string, key = ''): void {
    const session = this.#sessions.writable(id)?.session
    if (session) showRow(session, text, key)
  }

  /** Runs `work` once the host's current event is over. A log takes no event while it hands one out. */
  soon(work: () => void): void {
    queueMicrotask(() => detach('a row in the chat', work))
  }

  /** The page folds away the rows inside a turn once that has ended. This runs `work` outside any. */
  afterTurn(id: string, work: () => void): void {
    if (this.#sessions.isRunning(id)) this.#afterTurn.set(id, [...(this.#afterTurn.get(id) ?? []), work])
    else this.soon(work)
  }

  shownKeys(id: string): string[] {
    return ownEvents(this.#sessions.require(id).session).flatMap(
      (event) => (event.type === 'command/done' && ROW.exec(event.data.commandId)?.[1]) || [],
    )
  }
}
