import type { Delta, Snapshot } from './protocol.ts'

type Tables = Record<string, Record<string, unknown>>

const same = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b)

export function deltaBetween(before: Snapshot, after: Snapshot): Delta {
  const delta: Tables = {}
  for (const [table, rows] of Object.entries(after as Tables)) {
    const old = (before as Tables)[table] ?? {}
    const changed = Object.entries(rows).filter(([key, row]) => !same(old[key], row))
    const gone = Object.keys(old).filter((key) => !Object.hasOwn(rows, key))
    if (changed.length + gone.length > 0)
      delta[table] = Object.fromEntries([...changed, ...gone.map((key) => [key, null])])
  }
  return delta
}

/** Tables and rows that the delta leaves alone keep their identity. */
export function applyDelta(before: Snapshot, delta: Delta): Snapshot {
  const after: Tables = { ...before }
  for (const [table, rows] of Object.entries(delta as Tables)) {
    const merged = Object.entries({ ...after[table], ...rows })
    after[table] = Object.fromEntries(merged.filter(([, row]) => row !== null))
  }
  return after as Snapshot
}
