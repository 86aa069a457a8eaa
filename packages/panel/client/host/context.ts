import type { ComponentType } from 'react'
import { derived, type Source } from '../store.ts'

export interface Observable<T> {
  getSnapshot: () => T
  subscribe: (listener: () => void) => () => void
}

/** A place in a slot: by `id` in a list, by `key` where the host picks one view. The lowest `priority` wins a key. */
type Seat = { name: string } & ({ id: string; order: number } | { key: string; priority?: number })

/** What every context of the host's page has. */
export interface Scope {
  effect: (setup: () => () => void) => void
  /** Runs `setup` for as long as the host has these services, which may be never. */
  inject: <Services>(services: (keyof Services)[], setup: (scope: Scope & Services) => void) => void
  slots: {
    inject: (slot: string, register: () => unknown) => void
    register: <Props>(seat: Seat, view: ComponentType<Props>) => unknown
  }
}

/** Puts a view in a slot, if and when the host has that slot. */
export const fill = <Props>({ slots }: Scope, seat: Seat, view: ComponentType<Props>): void =>
  slots.inject(seat.name, () => slots.register(seat, view))

export const sourceOf = <T, Part>(observable: Observable<T>, pick: (value: T) => Part): Source<Part> =>
  derived(
    { get: () => observable.getSnapshot(), subscribe: (listener) => observable.subscribe(listener) },
    pick,
  )
