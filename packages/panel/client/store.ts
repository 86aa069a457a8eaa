/** A value that changes outside React. */
export interface Source<T> {
  get: () => T
  subscribe: (listener: () => void) => () => void
}

export interface Store<T> extends Source<T> {
  update: (change: Partial<T>) => void
}

export function store<T extends object>(value: T): Store<T> {
  const listeners = new Set<() => void>()
  return {
    get: () => value,
    subscribe(listener) {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },
    update(change) {
      value = { ...value, ...change }
      for (const listener of listeners) listener()
    },
  }
}

/** A part of a source, whose listeners hear only of changes to that part. */
export const derived = <T, Part>(source: Source<T>, pick: (value: T) => Part): Source<Part> => ({
  get: () => pick(source.get()),
  subscribe(listener) {
    let last = pick(source.get())
    return source.subscribe(() => {
      const before = last
      last = pick(source.get())
      if (last !== before) listener()
    })
  },
})
