import type { Hooks } from '@opencode-ai/plugin'
import type { Delegations } from '../delegations.ts'
import type { HostV1 } from './host.ts'

/** Appends the brief to a compaction's summary, so that it does not depend on what the summarising model kept. */
export function compactionHooks(host: HostV1, delegations: Delegations): Hooks {
  const compacting = new Set<string>()

  async function briefFor(session: string, message: string): Promise<string | undefined> {
    if ((await host.message(session, message)).info.summary === true) return delegations.briefFor(session)
    compacting.delete(session)
    return undefined
  }

  return {
    'experimental.session.compacting': async ({ sessionID }) => void compacting.add(sessionID),
    'experimental.text.complete': async ({ sessionID, messageID }, output) => {
      if (!compacting.has(sessionID)) return
      const text = await briefFor(sessionID, messageID).catch(host.report)
      if (text) output.text += `\n\n${text}`
    },
  }
}
