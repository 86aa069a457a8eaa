import type { Host } from '../host/host.ts'
import { unlessUnreadable } from '../ledger/failures.ts'
import type { Delivery } from '../mail/delivery.ts'
import type { Letter } from '../mail/letter.ts'
import type { Alerts } from './alerts.ts'
import type { Ownership } from './ownership.ts'
import type { AgentStore } from './store.ts'
import type { AgentTypes } from './types.ts'
import type { Unattended } from './unattended.ts'

interface Needs {
  host: Pick<Host, 'sessions'>
  delivery: Delivery
  store: AgentStore
  ownership: Ownership
  types: AgentTypes
  unattended: Unattended
  alerts: Alerts
}

const isNotice = ({ kind }: Letter): boolean => kind === 'notice'

/** Holds a root to `maxUnattendedWakes`. A held notice is not changed, so it wakes the root once a person has spoken. */
export class Wakes {
  readonly #needs: Needs

  constructor(needs: Needs) {
    this.#needs = needs
  }

  /** The letters that a conversation is woken for now. */
  due(id: string): Letter[] {
    const asking = this.#asking(id)
    return this.#areHeld(id, asking) ? asking.filter((letter) => !isNotice(letter)) : asking
  }

  has(id: string): boolean {
    return this.due(id).length > 0
  }

  /** A root makes a request for its mail. That counts if only notices ask for it. */
  count(root: string): void {
    const { store, types, alerts } = this.#needs
    if (!this.due(root).every(isNotice)) return
    const wakes = store.wakes(root) + 1
    store.setWakes(root, wakes)
    if (wakes === types.lowest('maxUnattendedWakes')) alerts.lastWake(root, wakes)
  }

  /** Stores whether notices are held, for those who tell a person. A root that is in a turn may yet read them. */
  noteHeld(root: string): void {
    const { host, ownership, unattended } = this.#needs
    const areHeld = !host.sessions.isRunning(root) && this.#areHeld(root, this.#asking(root))
    if (areHeld === (unattended.of(root).outOfWakes ?? false) || ownership.isBusyElsewhere(root)) return
    unattended.note(root, { outOfWakes: areHeld || undefined })
  }

  #asking(id: string): Letter[] {
    return this.#needs.delivery.due(id).filter(({ wake }) => wake)
  }

  #areHeld(id: string, letters: Letter[]): boolean {
    const { store, types } = this.#needs
    if (!letters.some(isNotice)) return false
    return (unlessUnreadable(() => store.wakes(id)) ?? 0) >= types.lowest('maxUnattendedWakes')
  }
}
