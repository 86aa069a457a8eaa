import type { Context } from '@deepseek-ai/cordis'
import Schema from '@deepseek-ai/schemastery'
import { rowConfig, useMuster } from '@dsh-muster/runtime'
import { type Endpoint, serveChannel } from '@dsh-muster/runtime/oversight'
import { merging } from './merging.ts'
import { type Calls, CHANNEL } from './protocol.ts'
import { roomActions } from './rooms.ts'
import { steering } from './steering.ts'
import { watching } from './watching.ts'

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

export function apply(ctx: Context, config: Config): void {
  useMuster(ctx, name, (muster, scope) => {
    serveChannel(scope, CHANNEL, {
      watch: watching(muster, scope, config.recentConversations),
      ...steering(muster),
      ...merging(muster),
      ...roomActions(muster),
    } satisfies { [Name in keyof Calls]: Endpoint<ReturnType<Calls[Name]>> })
  })
}
