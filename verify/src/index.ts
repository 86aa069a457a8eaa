import type { Context } from '@deepseek-ai/cordis'
import { addCommand } from '@dsh-muster/runtime/commands'

export const name = 'verify-session'

export function apply(root: Context): void {
  // Asked for here and not in `inject`, which would stop the boot of a profile that lacks one.
  root.inject(['commands', 'sessions', 'sessionPersistence'], (ctx) => {
    addCommand(ctx, {
      name: 'verify-session',
      description: "Report on this conversation and its agents, from the host's logs",
      input: { hint: '[expected preset]' },
      // Imported late, so that the host boots without the log reader.
      handler: async (invocation) => (await import('./conversation.ts')).verify(ctx, invocation),
    })
  })
}
