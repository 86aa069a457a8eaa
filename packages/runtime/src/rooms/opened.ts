import { MusterError } from '../errors.ts'
import type { SessionInfo, Sessions } from '../host/sessions.ts'

/** Loads the conversation for which a page asks, as a command in it would. */
export async function opened(sessions: Sessions, id: string): Promise<SessionInfo> {
  await sessions.open(id)
  const info = sessions.info(id)
  if (!info) throw new MusterError('conversation-closed', { id })
  return info
}
