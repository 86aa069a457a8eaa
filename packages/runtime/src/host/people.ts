import type { Context } from '@deepseek-ai/cordis'
import type { CallId } from '@deepseek-ai/dsh-llm'
import { ownEvents } from './logs.ts'
import type { Sessions } from './sessions.ts'
import type {} from '@deepseek-ai/dsh-user-approval'
import type {} from '@deepseek-ai/dsh-user-questions'

export interface ApprovalRequest {
  tool: string
  callId: string | undefined
  reason: string | undefined
  signal: AbortSignal | undefined
}

export interface Question {
  id: string
  question: string
  header?: string
  detail?: string
  options?: { label: string; description?: string }[]
  multiSelect?: boolean
}

export interface PersonsAnswer {
  id: string
  selected: string[]
  custom?: string
}

const YES = 'Allow once'

/** Approvals and questions: the ways in which the host asks a person. */
export class People {
  readonly #ctx: Context
  readonly #sessions: Sessions

  constructor(ctx: Context, sessions: Sessions) {
    this.#ctx = ctx
    this.#sessions = sessions
  }

  /** The host pins each child to refuse every approval; this lets its requests through to `decideApprovals`. */
  letChildAsk(id: string): void {
    const { session } = this.#sessions.require(id)
    const last = ownEvents(session).findLast((event) => event.type === 'approval/policy')
    if (last?.data.policy === 'never') session.append('approval/policy', { policy: 'ask' })
  }

  /** `decide` answers in place of the host, or returns undefined to leave the request to it. */
  decideApprovals(decide: (id: string, request: ApprovalRequest) => Promise<boolean> | undefined): void {
    this.#ctx.on(
      'approval/request',
      async ({ agent, toolName, callId, reason, signal }, next) => {
        const decision = decide(agent.id, { tool: toolName, callId, reason, signal })
        if (!decision) return next()
        return (await decision) ? 'allowed-once' : 'rejected'
      },
      { prepend: true },
    )
  }

  /** Asks for the host's approval of a call that is running. Anything but a clear yes is a no. */
  async approves(id: string, { tool, callId, reason, signal }: ApprovalRequest): Promise<boolean> {
    const agent = this.#sessions.require(id)
    const request = { agent, toolName: tool, callId: callId as CallId | undefined, reason, signal }
    return (await this.#ctx.get('approval')?.request(request)) === 'allowed-once'
  }

  /** Asks in a root conversation. Rejects if there is no one to ask, or they dismiss it. */
  async ask(root: string, questions: Question[], signal: AbortSignal): Promise<PersonsAnswer[]> {
    await this.#sessions.open(root)
    const reply = await this.#ctx
      .get('userQuestions')
      ?.ask({ agent: this.#sessions.require(root), signal, questions })
    if (!reply) throw new Error('This profile cannot ask a person')
    return reply.answers.map(({ id, selected, custom }) => ({
      id,
      selected: [...selected],
      ...(custom && { custom }),
    }))
  }

  /** Anything but a clear yes, also no one to ask, is a no. */
  async confirm(root: string, question: Omit<Question, 'id'>, signal: AbortSignal): Promise<boolean> {
    const options = [{ label: YES }, { label: 'Deny' }]
    const answers = await this.ask(root, [{ id: 'approval', ...question, options }], signal).catch(() => [])
    return answers[0]?.selected.includes(YES) ?? false
  }
}
