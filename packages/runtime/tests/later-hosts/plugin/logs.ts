import { disguise, unwrap } from './disguise.ts'

/** A loaded log is read through `ownEvents`, and one on disk through a handle. */
export function reshapeLogs(ctx, { format }) {
  ctx.on('session/created', (session) => {
    session.ownEvents = () => session.events.slice(session.header.seedLength ?? 0)
    disguise(session, 'events')
    const header = { ...session.header, version: format }
    disguise(session, 'header', () => header)
  })

  const persistence = unwrap(ctx.sessionPersistence)
  const inspect = persistence.inspect.bind(persistence)
  disguise(persistence, 'inspect')
  persistence.open = async (id, access) => {
    if (access !== 'read') throw new Error('the log has a writer')
    const { events, meta } = await inspect(id)
    return {
      inheritedEventCount: meta.seedLength ?? 0,
      read: async () => ({ eventState: 'detached', events }),
      close: async () => {},
    }
  }
}
