import type { Context } from '@deepseek-ai/cordis'
import type { Muster } from '@dsh-muster/runtime'
import type { Endpoint } from '@dsh-muster/runtime/endpoint'
import { merging } from './merging.ts'
import type { Calls } from './protocol.ts'
import { roomActions } from './rooms.ts'
import { steering } from './steering.ts'
import { watching } from './watching.ts'

type Endpoints = { [Name in keyof Calls]: Endpoint<ReturnType<Calls[Name]>> }

export const endpointsOf = (muster: Muster, scope: Context, recentConversations: number): Endpoints => ({
  watch: watching(muster, scope, recentConversations),
  ...steering(muster),
  ...merging(muster),
  ...roomActions(muster),
})
