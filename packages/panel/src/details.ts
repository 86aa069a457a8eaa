import { type AgentRecord, type Muster, MusterError, type Receipt as WholeReceipt } from '@dsh-muster/runtime'
import type { Fence } from '@dsh-muster/runtime/fence'
import { FENCE_ERRORS_IN_PANEL, type PhraseOf, type Refusal, wordWith } from '@dsh-muster/runtime/phrases'
import { usageOf, withReason } from './cards.ts'
import type { Letter, Receipt, ReviewRows, Snapshot } from './protocol.ts'

const LETTERS_SHOWN = 50

/** A refusal of the fence's, less the advice that a model gets with it. */
export const inPanelWords = (phrase: Refusal): string | undefined =>
  phrase.code in FENCE_ERRORS_IN_PANEL
    ? wordWith(FENCE_ERRORS_IN_PANEL, phrase as PhraseOf<typeof FENCE_ERRORS_IN_PANEL>)
    : undefined

/** The whole task. The ledger has it until the agent's log does. */
export async function taskOf(
  { agents, ledger, mail, host }: Muster,
  id: string,
): Promise<string | undefined> {
  const unread = await ledger.patiently(() => {
    if (agents.rootOf(id) === id) throw new MusterError('unknown-agent/page')
    const letter = mail.open(id).find(({ kind }) => kind === 'task')
    return letter && mail.body(letter.id)
  })
  return unread ?? host.children.task(id)
}

function reviewsOf(muster: Muster, { id }: AgentRecord): Snapshot['reviews'] {
  const state = muster.builtPart<Fence>('fence')?.personMerges.stateOf(id)
  if (!state) return {}
  const failure = state.failure && { ...state.failure, message: inPanelWords(state.failure.phrase) ?? '' }
  return { [id]: { ...state, failure } }
}

const shownReceipt = (agent: AgentRecord, receipt: WholeReceipt): Receipt => ({
  check: receipt.check && { ...receipt.check, output: receipt.check.output ?? agent.lastCheck?.passedWith },
  models: Object.keys(agent.tally.usage),
  usage: usageOf(agent),
  unseen: receipt.unseen.map(withReason),
  mergeCheck: receipt.mergeCheck,
  testsChanged: receipt.testsChanged,
  toolCalls: receipt.toolCalls,
  filesWritten: receipt.filesWritten,
  folder: receipt.folder,
  mergesInto: receipt.mergesInto,
  workspaceChanged: receipt.workspaceChanged,
  lastCommands: receipt.lastCommands,
  denied: receipt.denied,
  deniedCount: receipt.deniedCount,
})

/** What only the page that has the agent open needs. */
export function detailsOf(muster: Muster, agent: AgentRecord): Pick<Snapshot, keyof ReviewRows> {
  const { agents, mail } = muster
  const { text, partial, earlierAnswer, textSource, receipt } = agents.views.result(agent, 0, Infinity)
  const letters = mail
    .history(agent.id, LETTERS_SHOWN)
    .map(({ id, sender, kind, key, state, at, summary }): Letter => ({
      id,
      sender,
      isTask: kind === 'task',
      isPost: key?.startsWith('room:') ?? false,
      state: state === 'offered' || state === 'delivered' ? 'seen' : state,
      at,
      summary,
    }))
  return {
    letters: Object.fromEntries(letters.map((letter) => [letter.id, letter])),
    receipts: { [agent.id]: shownReceipt(agent, receipt) },
    results: {
      [agent.id]: {
        text,
        partial,
        isEarlier: earlierAnswer ?? false,
        reasoningOnly: textSource === 'reasoning',
      },
    },
    reviews: receipt.folder ? reviewsOf(muster, agent) : {},
  }
}
