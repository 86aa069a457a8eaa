import { readStored, writeStored } from './storage.ts'
import { store, type Store } from './store.ts'

/** Text that is typed and not yet sent. In a room, `to` is the one member that it is meant for. */
export interface Draft {
  text: string
  to?: string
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
