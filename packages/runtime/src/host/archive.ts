import type { Context } from '@deepseek-ai/cordis'
import type { Reason } from '../phrases/reasons.ts'
import { Topic } from '../topic.ts'
import { optional } from './context.ts'

interface Registry {
  archivedSessionIds: readonly string[]
  get: (workspace: string) => { sessionIds: readonly string[] } | undefined
}

interface StoreChange {
  domain: string
  value?: { archivedSessionIds?: string[]; pendingMutation?: { operation: string; workspaceId: string } }
}

/** The conversations that a person has put away, where they would no longer see them work. */
export class Archive {
  readonly putAway = new Topic<[root: string, reason: Reason]>()
  readonly #ctx: Context

  constructor(ctx: Context) {
    this.#ctx = ctx
    // The registry has no events of its own. Its store tells of a change just before the registry shows it.
    const listen = ctx.on.bind(ctx) as (name: string, listener: (change: StoreChange) => void) => unknown
    listen('domain/changed', ({ domain, value }) => {
      const registry = domain === 'workspace' && value?.archivedSessionIds && this.#registry
      if (!registry) return
      const before = new Set(registry.archivedSessionIds)
      for (const id of value.archivedSessionIds ?? [])
        if (!before.has(id)) this.putAway.emit(id, { code: 'archived' })
      if (value.pendingMutation?.operation !== 'delete') return
      for (const id of registry.get(value.pendingMutation.workspaceId)?.sessionIds ?? [])
        this.putAway.emit(id, { code: 'workspace-removed' })
    })
  }

  has(root: string): boolean {
    return this.#registry?.archivedSessionIds.includes(root) ?? false
  }

  get #registry(): Registry | undefined {
    return optional(this.#ctx, 'workspaceRegistry')
  }
}
