import { parseJson } from '@dsh-muster/runtime/json'

const CHUNK = /^\{"type":"assistant\/chunk","seq":(\d+),"time":\d+,"data":\{/
const PACKED = /^\{"type":"([a-z-]+-chunks)","seq0":(\d+),"time0":\d+,"data":\{[^[]*"dt":\[([\d,-]+)\]/
const MESSAGE = /^\{"type":"assistant\/message","seq":\d+,"time":\d+,"data":\{/
const USAGE = Buffer.from(',"usage":')
const STREAM = Buffer.from(',"stream":[')
const CLOSING_BRACE = 0x7d

/**
 * The row less what comes before its usage, and less the copy of the stream that follows it in later formats.
 * A `usage` at another depth leaves brackets unmatched, and gives nothing.
 */
function onlyUsage(opening: string, line: Buffer): unknown {
  const stream = line.indexOf(STREAM)
  const comma = line.lastIndexOf(USAGE, stream)
  if (comma === -1) return undefined
  const rest =
    stream === -1 ? line.toString('utf8', comma + 1) : `${line.toString('utf8', comma + 1, stream)}}}`
  return parseJson(opening + rest)
}

/**
 * What the model wrote is most of a log, and no check reads it. In a compressed one, where checksums
 * vouch for the bytes, only the numbers of its rows are read. Undefined for a row that must be parsed whole.
 */
export function skimRow(line: Buffer): unknown {
  if (line[line.length - 1] !== CLOSING_BRACE) return undefined
  const start = line.toString('latin1', 0, 80)
  const [, seq] = CHUNK.exec(start) ?? []
  if (seq) return { type: 'assistant/chunk', seq: Number(seq) }
  const [opening] = MESSAGE.exec(start) ?? []
  if (opening) return onlyUsage(opening, line)
  if (!start.includes('"seq0":')) return undefined
  const [, type, seq0, steps] = PACKED.exec(line.toString('latin1', 0, line.indexOf(']') + 1)) ?? []
  return type && steps ? { type, seq0: Number(seq0), data: { dt: steps.split(',') } } : undefined
}
