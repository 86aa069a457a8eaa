import { type AgentRecord, type Muster, type Reason, wordReason } from '@dsh-muster/runtime'
import { preview } from '@dsh-muster/runtime/text'
import type { AgentCard, Receipt, WithReason } from './protocol.ts'

const GIST_CHARS = 140

/** The page gets a reason in English, and as a code for other languages. */
export const withReason = (cause: Reason | undefined): WithReason => ({ reason: wordReason(cause), cause })

export function usageOf({ tally }: AgentRecord): Receipt['usage'] {
  const sum = (part: keyof Receipt['usage']): number =>
    Object.values(tally.usage).reduce((total, each) => total + each[part], 0)
  return { input: sum('input'), cached: sum('cached'), output: sum('output') }
}

/** A group member with nothing to say ends its turn with the word IDLE. */
const gistOf = (answer: string): string =>
  answer.trim() === 'IDLE'
    ? ''
    : preview(answer.slice(0, GIST_CHARS * 4).replaceAll(/^#+ |\*\*|`/gm, ''), GIST_CHARS)

export function cardOf(
  { agents: { views }, delivery }: Muster,
  agent: AgentRecord,
  elsewhere: boolean,
): AgentCard {
  const { id, root, parent, name, row, status, reason, oneShot, launched } = agent
  const { createdAt, since, activeAt, workedMs, history, tally, spent } = agent
  const { input, output } = usageOf(agent)
  const cost = views.cost(agent)
  return {
    id,
    root,
    parent,
    name,
    row,
    status,
    ...withReason(reason),
    asks: agent.phase.name === 'in-turn' && agent.phase.openQuestions > 0,
    unfenced: agent.unfenced,
    work: views.work(agent),
    tool: views.openCall(agent),
    gist: status === 'done' ? gistOf(views.answer(agent)?.text ?? '') : undefined,
    oneShot,
    launched,
    elsewhere,
    createdAt,
    since,
    activeAt,
    workedMs,
    history: [...history],
    tokens: input + output + tally.estimated,
    spent,
    budget: views.budget(agent),
    cost: cost?.amounts,
    isEstimate: cost?.isEstimate,
    pending: delivery.pendingMessages(id).length,
  }
}
