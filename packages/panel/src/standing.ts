import type { Muster } from '@dsh-muster/runtime'
import type { Need } from '@dsh-muster/runtime/need'
import type { Survey } from '@dsh-muster/runtime/survey'
import type { NeedRow, Snapshot } from './protocol.ts'
import { withReason } from './cards.ts'

type Standing = Pick<Snapshot, 'needs' | 'working' | 'spending'>

/** A row that stays the same object costs nothing to compare. */
const rows = new WeakMap<Need, NeedRow>()

function rowOf(need: Need): NeedRow {
  const { reason, ...rest } = need
  const row = rows.get(need) ?? { ...rest, ...withReason(reason), key: `${need.root} ${need.key}` }
  rows.set(need, row)
  return row
}

/** How every conversation stands, and what the one in focus has spent. */
export function standingOf({ agents }: Muster, survey: Survey, focus: string | undefined): Standing {
  const { needs, working } = survey.read()
  const spending: Standing['spending'] = {}
  if (focus) {
    const { tokens, cost, ceiling } = agents.conversations.spending(focus)
    if (ceiling) spending[focus] = { tokens, cost: cost?.amounts, isEstimate: cost?.isEstimate, ceiling }
  }
  return {
    needs: Object.fromEntries(needs.map(rowOf).map((row) => [row.key, row])),
    working: Object.fromEntries(working.map((root) => [root, true])),
    spending,
  }
}
