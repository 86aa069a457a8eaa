import type { Focus } from '../src/protocol.ts'
import type { Dismissed, Filter } from './present/agents.ts'
import { store, type Store } from './store.ts'

/** What the person has chosen. */
export interface View {
  open: boolean
  tab: 'agents' | 'rooms'
  scope: 'conversation' | 'all'
  layout: 'list' | 'timeline'
  filter?: Filter
  agent?: string
  room?: string
  roomTab: 'posts' | 'tasks' | 'events'
  dismissed: Dismissed
}

const KEY = 'dsh-muster.panel'
const FRESH: View = {
  open: false,
  tab: 'agents',
  roomTab: 'posts',
  scope: 'conversation',
  layout: 'list',
  dismissed: {},
}

/** A browser may refuse its storage, and the panel then only forgets. */
function tolerantly<T>(access: () => T): T | undefined {
  try {
    return access()
  } catch {
    return undefined
  }
}

const read = (storage: () => Storage): Partial<View> | undefined =>
  tolerantly(() => JSON.parse(storage().getItem(KEY) ?? '{}') as Partial<View>)

/** The view outlasts a reload of its tab. What is dismissed is so in every tab. */
export function openView(): Store<View> {
  const view = store({ ...FRESH, ...read(() => sessionStorage), ...read(() => localStorage) })
  view.subscribe(() => {
    const { dismissed, ...ofThisTab } = view.get()
    tolerantly(() => {
      sessionStorage.setItem(KEY, JSON.stringify(ofThisTab))
      localStorage.setItem(KEY, JSON.stringify({ dismissed }))
    })
  })
  addEventListener('storage', ({ key }) => key === KEY && view.update({ ...read(() => localStorage) }))
  return view
}

export const focusOf = ({ open, tab, agent, room }: View, conversation: string | undefined): Focus => ({
  conversation,
  agent: open ? agent : undefined,
  room: open && tab === 'rooms' ? room : undefined,
})
