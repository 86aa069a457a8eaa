/** What every row has. Checked by hand, since most rows are stream chunks that need nothing more. */
export interface Row {
  type: string
  seq?: unknown
  seq0?: unknown
  time?: unknown
  surfaceOp?: unknown
  data?: { dt?: { length?: unknown } | null } | null
}

export const isRow = (value: unknown): value is Row =>
  typeof value === 'object' && value !== null && 'type' in value && typeof value.type === 'string'

/** How many events a row stands for: a packed row has a time step between each two of its chunks. */
export function eventsIn({ seq0, data }: Row): number {
  const steps = data?.dt?.length
  return seq0 !== undefined && typeof steps === 'number' ? steps + 1 : 1
}
