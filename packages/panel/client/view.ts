import type { Focus, Snapshot } from '../src/protocol.ts'
import type { Dismissed, Filter } from './present/agents.ts'
import { readStored, writeStored } from './storage.ts'
import { type Source, store, type Store } from './store.ts'

/** What the person has chosen. */
export interface View {
  open: boolean
  tab: 'needs' | 'agents' | 'rooms'
  scope: 'conversation' | 'all'
  layout: 'list' | 'timeline'
  filter?: Filter
  agent?: string
  room?: string
  /** The room that was opened from the list of what needs the person, where Back then leads. */
  needyRoom?: string
  roomTab: 'posts' | 'tasks' | 'members' | 'events' | 'transcript'
  dismissed: Dismissed
  /** They have asked for the browser's notifications. */
  notify: boolean
}

const KEY = 'dsh-muster.panel'
const FRESH: View = {
  open: false,
  tab: 'agents',
  roomTab: 'posts',
  scope: 'conversation',
  layout: 'list',
  dismissed: {},
  notify: false,
}

export const NEEDS_LIST: Partial<View> = { open: true, tab: 'needs', agent: undefined }

/** The view outlasts a reload of its tab. What is dismissed, and whether to notify, holds in every tab. */
export function openView(): Store<View> {
  const ofAllTabs = () => readStored<View>('localStorage', KEY)
  const view = store({ ...FRESH, ...readStored<View>('sessionStorage', KEY), ...ofAllTabs() })
  view.subscribe(() => {
    const { dismissed, notify, ...ofThisTab } = view.get()
    writeStored('sessionStorage', KEY, ofThisTab)
    writeStored('localStorage', KEY, { dismissed, notify })
  })
  addEventListener('storage', ({ key }) => key === KEY && view.update({ ...ofAllTabs() }))
  return view
}

/** An agent's screen is left when the chat goes to a conversation outside that agent's tree. */
export function leaveWithChat(
  view: Store<View>,
  conversation: Source<string | undefined>,
  cards: () => Snapshot['agents'],
): () => void {
  let last = conversation.get()
  return conversation.subscribe(() => {
    const [before, now] = [last, conversation.get()]
    // The host has none while the page loads, and for a moment between two.
    if (now === undefined) return
    last = now
    const { agent } = view.get()
    if (agent === undefined || before === undefined || before === now) return
    if (cards()[agent]?.root !== (cards()[now]?.root ?? now)) view.update({ agent: undefined })
  })
}

export const focusOf = ({ open, tab, agent, room }: View, conversation: string | undefined): Focus => ({
  conversation,
  agent: open ? agent : undefined,
  room: open && tab === 'rooms' ? room : undefined,
})
