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

const CHUNK = /^\{"type":"assistant\/chunk","seq":(\d+),"time":\d+,"data":\{/
const PACKED = /^\{"type":"([a-z-]+-chunks)","seq0":(\d+),"time0":\d+,"data":\{[^[]*"dt":\[([\d,-]+)\]/
const CLOSING_BRACE = 0x7d

/**
 * Stream chunks only repeat the message that follows them, yet are half of a log. In a compressed one,
 * where checksums vouch for the bytes, their numbers are all that is read.
 */
export function skimChunkRow(line: Buffer): Row | undefined {
  if (line[line.length - 1] !== CLOSING_BRACE) return undefined
  const start = line.toString('latin1', 0, 80)
  const [, seq] = CHUNK.exec(start) ?? []
  if (seq) return { type: 'assistant/chunk', seq: Number(seq) }
  if (!start.includes('"seq0":')) return undefined
  const [, type, seq0, steps] = PACKED.exec(line.toString('latin1', 0, line.indexOf(']') + 1)) ?? []
  return type && steps ? { type, seq0: Number(seq0), data: { dt: steps.split(',') } } : undefined
}
