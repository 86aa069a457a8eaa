import { randomUUID } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import type { CallId } from '@deepseek-ai/dsh-llm'
import { Topic } from '../topic.ts'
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

/** Something that a person has been asked in a root conversation, and has not answered. */
export interface OpenAsk {
  id: string
  root: string
  kind: 'approval' | 'question'
  /** Missing if the root itself asks. */
  agent?: { id: string; name: string }
  /** The tool to approve, or an agent's question. */
  asked?: string
}

type Origin = Pick<OpenAsk, 'agent' | 'asked'>

const YES = 'Allow once'

/** The tools in which a root waits for a person. */
const ASKING_TOOLS = ['ask_user_question', 'exit_plan_mode']

/** Approvals and questions: the ways in which the host asks a person. */
export class People {
  readonly asked = new Topic<[root: string]>()
  readonly answered = new Topic<[root: string]>()
  readonly #open = new Set<OpenAsk>()
  readonly #ctx: Context
  readonly #sessions: Sessions

  constructor(ctx: Context, sessions: Sessions) {
    this.#ctx = ctx
    this.#sessions = sessions
    ctx.on(
      'approval/request',
      ({ agent: { id }, toolName }, next) =>
        sessions.isRoot(id) ? this.#asking(id, 'approval', { asked: toolName }, next) : next(),
      { prepend: true },
    )
    ctx.on('tools/execute', ({ agent, name }, next) =>
      agent && ASKING_TOOLS.includes(name) && sessions.isRoot(agent.id)
        ? this.#asking(agent.id, 'question', {}, next)
        : next(),
    )
  }

  get askingRoots(): string[] {
    return [...this.#open].map(({ root }) => root)
  }

  openAsks(root: string): OpenAsk[] {
    return [...this.#open].filter((ask) => ask.root === root)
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
  ask(root: string, questions: Question[], origin: Origin, signal: AbortSignal): Promise<PersonsAnswer[]> {
    return this.#ask(root, 'question', questions, origin, signal)
  }

  async #ask(
    root: string,
    kind: OpenAsk['kind'],
    questions: Question[],
    origin: Origin,
    signal: AbortSignal,
  ): Promise<PersonsAnswer[]> {
    await this.#sessions.open(root)
    const reply = await this.#asking(root, kind, origin, async () =>
      this.#ctx.get('userQuestions')?.ask({ agent: this.#sessions.require(root), signal, questions }),
    )
    if (!reply) throw new Error('This profile cannot ask a person')
    return reply.answers.map(({ id, selected, custom }) => ({
      id,
      selected: [...selected],
      ...(custom && { custom }),
    }))
  }

  /** Anything but a clear yes, also no one to ask, is a no. */
  async confirm(
    root: string,
    question: Omit<Question, 'id'>,
    origin: Origin,
    signal: AbortSignal,
  ): Promise<boolean> {
    const options = [{ label: YES }, { label: 'Deny' }]
    const questions = [{ id: 'approval', ...question, options }]
    const answers = await this.#ask(root, 'approval', questions, origin, signal).catch(() => [])
    return answers[0]?.selected.includes(YES) ?? false
  }

  async #asking<T>(root: string, kind: OpenAsk['kind'], origin: Origin, wait: () => Promise<T>): Promise<T> {
    const ask = { id: randomUUID(), root, kind, ...origin }
    this.#open.add(ask)
    this.asked.emit(root)
    try {
      return await wait()
    } finally {
      this.#open.delete(ask)
      this.answered.emit(root)
    }
  }
}
