import type { Context } from '@deepseek-ai/cordis'
import { rowConfig, rowSettings, serveChannel, useMuster } from '@dsh-muster/runtime'
import { CHANNEL } from './protocol.ts'
import Schema from '@deepseek-ai/schemastery'

export interface Config {
  recentConversations: number
}

export const Config: Schema<Config> = rowConfig(
  Schema.object({
    recentConversations: Schema.natural()
      .default(50)
      .description('How many earlier conversations "All" shows, besides those with an agent at work.'),
  }),
)

export const name = 'muster-panel'

export function apply(ctx: Context, written: Config): void {
  const config = rowSettings(ctx, name, Config, written)
  if (!config) return
  useMuster(ctx, name, (muster, scope) => {
    serveChannel(scope, CHANNEL, async () => ({
      ...(await import('./endpoints.ts')).endpointsOf(muster, scope, config.recentConversations),
      ...(await import('./language.ts')).languageEndpoint(scope),
    }))
  })
}
