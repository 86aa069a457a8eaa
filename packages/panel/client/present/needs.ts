import type { NeedRow } from '../../src/protocol.ts'
import type { Dismissed, Shown } from './agents.ts'

/** In the order of the list: what holds work up comes before what has ended. */
const LOOKS: Record<NeedRow['kind'], Shown> = {
  approval: 'asks',
  question: 'asks',
  ceiling: 'paused',
  provider: 'paused',
  outage: 'waiting',
  wakes: 'paused',
  'held-room': 'paused',
  'paused-group': 'paused',
  brake: 'paused',
  check: 'failed',
  failed: 'failed',
  interrupted: 'interrupted',
  conflict: 'interrupted',
  unmerged: 'idle',
}
const ORDER = Object.keys(LOOKS)

export const lookOf = ({ kind }: NeedRow): Shown => LOOKS[kind]

export const isAsk = ({ kind }: NeedRow): boolean => kind === 'approval' || kind === 'question'

/** An agent's entry and its row in the tree are dismissed as one. */
export const dismissalOf = ({ agent, key, stamp }: NeedRow): [string, number] => [agent?.id ?? key, stamp]

function isDismissed(need: NeedRow, dismissed: Dismissed): boolean {
  const [id, stamp] = dismissalOf(need)
  return !isAsk(need) && dismissed[id] === stamp
}

export const listed = (needs: Record<string, NeedRow>, dismissed: Dismissed): NeedRow[] =>
  Object.values(needs)
    .filter((need) => !isDismissed(need, dismissed))
    .sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind) || b.stamp - a.stamp)

export interface Standing {
  needs: NeedRow[]
  /** The conversations whose work has not ended. */
  working: string[]
}

export interface News {
  needs: NeedRow[]
  ended: string[]
}

/** Finds what has come about since the standing that it starts from, and finds nothing twice. */
export class NewsFinder {
  #told: Map<string, NeedRow>
  #working: Set<string>

  constructor({ needs, working }: Standing) {
    this.#told = new Map(needs.map((need) => [need.key, need]))
    this.#working = new Set(working)
  }

  /** Work may begin and end between two calls of `take`. */
  sawWork(working: string[]): void {
    for (const root of working) this.#working.add(root)
  }

  take({ needs, working }: Standing): News {
    const news = needs.filter(({ key }) => !this.#told.has(key))
    // An agent's ending never comes again, but its entry can: unmerged work is left out while its parent works.
    const endings = [...this.#told].filter(([, need]) => need.agent && !isAsk(need))
    this.#told = new Map([...endings, ...needs.map((need) => [need.key, need] as const)])
    // Work that the ceiling or the provider holds has not ended.
    const held = needs.filter(({ kind }) => kind === 'ceiling' || kind === 'provider').map(({ root }) => root)
    const ended = [...this.#working].filter((root) => !working.includes(root) && !held.includes(root))
    this.#working = new Set(working)
    return { needs: news, ended }
  }
}
