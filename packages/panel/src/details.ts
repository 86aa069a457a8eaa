import type { AgentRecord, Muster } from '@dsh-muster/runtime'
import { usageOf, withReason } from './cards.ts'
import type { Letter, Snapshot } from './protocol.ts'

const LETTERS_SHOWN = 50

/** What only the page that has the agent open needs. */
export function detailsOf(
  { agents, mail }: Muster,
  agent: AgentRecord,
): Pick<Snapshot, 'letters' | 'receipts' | 'results'> {
  const { text, partial, textSource, receipt } = agents.views.result(agent, 0, Infinity)
  const {
    check,
    mergeCheck,
    testsChanged,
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
        check,
        mergeCheck,
        testsChanged,
        models: Object.keys(agent.tally.usage),
        usage: usageOf(agent),
        toolCalls,
        filesWritten,
        unseen: unseen.map(withReason),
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
