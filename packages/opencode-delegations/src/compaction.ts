import { brief } from '@dsh-muster/delegation-core'
import { frame } from '@dsh-muster/runtime/text'
import type { Hooks } from '@opencode-ai/plugin'
import type { Host } from './host.ts'
import type { Runner } from './runner.ts'

/** Appends the brief to a compaction's summary, so that it does not depend on what the summarising model kept. */
export function compactionHooks(host: Host, runner: Runner): Hooks {
  const compacting = new Set<string>()

  async function briefFor(session: string, message: string): Promise<string | undefined> {
    if ((await host.message(session, message)).info.summary === true) {
      return brief((await runner.archiveOf(session)).scan().runs, session)
    }
    compacting.delete(session)
    return undefined
  }

  return {
    'experimental.session.compacting': async ({ sessionID }) => void compacting.add(sessionID),
    'experimental.text.complete': async ({ sessionID, messageID }, output) => {
      if (!compacting.has(sessionID)) return
      const text = await briefFor(sessionID, messageID).catch(host.report)
      if (text) output.text += `\n\n${frame('muster-brief', {}, text)}`
    },
  }
}
