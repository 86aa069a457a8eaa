import type { Context } from '@deepseek-ai/cordis'
import type { Session, SessionEvent, SessionId } from '@deepseek-ai/dsh-session'
import { codeOf, messageOf } from '../errors.ts'
import type {} from '@deepseek-ai/dsh-session-persistence'

type Events = readonly SessionEvent[]

interface LogHandle {
  inheritedEventCount: number
  read: () => Promise<Events | { events: Events }>
  close: () => Promise<void>
}

type Persistence = Context['sessionPersistence'] & {
  open?: (id: string, access: 'read') => Promise<LogHandle>
}

/** A loaded session's events less those that it inherited. It copies the log, so it stays off hot paths. */
export const ownEvents = (session: Session & { ownEvents?: () => Events }): Events =>
  session.ownEvents?.() ?? session.events.slice(session.header.seedLength ?? 0)

/** As `ownEvents`, with those that it inherited. */
export const allEvents = (session: Session & { snapshotEvents?: () => Events }): Events =>
  session.snapshotEvents?.() ?? session.events

/** As `ownEvents`, for a session on disk. */
export async function storedEvents(ctx: Context, id: string): Promise<Events> {
  const persistence: Persistence | undefined = ctx.get('sessionPersistence')
  if (!persistence) return []
  if (!persistence.open) {
    const { events, meta } = await persistence.inspect(id as SessionId)
    return events.slice(meta.seedLength ?? 0)
  }
  const handle = await persistence.open(id, 'read')
  try {
    const log = await handle.read()
    return ('events' in log ? log.events : log).slice(handle.inheritedEventCount)
  } finally {
    await handle.close()
  }
}

export const isMissingLog = (error: unknown): boolean =>
  codeOf(error) === 'SESSION_QUERY_SESSION_NOT_FOUND' || messageOf(error).endsWith('not found')
