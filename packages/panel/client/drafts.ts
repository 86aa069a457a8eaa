import type { RoomCard } from '../src/protocol.ts'
import { readStored, writeStored } from './storage.ts'
import { store, type Store } from './store.ts'

/** Text that is typed and not yet sent. In a room, `to` is the one member that it is meant for. */
export interface Draft {
  text: string
  to?: string
  /** For a new member of a group. */
  ownCopy?: boolean
}

/** By the field that each is written in. */
export type Drafts = Record<string, Draft | undefined>

const KEY = 'dsh-muster.drafts'

/** What is typed outlasts a change of screen and a reload. */
export function openDrafts(): Store<Drafts> {
  const drafts = store<Drafts>({ ...readStored<Drafts>('sessionStorage', KEY) })
  drafts.subscribe(() => {
    const typed = Object.entries(drafts.get()).filter(([, draft]) => draft?.text)
    writeStored('sessionStorage', KEY, Object.fromEntries(typed))
  })
  return drafts
}

const IN_ROOM = 'room-field '

/** It has the room's name, which outlasts the room only here. */
export const roomDraftKey = ({ session, id, name }: RoomCard, field: string): string =>
  IN_ROOM + JSON.stringify([session, id, name, field])

interface Unsent {
  room: string
  name: string
  keys: string[]
  text: string
}

/** All that is typed in each room of a conversation. */
export function unsentIn(drafts: Drafts, session: string): Unsent[] {
  const found = new Map<string, Unsent>()
  for (const [key, draft] of Object.entries(drafts)) {
    if (!key.startsWith(IN_ROOM) || !draft?.text.trim()) continue
    const [owner, room, name] = JSON.parse(key.slice(IN_ROOM.length)) as [string, string, string]
    if (owner !== session) continue
    const { keys = [], text } = found.get(room) ?? {}
    found.set(room, { room, name, keys: [...keys, key], text: text ? `${text}\n${draft.text}` : draft.text })
  }
  return [...found.values()]
}
