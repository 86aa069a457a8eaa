import { oneLine } from '@dsh-muster/runtime/text'
import type { Choice, Letter, Protocol, ShownFile, Side } from '../../src/protocol.ts'

/** What the person has decided so far. */
export interface Picks {
  /** By path. */
  unticked: ReadonlySet<string>
  /** By the file's stamp, so that a side is chosen anew when either side changes. */
  sides: Readonly<Record<string, Side>>
}

export const NO_PICKS: Picks = { unticked: new Set(), sides: {} }

export const isTroubled = ({ conflict, markers }: ShownFile): boolean => Boolean(conflict ?? markers)

/** The sides that would let the file be merged. */
export function sidesOf({ conflict, markers }: ShownFile): Side[] {
  if (markers) return markers === 'other' && conflict?.kind !== 'blocked' ? ['theirs'] : []
  if (!conflict) return []
  return conflict.kind === 'blocked' ? ['ours'] : ['ours', 'theirs']
}

/** Those that need a decision come first. */
export const inReadingOrder = (files: readonly ShownFile[]): ShownFile[] =>
  files.toSorted((a, b) => Number(isTroubled(b)) - Number(isTroubled(a)))

export function ticking(picks: Picks, paths: readonly string[], isTicked: boolean): Picks {
  const unticked = new Set(picks.unticked)
  for (const path of paths) unticked[isTicked ? 'delete' : 'add'](path)
  return { ...picks, unticked }
}

/** The ticked files with their sides, and how many of them still need one. */
export function chosenOf(
  files: readonly ShownFile[],
  { unticked, sides }: Picks,
): { files: Choice['files']; unsettled: number } {
  const ticked = files.filter(({ path }) => !unticked.has(path))
  return {
    files: ticked.map(({ path, stamp }) => ({ path, side: sides[stamp] })),
    unsettled: ticked.filter((file) => isTroubled(file) && !sides[file.stamp]).length,
  }
}

const TASK_CHARS = 100

/** The letters less the task. From the host's own tools it comes as the first of them, and looks like a person's. */
export function besidesTask(letters: readonly Letter[], task: string | undefined): Letter[] {
  const start = task && oneLine(task).slice(0, TASK_CHARS)
  return letters.filter(
    ({ isTask, summary }, index) => !isTask && !(index === 0 && start && summary.startsWith(start)),
  )
}

const PROTOCOLS: Protocol['type'][] = [
  'plan_approval_request',
  'plan_approval_response',
  'shutdown_request',
  'shutdown_response',
]

/** A summary may end in the middle of its JSON, so that is not parsed. `lead` says who wrote in which room. */
export function protocolIn({ summary, isPost }: Letter): (Protocol & { lead: string }) | undefined {
  const [, lead, json = ''] = (isPost && /^([^{]*: )(\{.*)$/.exec(summary)) || []
  const named = /"type"\s*:\s*"\s*(\w+)/.exec(json)?.[1]?.toLowerCase()
  const type = PROTOCOLS.find((each) => each === named)
  if (!type || lead === undefined) return undefined
  const note = /"(?:plan|feedback|reason)"\s*:\s*"((?:[^"\\]|\\.)*)/.exec(json)?.[1] ?? ''
  return {
    lead,
    type,
    approve: /"approve"\s*:\s*true/.test(json),
    note: note.replaceAll(/\\[nrt]/g, ' ').replaceAll(/\\(["\\/])/g, '$1'),
  }
}
