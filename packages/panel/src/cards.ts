import {
  type AgentRecord,
  goesOnWithAll,
  isActive,
  isPausedWithOthers,
  type Muster,
  type Reason,
  type Tree,
  wasStoppedWithOthers,
  wordReason,
} from '@dsh-muster/runtime'
import { preview } from '@dsh-muster/runtime/text'
import type { AgentCard, Receipt, WithReason } from './protocol.ts'

const GIST_CHARS = 140
/** What is only noise on one line: the marks of headings, bold and code, and a table's rule and outer bars. */
const MARKUP = /^#+ |\*\*|`|^\|[-|: ]+$|^\||\|$/gm

/** The page gets a reason in English, and as a code for other languages. */
export const withReason = (cause: Reason | undefined): WithReason => ({ reason: wordReason(cause), cause })

export function usageOf({ tally }: AgentRecord): Receipt['usage'] {
  const sum = (part: keyof Receipt['usage']): number =>
    Object.values(tally.usage).reduce((total, each) => total + each[part], 0)
  return { input: sum('input'), cached: sum('cached'), output: sum('output') }
}

/** A group member with nothing to say ends its turn with the word IDLE. */
const gistOf = (answer: string): string =>
  answer.trim() === 'IDLE' ? '' : preview(answer.slice(0, GIST_CHARS * 4).replaceAll(MARKUP, ''), GIST_CHARS)

/** What the host would accept for an agent, so that the page offers that and nothing else. */
function offersFor({ agents: { steering } }: Muster, tree: Tree, agent: AgentRecord): Partial<AgentCard> {
  if (isActive(agent)) return { stoppable: true }
  if (steering.isRetired(agent)) return { retired: true }
  const next = steering.nextStepFor(tree, agent)
  return {
    next,
    stoppable: isPausedWithOthers(agent) || undefined,
    goesOnWithAll: goesOnWithAll(agent) || undefined,
    stoppedWithOthers: (next && wasStoppedWithOthers(agent)) || undefined,
    spentAbove: steering.spentAbove(tree, agent)?.name,
  }
}

export function cardOf(muster: Muster, tree: Tree, agent: AgentRecord, elsewhere: boolean): AgentCard {
  const {
    agents: { views },
    delivery,
  } = muster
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
    check: agent.lastCheck?.verdict,
    ...(!elsewhere && offersFor(muster, tree, agent)),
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
