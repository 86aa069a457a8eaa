import * as z from 'zod'
import { InputError } from '../problem.ts'
import { LineSplitter, readRecords } from './lines.ts'
import type { LogSource } from './source.ts'
import { firstFrame } from './zstd.ts'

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
  const first = (await peek(source)) ?? (await streamFirstRecord(source))
  const header = Header.safeParse(first)
  if (header.success) return header.data
  const versioned = Versioned.safeParse(first)
  if (versioned.success) requireKnownFormat(versioned.data.version)
  throw new InputError('unreadable', 'it does not start with a session header (one line of JSON in UTF-8)')
}

/** The host gives the header a small frame of its own, so that thousands can be read without a stream each. */
async function peek(source: LogSource): Promise<unknown> {
  const records: unknown[] = []
  for await (const chunk of source.chunks(1024)) {
    const text = source.compressed ? firstFrame(chunk) : chunk
    if (text) new LineSplitter((value) => records.push(value)).push(text)
    break
  }
  return records[0]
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
