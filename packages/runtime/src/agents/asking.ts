import { MusterError } from '../errors.ts'
import type { Host } from '../host/host.ts'
import type { ApprovalRequest, PersonsAnswer, Question } from '../host/people.ts'
import type { Delivery } from '../mail/delivery.ts'
import { fromMuster } from '../mail/letter.ts'
import { NEVER } from '../never.ts'
import type { Reason } from '../phrases/reasons.ts'
import { clip, codeBlock, duration, frame, preview } from '../text.ts'
import type { Topic } from '../topic.ts'
import type { Conversation } from './conversation.ts'
import type { Notices } from './notices.ts'
import type { AgentRecord } from './record.ts'
import type { Tracker } from './tracker.ts'
import type { AgentTypes } from './types.ts'
import type { Unattended } from './unattended.ts'

const QUESTION_CHARS = 4000
const SEE_MESSAGE = 'See the message that follows this result. If it does not hold the answer, ask again.'

interface Needs {
  host: Pick<Host, 'people' | 'sessions'>
  delivery: Delivery
  types: AgentTypes
  tracker: Tracker
  notices: Notices
  unattended: Unattended
  activity: Topic
}

const worded = ({ question, options = [] }: Question): string =>
  [question, ...options.map(({ label }) => `- ${label}`)].join('\n')

/** The host lets only a root ask a person, so an agent's approvals and questions are asked in its root's chat. */
export class Asking {
  readonly #needs: Needs

  constructor(needs: Needs) {
    this.#needs = needs
  }

  asksForApproval(agent: AgentRecord): boolean {
    return agent.managed && this.#needs.types.of(agent).settings.approvals === 'ask'
  }

  async approve(
    conversation: Conversation,
    agent: AgentRecord,
    { tool, callId, reason, signal = NEVER }: ApprovalRequest,
  ): Promise<boolean> {
    const call = this.#needs.tracker.turnOf(agent.id)?.calls.get(callId ?? '')
    // No one can approve a call that cannot be shown.
    if (!call || !this.asksForApproval(agent)) return false
    const question = {
      header: 'Approval',
      question: `Agent ${JSON.stringify(agent.name)} asks to call ${tool}. Allow it?`,
      detail: codeBlock(JSON.stringify({ tool: call.tool, arguments: call.args, reason }, null, 2), 'json'),
    }
    const origin = { agent: { id: agent.id, name: agent.name }, asked: tool }
    return this.#wait(conversation, agent, { code: 'waits-for-approval', params: { tool } }, signal, (over) =>
      this.#needs.host.people.confirm(agent.root, question, origin, over),
    )
  }

  /** Asks the person, and the parent by mail. The first to answer does. */
  async answer(
    conversation: Conversation,
    agent: AgentRecord,
    questions: Question[],
    cancelled: AbortSignal,
  ): Promise<PersonsAnswer[]> {
    const { host, delivery, types, activity } = this.#needs
    const { id, root, name } = agent
    const hasMessage = (): boolean =>
      delivery.due(id).some(({ kind, wake }) => wake && kind !== 'notice' && kind !== 'alert') ||
      host.sessions.hasStepInput(id)
    const seeMessage = questions.map((each) => ({ id: each.id, selected: [], custom: SEE_MESSAGE }))
    if (hasMessage()) return seeMessage

    return this.#wait(conversation, agent, { code: 'waits-for-answer' }, cancelled, async (over) => {
      const settled = new AbortController()
      const signal = AbortSignal.any([over, settled.signal])
      // A parent that waits inside its call cannot answer.
      const tellParent = agent.oneShot ? undefined : this.#askParent(conversation, agent, questions)
      const shown = questions.map((each) => ({
        ...each,
        question: `Agent ${JSON.stringify(name)} asks: ${each.question}`,
      }))
      const asked = preview(questions.map(({ question }) => question).join(' '), QUESTION_CHARS)
      try {
        const answers = await Promise.any([
          host.people.ask(root, shown, { agent: { id, name }, asked }, signal),
          activity.until(hasMessage, signal).then(() => seeMessage),
        ])
        const given = answers.flatMap(({ selected, custom }) => [...selected, ...(custom ? [custom] : [])])
        if (answers === seeMessage) return answers
        tellParent?.(`A person answered: ${preview(given.join('; '), 300)}`)
        this.#needs.unattended.personSpoke(root)
        return answers
      } catch {
        cancelled.throwIfAborted()
        const waited = duration(types.of(agent).settings.approvalTimeoutMs)
        tellParent?.(`No one answered within ${waited}, and it went on.`)
        throw new MusterError('unanswered', { waited })
      } finally {
        settled.abort()
      }
    })
  }

  /** Returns the means to tell the parent that the question was settled without it. */
  #askParent(
    conversation: Conversation,
    { id, name, parent }: AgentRecord,
    questions: Question[],
  ): (how: string) => void {
    const { notices } = this.#needs
    const key = `question:${id}`
    const asked = clip(questions.map(worded).join('\n\n'), QUESTION_CHARS)
    const text = `This agent waits for an answer. If you can, send it one with any tool that messages an agent. If only the person can, end your turn: they have been asked too.\n\n${asked}`
    const notice = {
      summary: `${clip(name, 40)} asks: ${preview(asked, 120)}`,
      body: frame('muster-question', { agent: name, id }, text),
      wake: true,
    }
    notices.send(notices.draft(conversation, parent, notice, key))
    // With the same key, this takes the place of a question that the parent has not read.
    return (how) =>
      notices.send(
        fromMuster(parent, `${JSON.stringify(name)} asked: ${preview(asked, 300)} ${how}`, { key }),
      )
  }

  /** The agent is `waiting` and holds no slot while `ask` runs, which is for `approvalTimeoutMs` at most. */
  async #wait<T>(
    conversation: Conversation,
    agent: AgentRecord,
    reason: Reason,
    cancelled: AbortSignal,
    ask: (over: AbortSignal) => Promise<T>,
  ): Promise<T> {
    const { types, tracker, activity } = this.#needs
    const { id } = agent
    const turn = tracker.turnOf(id)
    const timeout = new AbortController()
    const timer = setTimeout(() => timeout.abort(), types.of(agent).settings.approvalTimeoutMs)
    conversation.dispatch({ type: 'asked', id, reason })
    try {
      return await ask(AbortSignal.any([timeout.signal, cancelled]))
    } finally {
      clearTimeout(timer)
      if (tracker.turnOf(id) === turn) {
        conversation.dispatch({ type: 'answered', id })
        await activity.until(() => agent.status !== 'queued' || tracker.turnOf(id) !== turn, cancelled)
      }
    }
  }
}
