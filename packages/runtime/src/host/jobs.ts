import type { Context } from '@deepseek-ai/cordis'
import { optional } from './context.ts'
import type { Sessions } from './sessions.ts'

interface Registry {
  list: (caller: unknown) => { id: string; status: string; label?: string; detail?: string }[]
  /** Only hosts that take the caller itself have this. Later ones take its id. */
  onJobDone?: unknown
}

/** The commands that conversations run in the background. The host kills a child's when that ends its last turn. */
export class Jobs {
  readonly #ctx: Context
  readonly #sessions: Sessions

  constructor(ctx: Context, sessions: Sessions) {
    this.#ctx = ctx
    this.#sessions = sessions
  }

  /** How a job ended, in a receipt's words. Undefined while it runs. */
  exitOf(owner: string, id: string): string | undefined {
    const job = this.#of(owner).find((each) => each.id === id)
    if (job?.status === 'running') return undefined
    const code = /^exit code: (\d+)/.exec(job?.detail ?? '')?.[1]
    if (code !== undefined) return `exit ${code}`
    return job?.status === 'killed' || job?.status === 'stopping' ? 'killed' : 'exit not reported'
  }

  running(owner: string): { id: string; label?: string }[] {
    return this.#sessions.isLoaded(owner) ? this.#of(owner).filter(({ status }) => status === 'running') : []
  }

  #of(owner: string): ReturnType<Registry['list']> {
    const registry = optional<Registry>(this.#ctx, 'jobs')
    return registry?.list(registry.onJobDone ? this.#sessions.agent(owner) : owner) ?? []
  }
}
