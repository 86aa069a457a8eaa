import { MusterError } from '@dsh-muster/runtime/errors'
import { parseDocument } from 'yaml'
import * as z from 'zod/mini'

const FORMAT = 'muster-delegation'
const VERSION = 1

const Stamp = z.object({ format: z.literal(FORMAT), version: z.number() })

const Header = z.object({
  id: z.string(),
  agent: z.string(),
  status: z.enum(['queued', 'running', 'waiting', 'done', 'failed', 'paused', 'stopped', 'interrupted']),
  reason: z.optional(z.string()),
  createdAt: z.iso.datetime(),
  startedAt: z.optional(z.iso.datetime()),
  endedAt: z.optional(z.iso.datetime()),
  readAt: z.optional(z.iso.datetime()),
  parent: z.string(),
  session: z.optional(z.string()),
  receipt: z.optional(z.string()),
  prompt: z.string(),
})

/** One delegation, as its file holds it. */
export type Run = z.infer<typeof Header> & { result: string }
export type Status = Run['status']

export function serialize(run: Run): string {
  // JSON is YAML with one line a value, so no prompt can end the header or add to it.
  const header = Object.entries({ format: FORMAT, version: VERSION, ...Header.parse(run) })
    .map(([key, value]) => (value === undefined ? '' : `${key}: ${JSON.stringify(value)}\n`))
    .join('')
  return `---\n${header}---\n${run.result}`
}

/** Returns nothing for a file that is not a delegation, and refuses one that this version cannot read. */
export function parse(file: string, text: string): Run | undefined {
  const [head, yaml] = /^\uFEFF?---\r?\n(.*?\n)---(?:\r?\n|$)/s.exec(text) ?? []
  if (head === undefined || !yaml?.includes(FORMAT)) return undefined
  const document = parseDocument(yaml)
  const stamp = Stamp.safeParse({ format: document.get('format'), version: document.get('version') })
  if (!stamp.success) return undefined
  if (stamp.data.version > VERSION) {
    throw new MusterError('newer-format', { path: file, format: stamp.data.version, latest: VERSION })
  }
  const header = Header.safeParse(document.toJS())
  if (!header.success) {
    const fields = header.error.issues.map(({ path }) => path.join('.')).join(', ')
    throw new MusterError('damaged', { path: file, cause: fields })
  }
  return { ...header.data, result: text.slice(head.length) }
}
