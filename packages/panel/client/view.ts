import type { Focus } from '../src/protocol.ts'
import type { Dismissed, Filter } from './present/agents.ts'
import { readStored, writeStored } from './storage.ts'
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
  roomTab: 'posts' | 'tasks' | 'members' | 'events' | 'transcript'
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

/** The view outlasts a reload of its tab. What is dismissed is so in every tab. */
export function openView(): Store<View> {
  const ofAllTabs = () => readStored<View>('localStorage', KEY)
  const view = store({ ...FRESH, ...readStored<View>('sessionStorage', KEY), ...ofAllTabs() })
  view.subscribe(() => {
    const { dismissed, ...ofThisTab } = view.get()
    writeStored('sessionStorage', KEY, ofThisTab)
    writeStored('localStorage', KEY, { dismissed })
  })
  addEventListener('storage', ({ key }) => key === KEY && view.update({ ...ofAllTabs() }))
  return view
}

export const focusOf = ({ open, tab, agent, room }: View, conversation: string | undefined): Focus => ({
  conversation,
  agent: open ? agent : undefined,
  room: open && tab === 'rooms' ? room : undefined,
})
