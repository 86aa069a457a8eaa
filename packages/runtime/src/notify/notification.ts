// What the `notify` command reads. docs/unattended.md describes it.
import type { Status } from '../agents/machine/state.ts'
import { countsByStatus, listOf, preview, quoted } from '../format.ts'
import { inert } from '../inert.ts'

const TEXT_CHARS = 400

export interface WordedNeed {
  kind: 'approval' | 'question' | 'ceiling' | 'provider' | 'brake'
  text: string
}

export interface Situation {
  conversation: string
  workspace: string | null
  /** All that waits for a person now. */
  needs: WordedNeed[]
  agents: { name: string; status: Status; unmerged: boolean }[]
}

export interface Notification extends Situation {
  event: 'needs-person' | 'ended'
  /** One line for a person. */
  text: string
  /** Set when a scripted run has ended. */
  run?: { id: string; outcome: string; exitCode: number | null }
}

export const asLine = (text: string): string => inert(preview(text, TEXT_CHARS))

function wordEnding({ agents }: Situation): string {
  const unmerged = agents.filter((agent) => agent.unmerged).map(({ name }) => quoted(name))
  const work = unmerged.length > 0 ? ` Not merged: ${listOf(unmerged, 5)}.` : ''
  return `All work has ended: ${countsByStatus(agents)}.${work}`
}

/** `news` are the needs that the person has not been told of. */
export function notificationOf(situation: Situation, news: WordedNeed[], hasEnded: boolean): Notification {
  const parts = [...news.map(({ text }) => text), ...(hasEnded ? [wordEnding(situation)] : [])]
  return { event: hasEnded ? 'ended' : 'needs-person', text: asLine(parts.join(' ')), ...situation }
}
