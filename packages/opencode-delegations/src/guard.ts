import { MusterError } from '@dsh-muster/runtime/errors'
import type { Host } from './host.ts'
import { READING_TOOLS } from './rules.ts'

/**
 * Holds a run to the allow list when a call runs. The session's rules are not enough: an "always" answer in any
 * session overrides them, and a prompt can replace them. The mark is on the session, so it outlasts a restart.
 */
export class Guard {
  readonly #host: Host
  readonly #delegated = new Map<string, boolean>()

  constructor(host: Host) {
    this.#host = host
  }

  async check(session: string, tool: string): Promise<void> {
    if (READING_TOOLS.includes(tool) || !(await this.covers(session))) return
    throw new MusterError('read-only/run', { tools: READING_TOOLS })
  }

  async covers(session: string): Promise<boolean> {
    const delegated =
      this.#delegated.get(session) ?? (await this.#host.session(session)).metadata?.delegation !== undefined
    this.#delegated.set(session, delegated)
    return delegated
  }
}
