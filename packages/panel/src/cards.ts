import type { Muster } from '@dsh-muster/runtime'
import { type AgentRecord, budgetOf, costOf, isActive, pendingFor } from '@dsh-muster/runtime/oversight'
import { preview } from '@dsh-muster/runtime/text'
import type { AgentCard, Letter, Receipt, Snapshot } from './protocol.ts'

const LETTERS_SHOWN = 50
const GIST_CHARS = 140

/** Who works on a conversation's agents: this host, another that is alive, or none. */
export type Keeper = 'here' | 'elsewhere' | 'gone'

function usageOf({ tally }: AgentRecord): Receipt['usage'] {
  const sum = (part: keyof Receipt['usage']): number =>
    Object.values(tally.usage).reduce((total, each) => total + each[part], 0)
  return { input: sum('input'), cached: sum('cached'), output: sum('output') }
}

/** A group member with nothing to say ends its turn with the word IDLE. */
const gistOf = (answer: string): string =>
  answer.trim() === 'IDLE'
    ? ''
    : preview(answer.slice(0, GIST_CHARS * 4).replaceAll(/^#+ |\*\*|`/gm, ''), GIST_CHARS)

/** The ledger still says that it is at work, and will until a host takes its conversation up. */
function cutOff({ status, since, activeAt, workedMs, history }: AgentRecord): Partial<AgentCard> {
  return {
    status: 'interrupted',
    reason: 'the host went down under it',
    since: activeAt,
    workedMs: workedMs + (status === 'queued' ? 0 : activeAt - since),
    history: [...history, [activeAt, 'interrupted']],
  }
}

export function cardOf({ agents: { core } }: Muster, agent: AgentRecord, keeper: Keeper): AgentCard {
  const { id, root, parent, name, row, status, reason, oneShot, launched } = agent
  const { createdAt, since, activeAt, workedMs, history, tally, spent } = agent
  const run = core.runs.get(id)
  const { input, output } = usageOf(agent)
  return {
    id,
    root,
    parent,
    name,
    row,
    status,
    reason,
    asks: status === 'waiting' && Boolean(run?.questions),
    unfenced: agent.unfenced,
    tool: status === 'running' && run?.calls.size ? run.activity : undefined,
    gist: status === 'done' ? gistOf(core.store.answer(id)?.text ?? '') : undefined,
    oneShot,
    launched,
    elsewhere: keeper === 'elsewhere',
    createdAt,
    since,
    activeAt,
    workedMs,
    history: [...history],
    tokens: input + output + tally.estimated,
    spent,
    budget: agent.governed ? budgetOf(core, agent) : undefined,
    cost: costOf(tally, core.kinds.of(agent).settings.prices),
    pending: pendingFor(core, agent).length,
    ...(keeper === 'gone' && isActive(agent) && cutOff(agent)),
  }
}

/** What only the page that has the agent open needs. */
export function detailsOf(
  { agents, mail }: Muster,
  agent: AgentRecord,
): Pick<Snapshot, 'letters' | 'receipts' | 'results'> {
  const { text, partial, textSource, receipt } = agents.result(agent, 0, Infinity)
  const {
    toolCalls,
    filesWritten,
    unseen,
    folder,
    mergesInto,
    workspaceChanged,
    lastCommands,
    denied,
    deniedCount,
  } = receipt
  const letters = mail
    .history(agent.id, LETTERS_SHOWN)
    .map(({ id, sender, kind, state, at, summary }): Letter => ({
      id,
      sender,
      isTask: kind === 'task',
      state: state === 'offered' || state === 'delivered' ? 'seen' : state,
      at,
      summary,
    }))
  return {
    letters: Object.fromEntries(letters.map((letter) => [letter.id, letter])),
    receipts: {
      [agent.id]: {
        models: Object.keys(agent.tally.usage),
        usage: usageOf(agent),
        toolCalls,
        filesWritten,
        unseen,
        folder,
        mergesInto,
        workspaceChanged,
        lastCommands,
        denied,
        deniedCount,
      },
    },
    results: { [agent.id]: { text, partial, reasoningOnly: textSource === 'reasoning' } },
  }
}
