import { disarm, page, preview } from '@dsh-muster/runtime/text'
import type { Archive } from './archive.ts'
import type { Run } from './format.ts'
import { inFlight, now } from './status.ts'

/** In any script, a page stays under the size at which either host cuts a tool's output. */
const PAGE_SIZE = 12_000
const PREVIEWED_RUNS = 30

const identity = ({ id, agent, status, reason }: Run) => ({
  id,
  agent,
  status,
  ...(reason !== undefined && { reason: disarm(preview(reason, 300)) }),
})

/** The answer of `delegation_read`. A result counts as read once its parent has had the last page. */
export function readResult(archive: Archive, run: Run, reader: string, offset = 0) {
  if (inFlight(run))
    return { ...identity(run), note: 'No result yet. A notification will follow; do not poll.' }
  const part = page(disarm(run.result), offset, PAGE_SIZE)
  if (!part.truncated && !run.readAt && run.parent === reader) markRead(archive, run)
  return {
    ...identity(run),
    ...(run.status !== 'done' && { partial: true }),
    ...(run.receipt !== undefined && offset === 0 && { receipt: disarm(run.receipt) }),
    ...part,
  }
}

function markRead(archive: Archive, run: Run): void {
  try {
    archive.save({ ...run, readAt: now() })
  } catch {
    // A full disk must not withhold a result; it only stays unread.
  }
}

/** The answer of `delegation_list`: runs in flight first, then the newest. */
export function listRuns({ runs, problems }: ReturnType<Archive['scan']>) {
  const ordered = [...runs.filter(inFlight), ...runs.filter((run) => !inFlight(run))]
  const older = ordered.slice(PREVIEWED_RUNS).map(({ id, status }) => `${id}: ${status}`)
  return {
    delegations: ordered.slice(0, PREVIEWED_RUNS).map((run) => ({
      ...identity(run),
      prompt: glimpse(run.prompt),
      ...(!inFlight(run) && { result: glimpse(run.result), unread: !run.readAt }),
    })),
    ...(older.length > 0 && { older }),
    ...(problems.length > 0 && { problems }),
  }
}

const glimpse = (text: string): string => disarm(preview(text, 120))
