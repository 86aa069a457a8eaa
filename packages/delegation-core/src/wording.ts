import { frame, listOf, preview } from '@dsh-muster/runtime/text'
import type { Run } from './format.ts'
import { inFlight } from './status.ts'

export const DESCRIPTIONS = {
  delegate:
    'Hand a question to a background agent that reads and searches files and has no shell. Returns an id at once. ' +
    'A <task-notification> tells you when it ends, so keep working or end your turn, and do not poll.',
  prompt: 'The whole question; the agent sees nothing of this conversation.',
  read: "Read a delegation's saved result. Never waits.",
  offset: 'nextOffset of the previous page.',
  list: "List this conversation's delegations, saved and in flight.",
}

/** What a run is told after its question. */
export const READ_ONLY_NOTE =
  'This run is read-only, whatever the file policy allows others. It has no shell, and nobody can answer questions. Your last message is saved as the result: put the whole answer in it.'

export const notification = ({ id, status }: Pick<Run, 'id' | 'status'>): string =>
  frame('task-notification', {}, `Delegation ${id}: ${status}. Use delegation_read.`)

const BRIEF_LINES = 12

/** What a parent must still know once its history is compacted. */
export function brief(runs: readonly Run[], parent: string): string | undefined {
  const own = runs.filter((run) => run.parent === parent)
  const open = [...own.filter(inFlight), ...own.filter((run) => !inFlight(run) && !run.readAt)]
  if (open.length === 0) return undefined
  const lines = open
    .slice(0, BRIEF_LINES)
    .map(
      (run) => `- ${run.id} (${run.status}${inFlight(run) ? '' : ', unread'}): ${preview(run.prompt, 100)}`,
    )
  const others = open.slice(BRIEF_LINES).map(({ id }) => id)
  if (others.length > 0) lines.push(`- and ${listOf(others, BRIEF_LINES)}; see delegation_list`)
  return ['Your delegations, in flight or unread (use delegation_read):', ...lines].join('\n')
}
