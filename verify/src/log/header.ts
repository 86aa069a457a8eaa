import * as z from 'zod'
import { InputError } from '../problem.ts'
import { LineSplitter, readRecords } from './lines.ts'
import type { LogSource } from './source.ts'
import { decodeAtOnce, firstFrame } from './zstd.ts'

const FORMATS = [0, 2, 3, 4]

const Header = z.object({
  type: z.literal('session'),
  version: z.number(),
  id: z.string(),
  createdAt: z.number().optional(),
  cwd: z.string().optional(),
  parentSession: z.string().nullish(),
  origin: z.string().nullish(),
  delegationDepth: z.int().min(0).optional(),
  agentPreset: z.string().nullish(),
  seedLength: z.int().min(0).optional(),
  isSeeded: z.boolean().optional(),
})

export type Header = z.infer<typeof Header>

const Versioned = Header.pick({ type: true, version: true })

export function requireKnownFormat(version: number): void {
  if (FORMATS.includes(version)) return
  throw new InputError('unknown-format', `log format ${version} is unknown; known are ${FORMATS.join(', ')}`)
}

/** Reads a log's first record and no more. The format may be one whose events cannot be read. */
export async function readHeader(source: LogSource): Promise<Header> {
  const first = (await peek([source]))[0] ?? (await streamFirstRecord(source))
  const header = Header.safeParse(first)
  if (header.success) return header.data
  const versioned = Versioned.safeParse(first)
  if (versioned.success) requireKnownFormat(versioned.data.version)
  throw new InputError('unreadable', 'it does not start with a session header (one line of JSON in UTF-8)')
}

/** The headers that can be had cheaply, by id. A log whose header is not among them needs `readHeader`. */
export async function peekHeaders(sources: LogSource[]): Promise<Map<string, Header>> {
  const headers = (await peek(sources)).flatMap((record) => Header.safeParse(record).data ?? [])
  return new Map(headers.map((header) => [header.id, header]))
}

/** The host gives the header a small frame of its own, so that thousands can be read without a stream each. */
async function peek(sources: LogSource[]): Promise<unknown[]> {
  const records: unknown[] = []
  const splitter = new LineSplitter((value) => records.push(value))
  const frames: Buffer[] = []
  for (const source of sources) {
    const start = await startOf(source)
    if (source.compressed) frames.push(firstFrame(start))
    else splitter.push(start.subarray(0, start.indexOf('\n') + 1))
  }
  if (frames.length > 0) splitter.push(decodeAtOnce(frames))
  return records
}

async function startOf(source: LogSource): Promise<Buffer> {
  try {
    for await (const chunk of source.chunks(1024)) return chunk
  } catch {
    // The full read that follows names the cause.
  }
  return Buffer.alloc(0)
}

async function streamFirstRecord(source: LogSource): Promise<unknown> {
  const records: unknown[] = []
  await readRecords(source, (value) => {
    records.push(value)
    throw new Error('The first record is enough')
  }).catch((cause: unknown) => {
    if (records.length === 0) throw cause
  })
  return records[0]
}
