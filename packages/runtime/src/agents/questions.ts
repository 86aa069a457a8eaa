import { MusterError } from '../errors.ts'
import type { Answer, Question } from '../host/people.ts'
import { fromMuster } from '../mail/letter.ts'
import { clip, duration, frame, preview } from '../text.ts'
import { whileAsking } from './approvals.ts'
import type { Core } from './core.ts'
import { noticeTo } from './notices.ts'
import type { AgentRecord } from './record.ts'

const QUESTION_CHARS = 4000
const SEE_MESSAGE =
  'Not answered here. A message for you follows this result. If it does not hold the answer, ask again.'

const worded = ({ question, options = [] }: Question): string =>
  [question, ...options.map(({ label }) => `- ${label}`)].join('\n')

/** Returns the means to tell the parent that the question is settled without it. */
function tellParent(core: Core, agent: AgentRecord, questions: Question[]): (how: string) => void {
  const { ledger, mail } = core
  const { id, name, parent } = agent
  const key = `question:${id}`
  const asked = clip(questions.map(worded).join('\n\n'), QUESTION_CHARS)
  const text = `This agent waits for an answer. Send it one in a message if you can. If only the person can, end your turn: they have been asked too.\n\n${asked}`
  const summary = `${clip(name, 40)} asks: ${preview(asked, 120)}`
  const draft = noticeTo(
    core,
    parent,
    { summary, body: frame('muster-question', { agent: name, id }, text), wake: true },
    key,
  )
  ledger.record(() => mail.post(draft))
  // With the same key, this takes the place of a question that the parent has not read.
  return (how) =>
    ledger.record(() =>
      mail.post(fromMuster(parent, `${JSON.stringify(name)} asked: ${preview(asked, 300)} ${how}`, { key })),
    )
}

/** The host lets only a root ask. This asks the person in the root's chat, and the parent by mail; the first to answer does. */
export function relayQuestions(
  core: Core,
  agent: AgentRecord,
  questions: Question[],
  cancelled: AbortSignal,
): Promise<Answer[]> {
  const hasMessage = (): boolean =>
    core.courier.due(agent.id).some(({ kind, wake }) => wake && kind !== 'notice' && kind !== 'alert') ||
    core.host.sessions.hasStepInput(agent.id)
  const seeMessage = questions.map(({ id }) => ({ id, selected: [], custom: SEE_MESSAGE }))
  if (hasMessage()) return Promise.resolve(seeMessage)

  return whileAsking(core, agent, 'for an answer to its question', async (timeout) => {
    const settled = new AbortController()
    const signal = AbortSignal.any([timeout, cancelled, settled.signal])
    // A parent that waits inside its call cannot answer.
    const settle = agent.oneShot ? undefined : tellParent(core, agent, questions)
    const shown = questions.map((each) => ({
      ...each,
      question: `Agent ${JSON.stringify(agent.name)} asks: ${each.question}`,
    }))
    try {
      const answers = await Promise.any([
        core.host.people.ask(agent.root, shown, signal),
        core.pulse.until(hasMessage, signal).then(() => seeMessage),
      ])
      const given = answers.flatMap(({ selected, custom }) => [...selected, ...(custom ? [custom] : [])])
      if (answers !== seeMessage) settle?.(`A person answered: ${preview(given.join('; '), 300)}`)
      return answers
    } catch {
      cancelled.throwIfAborted()
      const waited = duration(core.kinds.of(agent).settings.approvalTimeoutMs)
      settle?.(`No one answered within ${waited}, and it went on.`)
      throw new MusterError(
        'unanswered',
        `No one answered within ${waited}. Go on with your best judgement, and say in your result what you assumed.`,
      )
    } finally {
      settled.abort()
    }
  })
}
